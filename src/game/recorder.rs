//! `--record FILE`: the file holds the last winning flight, or until there is one, the last attempt.

use super::Game;
use crate::formats::printable;
use crate::platform::files;
use crate::text::menus::NOT_RECORDED;
use std::path::PathBuf;

#[derive(Default)]
pub struct Recorder {
    file: Option<PathBuf>,
    holds_a_win: bool,
}

impl Recorder {
    pub fn to(file: Option<PathBuf>) -> Recorder {
        Recorder { file, holds_a_win: false }
    }
}

impl Game {
    /// Called whenever an attempt ends or is given up.
    pub(super) fn record_flight(&mut self) {
        let Some(file) = &self.recorder.file else { return };
        let won = self.attempt.is_delivered();
        if self.flight.ticks() == 0 || (self.recorder.holds_a_win && !won) {
            return;
        }
        match files::write_atomically(file, self.flight.to_string().as_bytes()) {
            Ok(()) => self.recorder.holds_a_win = won,
            Err(error) => {
                let file = printable(&file.to_string_lossy());
                self.tell(self.language().fill(NOT_RECORDED, &[&file, &error]));
            }
        }
    }
}
