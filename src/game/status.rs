//! The game's state in one line, for the tests that drive a real window or page.

use super::{Game, State, source::Place};
use crate::formats::save::Preference;
use crate::rules::Outcome;
use crate::screens::Screen;
use std::fmt::Write;

impl Game {
    /// It changes only when something happens, so the numbers are left out in mid-air.
    pub(super) fn status(&self) -> String {
        let (attempt, taxi) = (&self.attempt, &self.attempt.taxi);
        let state = match (self.state, attempt.outcome) {
            (State::Ready, _) => "ready",
            (_, None) if taxi.landed => "landed",
            (_, None) => "flying",
            (_, Some(Outcome::Delivered)) => "delivered",
            (_, Some(Outcome::Crashed(_))) => "crashed",
        };
        let mut status = format!("screen={} state={state}", self.screen.name());
        if let Some(id) = self.flight.level.filter(|_| !matches!(self.source.place, Place::Title)) {
            let _ = write!(status, " level={id}");
        }
        if let Some((crash, _)) = self.tries.last_crash {
            let _ = write!(status, " cause={}", crash.name());
        }
        let mut add = |key: &str, number: i32| {
            let _ = write!(status, " {key}={number}");
        };
        add("crashes", self.tries.crashes as i32);
        add("aboard", attempt.job.aboard.into());
        add("ghost", self.visible_ghost().is_some().into());
        add("inspect", self.inspecting.into());
        add("mute", self.progress.get(Preference::Mute).into());
        add("focus", self.focus as i32);
        add("device", self.controls.device as i32);
        if self.state != State::Flying || self.feedback.idle {
            add("tick", attempt.tick as i32);
        }
        if self.state != State::Flying || self.feedback.idle || taxi.landed {
            add("x", taxi.position.x as i32);
            add("y", taxi.position.y as i32);
        }
        if let Screen::Editor(editor) = &self.screen {
            status += &editor.status();
        }
        status
    }
}
