//! A winning flight for each job, as the careful autopilot flew it when the jobs were made.
//! The web build leaves them out.

use super::{JOBS_PER_DAY, index};
use crate::formats::Date;

/// A line for each job of a tier: a replay without its first line, joined by commas.
const FLIGHTS: [&str; JOBS_PER_DAY] = [
    include_str!("../../assets/daily-1/easy.flights"),
    include_str!("../../assets/daily-1/medium.flights"),
    include_str!("../../assets/daily-1/hard.flights"),
];

/// The text of a replay file that wins the date's job in this tier.
pub fn replay(date: Date, tier: usize) -> String {
    let line = FLIGHTS[tier].lines().nth(index(date, tier));
    format!("moontaxi replay 1\n{}\n", line.expect("a test flies every job").replace(',', "\n"))
}
