//! "Work a shift": a shift's levels in a row, with only a few cabs.
//!
//! A flight that is left is saved as far as it has got, and goes on from the same tick.
//! So leaving costs nothing, and saves nobody from a crash.

use super::{Campaign, Run, is_recorded};
use crate::formats::save::LoggedFlight;
use crate::play::Play;
use crate::rules::TICKS_PER_SECOND;
use crate::store::Store;

/// The most of a flight that is lost if the game is killed.
const AUTOSAVE_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A run, at one of its levels.
pub struct OnShift {
    pub run: Run,
    pub campaign: Campaign,
    /// The fares and tips from the levels before this one, in cents.
    pub earned_before: u32,
    /// The attempt that shows has ended, and is in the score.
    pub(super) is_counted: bool,
}

impl OnShift {
    /// The next level of a run that is not over, or what is wrong with it.
    pub fn open(mut run: Run, store: &mut Store) -> Result<OnShift, String> {
        let campaign = Campaign::open(run.next_level(), store)?;
        if run.log.current.flight.level != Some(campaign.bundle.level.id()) {
            run.log.current = LoggedFlight::default(); // a new release has changed the level
        }
        Ok(OnShift { earned_before: run.earned(), run, campaign, is_counted: false })
    }

    /// Saves the flight: at once if it has ended or `is_stopped`, and else now and then.
    pub fn save(&mut self, play: &Play, is_stopped: bool, store: &mut Store) {
        let (flight, saved) = (&play.cabs[0].flight, &self.run.log.current);
        let unsaved_ticks = flight.ticks().saturating_sub(saved.flight.ticks());
        let has_changed = unsaved_ticks > 0 || play.stats.assisted != saved.assisted;
        let is_due = unsaved_ticks >= AUTOSAVE_TICKS || (is_stopped && has_changed);
        if play.attempt().outcome.is_some() {
            self.end_flight(play, store);
        } else if is_due && !self.is_counted {
            self.run.log.current = logged(play);
            store.save_shift_log(&self.run.log);
        }
    }

    /// Counts the flight as it stands. Unless it has won, it costs a cab.
    pub fn end_flight(&mut self, play: &Play, store: &mut Store) {
        if std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        self.run.log.current = LoggedFlight::default();
        if is_recorded(play) {
            self.run.count(&play.level, play.attempt(), play.stats.assisted);
            self.run.log.ended.push(logged(play));
        }
        store.save_shift_log(&self.run.log);
    }
}

fn logged(play: &Play) -> LoggedFlight {
    LoggedFlight { flight: play.cabs[0].flight.clone(), assisted: play.stats.assisted }
}
