//! The player's best in one level: two lines of figures, and then the flight as a replay.

use super::{LoggedFlight, SaveError, body, key_and_value, without_comment};
use crate::formats::Flight;
use crate::rules::Level;
use std::fmt;

/// The best that the player has done in one level.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The fastest winning flight.
    pub flight: Flight,
    /// Whether it was flown with the projected path or below full speed.
    pub assisted: bool,
    /// The most earned in any flight, in cents. The fastest is not always the best paid.
    pub earned: u32,
}

impl Record {
    /// A record is only as good as its flight, so this flies it.
    pub fn parse(bytes: &[u8], level: &Level) -> Result<Record, SaveError> {
        let mut logged = LoggedFlight { flight: Flight::new(level), assisted: false };
        let mut earned = None;
        for line in body(bytes, "record")?.lines() {
            match key_and_value(without_comment(line)) {
                (key, value) if key == "earned" => earned = value.parse().ok(),
                _ => logged.read_line(line),
            }
        }
        let LoggedFlight { flight, assisted } = logged;
        let end = flight.fly(level);
        if !end.is_delivered() || end.tick != flight.ticks() {
            return Err(SaveError::Damaged);
        }
        Ok(Record { flight, assisted, earned: earned.unwrap_or(end.meter.earned) })
    }

    /// The best of both. On equal times the unassisted flight counts, and else the older, `self`.
    pub fn merged(self, other: Record) -> Record {
        let earned = self.earned.max(other.earned);
        let rank = |record: &Record| (record.flight.ticks(), record.assisted);
        Record { earned, ..if rank(&other) < rank(&self) { other } else { self } }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "moontaxi record 1")?;
        writeln!(out, "earned {}", self.earned)?;
        writeln!(out, "assisted {}", u8::from(self.assisted))?;
        self.flight.fmt(out)
    }
}
