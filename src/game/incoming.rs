//! What comes from outside the game: a pasted text, or a change to the level's file.

use super::Game;
use crate::editor::Editor;
use crate::formats::LevelSource;
use crate::formats::share::{self, Shared};
use crate::screens::{Behind, DailyBoard, Screen, Transition};
use crate::store::library;
use crate::text::menus::RELOADED;

impl Game {
    /// Plays a pasted code, link or level, and keeps it for "My levels".
    pub(super) fn receive(&mut self, pasted: &[u8]) -> Transition {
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
    pub(super) fn reload_if_changed(&mut self, delta_time: f32) -> Transition {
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
}
