//! What "Work a shift" changes: a flight is saved as it goes, and a retry is not free.

use super::Game;
use crate::screens::{Screen, Transition};

impl Game {
    pub(super) fn save_shift(&mut self, is_stopped: bool) {
        if let Some(shift) = self.mode.shift_mut() {
            shift.save(&self.play, is_stopped, &mut self.shell.store);
        }
    }

    /// Puts the taxi back where the run was left.
    pub(super) fn resume_shift(&mut self) {
        if let Some(shift) = self.mode.shift() {
            self.play.resume(&shift.run.log.current.flight);
            self.play.stats.assisted = shift.run.log.current.assisted;
        }
    }

    pub(super) fn retry_in_shift(&mut self) {
        let Some(shift) = self.mode.shift_mut() else { return };
        if self.play.is_under_way() {
            // The key is easily hit by mistake, so only the pause menu's button gives up a cab.
            match self.screen {
                Screen::Pause => shift.end_flight(&self.play, &mut self.shell.store),
                Screen::Resume(_) => return self.apply(Transition::Replace(Screen::Pause)),
                _ => return self.apply(Transition::Push(Screen::Pause)),
            }
        }
        if shift.run.log.is_over || self.play.attempt().is_delivered() {
            self.apply(Transition::Next);
        } else {
            self.retry();
        }
    }
}
