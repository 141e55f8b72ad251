//! What goes on around the flying in every frame: sounds, notices, and the keys that always work.

use super::{Game, State, clock, source::Place};
use crate::controls::{Action, Controls};
use crate::editor;
use crate::formats::save::Choice;
use crate::rules::{Event, Outcome, Theme};
use crate::screens::{self, Screen};
use crate::sound::{Mix, Sound, Tune};
use crate::text::{Language, Phrase, menus::*};
use std::fmt::Write;

const NOTICE_SECONDS: f32 = 2.0;
/// A notice stays this much longer for each character, to be read in peace.
const READING_SECONDS: f32 = 0.05;
/// Refuelling blips once in this many ticks.
const BLIP_TICKS: u32 = 8;

/// A line of text that goes away by itself.
pub struct Notice {
    pub text: String,
    seconds_left: f32,
}

impl Game {
    pub(super) fn begin_frame(&mut self, controls: &Controls) {
        self.feedback.sounds.clear();
        self.feedback.rumble = 0.0;
        self.feedback.toggle_fullscreen = false;
        self.notice.take_if(|notice| {
            notice.seconds_left -= controls.seconds.min(0.5);
            notice.seconds_left <= 0.0
        });

        if controls.pressed(Action::Mute) && !self.screen.takes_all_keys() {
            self.progress.step(Choice::Mute, true);
            self.say(if self.progress.is_on(Choice::Mute) { MUTED } else { UNMUTED });
        }
        self.inspecting ^= controls.pressed(Action::Inspect);
        self.watch_file(controls.seconds);
        if let Some(pasted) = controls.received.as_ref().filter(|_| !self.screen.takes_all_keys()) {
            self.receive(pasted);
        }
    }

    pub(super) fn end_frame(&mut self, controls: &Controls) {
        editor::switch(self, controls);
        let idle = self.screen.is_still();
        if !idle {
            self.clock.animate(controls.seconds);
            self.effects.update(clock::steady(controls.seconds), &self.level, &self.attempt);
        }
        if let Some(trouble) = self.progress.take_trouble() {
            self.say(trouble);
        }
        if controls.closing {
            self.quit();
        }
        self.controls = controls.clone();

        self.feedback.idle = idle;
        self.feedback.mix = self.mix(idle);
        self.feedback.bindings = self.progress.bindings();
        self.feedback.flying = matches!(self.screen, Screen::Play);
        self.feedback.typing = matches!(self.screen, Screen::Editor(_));
        self.feedback.announcement = screens::announcement(self);
        self.feedback.status = self.status();
    }

    pub(crate) fn quit(&mut self) {
        self.record_flight();
        self.running = false;
    }

    /// Every event of the rules gets its sound, its particles and perhaps a rumble.
    pub(super) fn answer(&mut self, event: Event) {
        self.effects.hear(event, &self.level, &self.attempt);
        if matches!(self.screen, Screen::Title(_)) {
            return; // the flight behind the menu is a silent film
        }
        let next_guest = self.attempt.job.done;
        let (sound, rumble) = match event {
            Event::TookOff => (Sound::TakeOff, 0.0),
            Event::Landed => (Sound::Land, 0.2),
            Event::Jolted => (Sound::RoughLand, 0.5),
            Event::Crashed => (Sound::Crash, 1.0),
            Event::Called => (Sound::Call(next_guest), 0.0),
            Event::Boarded => (Sound::Board(next_guest), 0.0),
            Event::Delivered => (Sound::Deliver, 0.0),
            Event::Won => (Sound::Win, 0.0),
            Event::Refuelled if !self.attempt.tick.is_multiple_of(BLIP_TICKS) => return,
            Event::Refuelled => (Sound::Refuel, 0.0),
            Event::FuelLow | Event::FuelGone => (Sound::LowFuel, 0.0),
            Event::Teleported => (Sound::Teleport, 0.3),
            Event::DoorOpened => (Sound::Switch, 0.0),
            Event::DoorShut => (Sound::DoorShut, 0.0),
            Event::LaserWarned => (Sound::LaserWarn, 0.0),
            Event::LaserFired => (Sound::Laser, 0.0),
        };
        self.play(sound);
        self.feedback.rumble = self.feedback.rumble.max(rumble);
        if event == Event::Delivered {
            self.play(Sound::Thanks(next_guest - 1));
        }
        if matches!(event, Event::Boarded | Event::Delivered) {
            self.compare_with_ghost();
        }
    }

    fn compare_with_ghost(&mut self) {
        if let Some(theirs) = self.visible_ghost().and_then(|ghost| ghost.time_at(&self.attempt)) {
            let phrase = if self.attempt.tick <= theirs { AHEAD } else { BEHIND };
            let gap = self.language().seconds(self.attempt.tick.abs_diff(theirs));
            self.tell(self.language().fill(phrase, &[&gap]));
        }
    }

    fn mix(&self, idle: bool) -> Mix {
        let muted = self.progress.is_on(Choice::Mute);
        let volume =
            |choice| if muted { 0.0 } else { f32::from(self.progress.get(choice)) / 100.0 };
        let is_heard = matches!(self.screen, Screen::Play | Screen::Watch(_)) && !idle;
        let is_firing = is_heard && self.state == State::Flying && !self.attempt.taxi.landed;
        let tune = match (&self.screen, self.level.about.theme) {
            (Screen::Pause, _) => None,
            (Screen::Ending(_), _) => Some(Tune::Ending),
            (_, Theme::Day) => Some(Tune::Day),
            (_, Theme::Night) => Some(Tune::Night),
            (_, Theme::Deep) => Some(Tune::Deep),
        };
        Mix {
            jets: if is_firing {
                self.attempt.taxi.jets.direction().length().min(1.0)
            } else {
                0.0
            },
            tune,
            effects: volume(Choice::Effects),
            voices: volume(Choice::Voices),
            music: volume(Choice::Music),
        }
    }

    /// For the tests that drive a real window. It changes only when something happens, so the
    /// numbers are left out in mid-air.
    fn status(&self) -> String {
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
        add("mute", self.progress.get(Choice::Mute).into());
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

    pub(crate) fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.focus = 0;
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.feedback.sounds.push(sound);
    }

    pub(crate) fn language(&self) -> Language {
        self.progress.language()
    }

    /// Shows a notice.
    pub(crate) fn tell(&mut self, text: String) {
        let seconds_left = NOTICE_SECONDS + text.len() as f32 * READING_SECONDS;
        self.notice = Some(Notice { text, seconds_left });
    }

    pub(crate) fn say(&mut self, phrase: Phrase) {
        self.tell(self.language().say(phrase).to_owned());
    }
}
