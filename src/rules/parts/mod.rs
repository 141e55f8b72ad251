//! What the campaign adds to the tutorial's game. Each part is a module, is switched on by a
//! level's own text, and does nothing otherwise. The tick calls them through the functions here.
//!
//! Whatever moves by itself is a function of the tick number, so it needs no state to be saved,
//! reset or searched.

pub mod doors;
pub mod fuel;
pub mod lasers;
pub mod meteors;
pub mod mines;
pub mod teleporters;
pub mod wells;
pub mod wind;

#[cfg(test)]
mod tests;

use super::{Attempt, Circle, Crash, Events, Grid, Level, Settings, Spot, Taxi};
use macroquad::math::Vec2;

/// Where a level's parts are.
#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    pub mines: Vec<Circle>,
    pub meteors: Vec<meteors::Meteor>,
    /// Their deadly cores.
    pub wells: Vec<Circle>,
    pub beams: Vec<lasers::Beam>,
    pub teleporters: Vec<teleporters::End>,
    pub switches: Vec<doors::Switch>,
    /// The level has nothing but the tutorial's cells, and no fuel: the tick can skip all this.
    are_none: bool,
}

impl Parts {
    pub fn find(grid: &Grid, settings: &Settings) -> Parts {
        Parts {
            mines: mines::find(grid),
            meteors: meteors::find(grid, settings),
            wells: wells::find(grid),
            beams: lasers::find(grid, settings),
            teleporters: teleporters::find(grid),
            switches: doors::find_switches(grid),
            are_none: settings.fuel == 0.0 && !Spot::all().any(|spot| grid[spot].is_part()),
        }
    }
}

/// The forces besides gravity and the jets, in pixels per second squared.
pub fn pull(level: &Level, taxi: &Taxi) -> Vec2 {
    if level.parts.are_none {
        return Vec2::ZERO;
    }
    wind::push(level, taxi.centre()) + wells::pull(level, taxi.centre())
}

/// After each step through the air.
#[inline(always)] // a bounce calls it too, and a real call would slow every tick
pub fn fly_past(level: &Level, attempt: &mut Attempt, events: &mut Events) -> Result<(), Crash> {
    if level.parts.are_none {
        return Ok(());
    }
    doors::press_switches(level, attempt, events);
    teleporters::enter(level, attempt, events);
    check_hazards(level, &attempt.taxi, attempt.tick)
}

/// At the end of each tick.
#[inline(always)] // a bounce calls it too, and a real call would slow every tick
pub fn update(level: &Level, attempt: &mut Attempt, events: &mut Events) -> Result<(), Crash> {
    if level.parts.are_none || attempt.is_delivered() {
        return Ok(()); // nothing can spoil a delivery
    }
    doors::shut_when_due(level, attempt, events);
    lasers::announce(level, attempt.tick, events);
    if attempt.taxi.landed {
        check_hazards(level, &attempt.taxi, attempt.tick)?;
    }
    fuel::update(level, attempt, events)
}

/// Every hazard is a circle, tested against the circles of the taxi's hull.
pub fn check_hazards(level: &Level, taxi: &Taxi, tick: u32) -> Result<(), Crash> {
    let Parts { mines, meteors, wells, beams, .. } = &level.parts;
    if mines.iter().any(|&mine| taxi.touches(mine)) {
        Err(Crash::Mine)
    } else if meteors.iter().any(|meteor| taxi.touches(meteor.at(tick))) {
        Err(Crash::Meteor)
    } else if wells.iter().any(|&core| taxi.touches(core)) {
        Err(Crash::Well)
    } else if beams.iter().any(|beam| beam.burns(taxi, tick)) {
        Err(Crash::Laser)
    } else {
        Ok(())
    }
}
