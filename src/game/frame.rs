//! What goes on in every frame, whatever the screen.

use super::Game;
use super::transitions::editor_in;
use crate::formats::save::Preference;
use crate::input::{Action, Controls, KeyUse};
use crate::play::{Play, State};
use crate::screens::{Behind, Screen, Transition, flight};

impl Game {
    /// Takes in what may arrive on any screen, and returns the controls that are for this one.
    pub(super) fn begin_frame(&mut self, controls: &Controls) -> Controls {
        let mut controls = self.menu.filter(controls);
        self.shell.begin_frame(&controls);
        if controls.pressed(Action::Mute) {
            self.shell.toggle_mute();
        }
        self.shell.inspecting ^= controls.pressed(Action::Inspect);

        let takes_text = self.screen.properties().key_use == KeyUse::Text;
        let transition = if let Some(pasted) = controls.received.as_ref().filter(|_| !takes_text) {
            self.receive(pasted)
        } else if controls.pressed(Action::TestFlight)
            && self.mode.is_trial()
            && self.is_in_a_level()
        {
            Transition::Next
        } else {
            self.reload_if_changed(controls.delta_time)
        };
        if !matches!(transition, Transition::Stay) {
            self.apply(transition);
            let Controls { closing, display, .. } = controls;
            controls = Controls { closing, display, ..Controls::default() };
        }
        controls
    }

    /// After a frame in which the player's taxi has flown.
    pub(super) fn after_ticks(&mut self) {
        self.shell.play_sounds_of(&mut self.play);
        self.note_aids();
        if self.play.attempt().is_delivered() {
            self.mode.on_win(&self.play, &mut self.shell.store);
        }
        if self.play.attempt().outcome.is_some() {
            self.recorder.record(&self.play, &mut self.shell);
        }
    }

    /// The path counts as an aid even if it is only looked at in the pause.
    fn note_aids(&mut self) {
        let store = &self.shell.store;
        let has_aids = store.is_on(Preference::Path) || store.get(Preference::Speed) < 100;
        self.play.stats.assisted |= has_aids;
    }

    /// Lays out the screen as it now is, and fills in the feedback.
    pub(super) fn end_frame(&mut self, controls: &Controls) {
        match self.screen {
            Screen::Results(_) => self.play.animate(controls.delta_time),
            Screen::Pause if self.play.state == State::Flying => self.note_aids(),
            _ => {}
        }
        self.save_shift(!matches!(self.screen, Screen::Flight));
        if controls.closing {
            self.apply(Transition::Quit);
        }
        let editor = editor_in(&mut self.screen, &mut self.below);
        let has_unstored_work = editor.is_some_and(|editor| editor.autosave(&mut self.shell));
        self.shell.end_frame();

        let mut page = self.shell.page(None);
        self.screen.describe(&mut page, &mut self.play, &self.mode, &mut self.shell);
        if self.menu.show(page) {
            self.shell.notices.remove_old_errors();
        }

        let screen_text = match self.screen {
            Screen::Flight => flight::message(&self.play, &self.mode, &self.shell),
            _ => self.menu.announcement(),
        };
        self.shell.announce(screen_text);
        let (properties, mix, status) = (self.screen.properties(), self.mix(), self.status());
        let (feedback, store) = (&mut self.shell.feedback, &self.shell.store);
        (feedback.idle, feedback.key_use) = (properties.is_still, properties.key_use);
        (feedback.bindings, feedback.language) = (store.bindings(), store.language());
        (feedback.mix, feedback.status) = (mix, status);
        feedback.has_unstored_work = has_unstored_work;
    }

    /// The flight that shows, or that would if this menu were closed.
    pub(super) fn nearest_play(&self) -> &Play {
        let own = self.screens().find_map(|screen| match screen.properties().behind {
            Behind::OwnFlight(play) | Behind::Race(play) => Some(play),
            Behind::PlayersFlight | Behind::Nothing => None,
        });
        own.unwrap_or(&self.play)
    }
}
