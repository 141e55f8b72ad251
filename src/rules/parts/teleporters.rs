//! Teleporters: fly into one end, and come out of the other as fast as you went in.

use crate::rules::fare::within_reach;
use crate::rules::{Attempt, Cell, Event, Events, Grid, Level, Spot, Taxi};
use macroquad::math::Vec2;

/// In pixels per second. Without it, falling from one end into the other would gain speed for ever.
pub const FASTEST_EXIT: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    pub here: Spot,
    pub there: Spot,
}

pub fn find(grid: &Grid) -> Vec<End> {
    let mut ends = Vec::new();
    for cell in Cell::all().filter(|cell| matches!(cell, Cell::Teleporter(_))) {
        if let [here, there] = grid.find(cell)[..] {
            ends.extend([End { here, there }, End { here: there, there: here }]);
        }
    }
    ends
}

/// The position of a taxi that has just come out at `spot`.
pub fn arrival(spot: Spot) -> Vec2 {
    spot.centre() - Taxi::SIZE / 2.0
}

pub fn enter(level: &Level, attempt: &mut Attempt, events: &mut Events) {
    let taxi = &mut attempt.taxi;
    let reached = level.parts.teleporters.iter().find(|end| within_reach(taxi, end.here.centre()));
    // The taxi arrives inside the far end, and must leave it before it can be sent back.
    if let Some(end) = reached
        && !attempt.in_teleporter
    {
        taxi.position = arrival(end.there);
        taxi.previous = taxi.position;
        if !taxi.is_slower_than(FASTEST_EXIT) {
            taxi.velocity *= FASTEST_EXIT / taxi.velocity.length();
        }
        events.add(Event::Teleported);
    }
    attempt.in_teleporter = reached.is_some();
}
