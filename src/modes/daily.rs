//! "Today's shift": one of a date's three jobs.
//!
//! The date is fixed when the job is opened, so midnight or a changed clock does not disturb it.

use crate::daily::{self, JOBS_PER_DAY};
use crate::formats::save::{DailyResult, LoggedFlight};
use crate::formats::{Date, Flight, LevelBundle};
use crate::store::Store;

pub struct Daily {
    pub date: Date,
    /// From 0, the easy job.
    tier: usize,
    /// Its flight is the friend's.
    pub bundle: LevelBundle,
    /// What came in a link. It has been verified, and may be for another date.
    pub friend: Option<DailyResult>,
}

impl Daily {
    pub fn open(date: Date, tier: usize, friend: Option<DailyResult>) -> Daily {
        let theirs = friend.as_ref().filter(|it| it.date == date);
        let flight = theirs.and_then(|it| Some(it.flights[tier].as_ref()?.flight.clone()));
        Daily { date, tier, bundle: LevelBundle { flight, ..daily::level(date, tier) }, friend }
    }

    /// Of this date only: when the job comes round again, it starts afresh.
    pub(super) fn best_flight(&self, store: &mut Store) -> Option<Flight> {
        Some(store.daily_result(self.date).flights[self.tier].take()?.flight)
    }

    pub(super) fn on_win(&self, flight: LoggedFlight, store: &mut Store) {
        let mut result = DailyResult::new(self.date);
        result.flights[self.tier] = Some(flight);
        store.submit_daily_result(result);
    }

    pub fn has_next(&self) -> bool {
        self.tier + 1 < JOBS_PER_DAY
    }

    pub fn next(&self) -> Option<Daily> {
        self.has_next().then(|| Daily::open(self.date, self.tier + 1, self.friend.clone()))
    }
}
