//! Earlier flights that fly beside the player, and how the race against them stands.

use super::{Cab, Play};
use crate::formats::Flight;
use crate::rules::{Input, Level, TICKS_PER_SECOND};

/// How long a time difference stays on the screen.
const SPLIT_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl Play {
    pub fn ghosts(&self) -> &[Cab] {
        &self.cabs[1..]
    }

    /// Replaces the ghosts. Call it before the attempt begins.
    pub fn race(&mut self, flights: impl IntoIterator<Item = Flight>) {
        self.cabs.truncate(1);
        self.cabs.extend(flights.into_iter().map(|flight| Cab::replaying(&self.level, &flight)));
        self.finished_ghost = self.ghosts().first().map(|ghost| finish(ghost.clone(), &self.level));
    }

    /// For a while after each pick-up and delivery: the player's tick there, and the ghost's.
    pub fn split_times(&self) -> Option<(u32, u32)> {
        let splits = &self.cabs[0].splits;
        let ours = *splits.last().filter(|&tick| self.attempt().tick < tick + SPLIT_TICKS)?;
        Some((ours, *self.finished_ghost.as_ref()?.splits.get(splits.len() - 1)?))
    }
}

fn finish(mut ghost: Cab, level: &Level) -> Cab {
    while !ghost.has_finished() {
        ghost.step(level, Input::NONE);
    }
    ghost
}
