//! What goes on around the flying in every frame: notices, and the keys that always work.

use super::{Game, clock};
use crate::controls::{Action, Controls};
use crate::editor;
use crate::formats::save::Preference;
use crate::screens::{self, Screen};
use crate::text::{Language, Phrase, menus::*};

const NOTICE_SECONDS: f32 = 2.0;
/// A notice stays this much longer for each character, to be read in peace.
const READING_SECONDS: f32 = 0.05;

/// A line of text that goes away by itself.
pub struct Notice {
    pub text: String,
    seconds_left: f32,
}

impl Game {
    /// Clears the last frame's output, and takes in what may arrive on any screen.
    pub(super) fn begin_frame(&mut self, controls: &Controls) {
        self.feedback.sounds.clear();
        self.feedback.rumble = 0.0;
        self.feedback.toggle_fullscreen = false;
        self.notice.take_if(|notice| {
            notice.seconds_left -= controls.seconds.min(0.5);
            notice.seconds_left <= 0.0
        });

        if controls.pressed(Action::Mute) && !self.screen.takes_all_keys() {
            self.progress.step(Preference::Mute, true);
            self.say(if self.progress.is_on(Preference::Mute) { MUTED } else { UNMUTED });
        }
        self.inspecting ^= controls.pressed(Action::Inspect);
        self.watch_file(controls.seconds);
        if let Some(pasted) = controls.received.as_ref().filter(|_| !self.screen.takes_all_keys()) {
            self.receive(pasted);
        }
    }

    /// Moves the animations on, and fills in the feedback.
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

    pub(crate) fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.focus = 0;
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
