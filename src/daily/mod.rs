//! Which three jobs a date has: the same on every device, and in every release.
//!
//! Nothing is searched for or random here. Each tier is a frozen list of jobs that the careful
//! autopilot has won, and the date says how far round each list we are.

mod job;
#[cfg(not(target_arch = "wasm32"))]
pub mod proofs;
#[cfg(test)]
pub mod tests;

pub use crate::formats::save::JOBS_PER_DAY;

use crate::formats::save::DailyResult;
use crate::formats::{Date, LevelBundle};
use crate::text::Phrase;
use job::{Condition::*, DailyJob, job};

/// From easy to hard. No map is in two tiers, so no day shows a map twice. Their lengths are over
/// 90 and have no common factor, so the same three jobs meet again only after thousands of years.
const TIERS: [&[DailyJob]; JOBS_PER_DAY] = [
    &include!("../../assets/daily-1/easy.rs"),
    &include!("../../assets/daily-1/medium.rs"),
    &include!("../../assets/daily-1/hard.rs"),
];

/// The date's job in this tier, from 0.
pub fn level(date: Date, tier: usize) -> LevelBundle {
    let source = TIERS[tier][index(date, tier)].source(tier);
    // `expect` would add the code that prints a `LevelError`'s fields to the web download.
    LevelBundle::new(source).unwrap_or_else(|_| panic!("a test builds every job"))
}

/// What the job's condition is, in a line.
pub fn prompt(date: Date, tier: usize) -> Phrase {
    TIERS[tier][index(date, tier)].condition.prompt_and_settings().0
}

/// Only those flights that win their job with their last tick. So no save or link can claim a time.
pub fn verified(mut result: DailyResult) -> DailyResult {
    for (tier, logged) in result.flights.iter_mut().enumerate() {
        logged.take_if(|it| {
            it.flight.winning_tick(&level(result.date, tier).level) != Some(it.flight.ticks())
        });
    }
    result
}

fn index(date: Date, tier: usize) -> usize {
    date.number() % TIERS[tier].len()
}
