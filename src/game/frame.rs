//! What goes on in every frame, whatever the screen.

use super::Game;
use super::transitions::editor_in;
use crate::editor::Editor;
use crate::formats::save::Preference;
use crate::formats::{
    LevelSource,
    share::{self, Shared},
};
use crate::input::{Action, Controls, KeyUse};
use crate::play::{Play, State};
use crate::rules::Theme;
use crate::screens::{Behind, DailyBoard, Screen, Transition, flight};
use crate::sound::{Mix, Tune};
use crate::store::library;
use crate::text::menus::*;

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
            self.watch_level(controls.delta_time)
        };
        if !matches!(transition, Transition::Stay) {
            self.apply(transition);
            let Controls { closing, display, .. } = controls;
            controls = Controls { closing, display, ..Controls::default() };
        }
        controls
    }

    /// Plays a pasted code, link or level, and keeps it for "My levels".
    fn receive(&mut self, pasted: &[u8]) -> Transition {
        let shell = &mut self.shell;
        if shell.import_progress(pasted) {
            return match &mut self.screen {
                Screen::MyLevels(_) => Transition::my_levels(shell), // to show what is new
                Screen::Daily(board) => Transition::Replace(Screen::Daily(board.moved(0, shell))),
                _ => Transition::Stay,
            };
        }
        match share::read_any(pasted) {
            Ok(Shared::Daily(friend)) => DailyBoard::receive(friend, shell),
            Ok(Shared::Level(bundle)) => {
                if let Err(error) = library::receive(&shell.store.storage, &bundle) {
                    shell.store.warn_of(error);
                }
                Transition::shared(bundle, shell)
            }
            Err(error) => match (LevelSource::parse(pasted), &self.screen) {
                (Ok(source), Screen::MyLevels(_)) => Transition::edit(Editor::adopt(source, shell)),
                _ => {
                    shell.refuse(error.explain(shell.language()));
                    Transition::Stay
                }
            },
        }
    }

    /// Starts again when the level's file has been changed.
    fn watch_level(&mut self, delta_time: f32) -> Transition {
        let language = self.shell.language();
        let shows_flight = !matches!(self.screen.properties().behind, Behind::Nothing);
        let may_restart = shows_flight || matches!(self.screen, Screen::Ending(_));
        if !(may_restart && self.is_in_a_level() && self.mode.update(delta_time, language)) {
            return Transition::Stay;
        }
        self.shell.show_notice(self.shell.text(RELOADED));
        for note in self.mode.bundle().source.notes(language) {
            self.shell.refuse(note);
        }
        Transition::Retry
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

    /// What goes on sounding: the jets and the tune, at the player's volumes.
    fn mix(&self) -> Mix {
        let (play, store) = (self.nearest_play(), &self.shell.store);
        let is_muted = store.is_on(Preference::Mute);
        let volume = |which| if is_muted { 0.0 } else { f32::from(store.get(which)) / 100.0 };
        let jets = match &self.screen {
            screen if screen.properties().is_still => 0.0,
            Screen::Flight | Screen::Watch(_) => play.jets_volume(),
            Screen::Race(racing) => racing.jets_volume(),
            _ => 0.0,
        };
        let tune = match (&self.screen, play.level.about.theme) {
            (Screen::Pause, _) => None,
            (Screen::Race(racing), _) if racing.is_paused() => None,
            (Screen::Ending(_), _) => Some(Tune::Ending),
            (_, Theme::Day) => Some(Tune::Day),
            (_, Theme::Night) => Some(Tune::Night),
            (_, Theme::Dream) => Some(Tune::Dream),
            (_, Theme::Deep) => Some(Tune::Deep),
        };
        Mix {
            jets,
            tune,
            effects: volume(Preference::Effects),
            voices: volume(Preference::Voices),
            music: volume(Preference::Music),
        }
    }
}
