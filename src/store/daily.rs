//! The results of "Today's shift", each date under a key of its own.
//!
//! No streak is stored. It is counted from the results, so no clock can spoil it.

use super::Store;
use super::saving::Change;
use crate::daily::{self, JOBS_PER_DAY};
use crate::formats::Date;
use crate::formats::save::DailyResult;

pub const FOLDER: &str = "daily";

pub fn key(date: Date) -> String {
    format!("{FOLDER}/{date}.txt")
}

impl Store {
    /// The player's best flights in this date's jobs.
    pub fn daily_result(&mut self, date: Date) -> DailyResult {
        let stored = daily::verified(self.stored_daily_result(date));
        self.with_own_flights(stored)
    }

    /// Keeps whatever is better in `new` than in its date's result so far.
    pub fn submit_daily_result(&mut self, new: DailyResult) {
        self.own_daily_results.push(new.clone());
        self.unsaved.push(Change::Daily(new));
    }

    /// How many dates in a row, with this one among them, have all their jobs done, whenever that
    /// was. While this date is open, the streak up to the day before still stands.
    pub fn streak(&mut self, date: Date) -> usize {
        let before = self.days_done_beyond(date, -1);
        if self.is_done(date) { before + 1 + self.days_done_beyond(date, 1) } else { before }
    }

    fn days_done_beyond(&mut self, mut date: Date, step: i32) -> usize {
        let mut days = 0;
        while date.plus(step) != date && self.is_done(date.plus(step)) {
            (date, days) = (date.plus(step), days + 1);
        }
        days
    }

    /// The flights are not flown again, which for a long streak would take seconds.
    fn is_done(&mut self, date: Date) -> bool {
        let stored = self.stored_daily_result(date);
        self.with_own_flights(stored).jobs_done() == JOBS_PER_DAY
    }

    fn stored_daily_result(&mut self, date: Date) -> DailyResult {
        self.saves().load_daily_result(date).unwrap_or(DailyResult::new(date))
    }

    fn with_own_flights(&self, mut result: DailyResult) -> DailyResult {
        for own in &self.own_daily_results {
            result.merge(own);
        }
        result
    }

    /// Returns true if it has a flight that is better than the player's.
    pub(super) fn import_daily_result(&mut self, text: &str) -> bool {
        let Ok(theirs) = DailyResult::parse(text.as_bytes()) else { return false };
        let mut best = self.daily_result(theirs.date);
        let is_better = best.merge(&daily::verified(theirs));
        if is_better {
            self.submit_daily_result(best);
        }
        is_better
    }
}
