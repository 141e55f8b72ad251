//! A player's best flights in one date's jobs. It is both a save and what a friend is sent.
//!
//! ```text
//! moontaxi daily 1
//! date 2027-03-09
//! job 1
//! assisted 0
//! 30 UR
//! job 3
//! assisted 1
//! 45 -
//! ```

use super::{LoggedFlight, SaveError, body, key_and_value, without_comment};
use crate::formats::Date;
use std::fmt;

pub const JOBS_PER_DAY: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub date: Date,
    /// From the easy job to the hard one.
    pub flights: [Option<LoggedFlight>; JOBS_PER_DAY],
}

impl DailyResult {
    pub fn new(date: Date) -> DailyResult {
        DailyResult { date, flights: Default::default() }
    }

    /// Whether the flights win is for `daily::verified` to find out.
    pub fn parse(bytes: &[u8]) -> Result<DailyResult, SaveError> {
        let (mut date, mut flights) = (None, <[Option<LoggedFlight>; JOBS_PER_DAY]>::default());
        let mut job = None;
        for line in body(bytes, "daily")?.lines() {
            let (key, value) = key_and_value(without_comment(line));
            match (key.as_str(), &mut job) {
                ("date", _) => date = Date::parse(value).ok(),
                ("job", _) => {
                    let tier = value.parse::<u32>().ok().and_then(|it| it.checked_sub(1));
                    let place = tier.and_then(|tier| flights.get_mut(tier as usize));
                    job = place.map(|place| place.insert(LoggedFlight::default()));
                }
                (_, Some(job)) => job.read_line(line),
                (_, None) => {}
            }
        }
        Ok(DailyResult { date: date.ok_or(SaveError::Damaged)?, flights })
    }

    /// Takes each flight of the same date that is faster, or as fast without aids.
    /// Returns true if there was one.
    pub fn merge(&mut self, other: &DailyResult) -> bool {
        let rank = |it: &Option<LoggedFlight>| {
            it.as_ref().map_or((u32::MAX, true), |it| (it.flight.ticks(), it.assisted))
        };
        let mut has_changed = false;
        for (own, theirs) in self.flights.iter_mut().zip(&other.flights) {
            if other.date == self.date && rank(theirs) < rank(own) {
                (*own, has_changed) = (theirs.clone(), true);
            }
        }
        has_changed
    }

    pub fn jobs_done(&self) -> usize {
        self.flights.iter().flatten().count()
    }

    /// Of all the flights together.
    pub fn ticks(&self) -> u32 {
        self.flights.iter().flatten().map(|it| it.flight.ticks()).sum()
    }

    pub fn is_assisted(&self) -> bool {
        self.flights.iter().flatten().any(|it| it.assisted)
    }
}

impl fmt::Display for DailyResult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "moontaxi daily 1\ndate {}", self.date)?;
        for (number, job) in (1_u32..).zip(&self.flights) {
            if let Some(logged) = job {
                write!(out, "job {number}\n{logged}")?;
            }
        }
        Ok(())
    }
}
