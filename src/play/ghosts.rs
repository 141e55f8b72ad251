//! Earlier flights that fly beside the player, and how the race against them stands.

use super::{Cab, Play};
use crate::draw::{Ghost, TaxiPose};
use crate::formats::Flight;
use crate::rules::{Input, Level, TICKS_PER_SECOND};

/// How long a time difference stays on the screen.
const SPLIT_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl Play {
    pub fn ghosts(&self) -> &[Cab] {
        &self.cabs[1..]
    }

    /// Replaces the ghosts. Call it before the attempt begins.
    pub fn race(&mut self, flights: Vec<(Ghost, Flight)>) {
        self.cabs.truncate(1);
        self.cabs.extend(flights.iter().map(|(_, flight)| Cab::replaying(&self.level, flight)));
        self.ghost_flights = flights;
        self.finished_ghost = self.ghosts().first().map(|ghost| finish(ghost.clone(), &self.level));
    }

    /// Whose the first ghost is, if it could be mistaken for another.
    pub fn first_of_several_ghosts(&self) -> Option<Ghost> {
        (self.ghost_flights.len() > 1).then(|| self.ghost_flights[0].0)
    }

    pub fn flight_of(&self, kind: Ghost) -> Option<&Flight> {
        self.ghost_flights.iter().find(|it| it.0 == kind).map(|it| &it.1)
    }

    /// How to draw those that are still flying.
    pub(super) fn ghost_poses(&self, interpolation: f32) -> Vec<(Ghost, TaxiPose)> {
        let flying = self.ghost_flights.iter().zip(self.ghosts()).filter(|it| !it.1.has_finished());
        flying.map(|(&(kind, _), ghost)| (kind, ghost.pose(interpolation))).collect()
    }

    /// For a while after each pick-up and delivery: the player's tick there, and the first ghost's.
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
