//! Why a grid and its settings may not make a level. `check` and the editor both ask here.

use super::cell::Need;
use super::collision::{fits, ground_under, hits_block};
use super::fare::Job;
use super::parts::{self, doors::Doors, meteors, teleporters};
use super::{Attempt, BLOCK_SIZE, Cell, Grid, Level, SCREEN_WIDTH, Settings, Spot, Taxi};
use macroquad::math::vec2;

/// Something that keeps a level from being flown, with the cell at fault where there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing(Cell),
    Doubled(Spot),
    /// More of this cell's kind than the number given.
    TooMany(Spot, usize),
    /// A stop that no fare begins or ends at.
    InNoFare(Spot),
    /// A switch, door or teleporter without the cell that goes with it.
    Unpaired(Spot, Cell),
    /// At the start, or in a teleporter.
    NoRoom(Spot),
    StartInDanger(Spot),
    NoLandingPlace(Spot),
    MeteorTooSlow(Spot),
    FuelPadWithoutTank(Spot),
    TooWeakToLift,
}

impl Flaw {
    pub fn spot(self) -> Option<Spot> {
        match self {
            Flaw::Missing(_) | Flaw::TooWeakToLift => None,
            Flaw::Doubled(spot)
            | Flaw::TooMany(spot, _)
            | Flaw::InNoFare(spot)
            | Flaw::Unpaired(spot, _)
            | Flaw::NoRoom(spot)
            | Flaw::StartInDanger(spot)
            | Flaw::NoLandingPlace(spot)
            | Flaw::MeteorTooSlow(spot)
            | Flaw::FuelPadWithoutTank(spot) => Some(spot),
        }
    }
}

/// The first check: is everything there, and as often as it should be?
pub fn check_cells(grid: &Grid, settings: &Settings) -> Result<(), Vec<Flaw>> {
    let mut flaws = Vec::new();
    for cell in Cell::all() {
        let spots = grid.find(cell);
        let in_a_fare = settings.fares.iter().any(|&(from, to)| cell == from || cell == to);
        if cell == Cell::Start || in_a_fare {
            flaws.extend(spots.is_empty().then_some(Flaw::Missing(cell)));
            flaws.extend(spots.get(1).copied().map(Flaw::Doubled));
        } else if let Some(&first) = spots.first() {
            flaws.extend(check_part(grid, settings, first, spots.len()));
            flaws.extend(spots.get(cell.most()).map(|&extra| Flaw::TooMany(extra, cell.most())));
        }
    }
    if settings.thrust <= settings.gravity {
        flaws.push(Flaw::TooWeakToLift);
    }
    if flaws.is_empty() { Ok(()) } else { Err(flaws) }
}

fn check_part(grid: &Grid, settings: &Settings, first: Spot, count: usize) -> Option<Flaw> {
    let cell = grid[first];
    match cell.need()? {
        Need::Fare => Some(Flaw::InNoFare(first)),
        Need::Partner(other) => grid.find(other).is_empty().then_some(Flaw::Unpaired(first, other)),
        Need::Twin => (count == 1).then_some(Flaw::Unpaired(first, cell)),
        Need::Speed => meteors::are_too_slow(settings).then_some(Flaw::MeteorTooSlow(first)),
        Need::Tank => (settings.fuel == 0.0).then_some(Flaw::FuelPadWithoutTank(first)),
    }
}

/// The second check: is there room for the taxi wherever it has to be?
pub fn check_room(level: &Level) -> Result<(), Vec<Flaw>> {
    let mut flaws = Vec::new();
    let start = Attempt::new(level);
    if !fits(level, Doors::SHUT, &start.taxi) {
        flaws.push(Flaw::NoRoom(level.start));
    } else if parts::check_hazards(level, &start.taxi, 0).is_err() {
        flaws.push(Flaw::StartInDanger(level.start));
    }
    for done in 0..level.fares.len() as u8 {
        for aboard in [false, true] {
            let job = Job { done, aboard, walked: 0.0 };
            let flaw = Flaw::NoLandingPlace(job.stop(level));
            if level.landing_places(job).is_empty() && !flaws.contains(&flaw) {
                flaws.push(flaw);
            }
        }
    }
    for end in &level.parts.teleporters {
        if !fits(level, Doors::SHUT, &Taxi::at(teleporters::arrival(end.here), false)) {
            flaws.push(Flaw::NoRoom(end.here));
        }
    }
    if flaws.is_empty() { Ok(()) } else { Err(flaws) }
}

impl Level {
    /// Every whole pixel where a parked taxi gets on with `job`, with the doors open or shut.
    pub(crate) fn landing_places(&self, job: Job) -> Vec<Taxi> {
        let mut places = Vec::new();
        // Reach is one block: enough for a stop on the ground, or floating one cell above it.
        for rows_below in [1.0, 2.0] {
            let y = job.stop(self).corner().y + rows_below * BLOCK_SIZE - Taxi::SIZE.y;
            for x in 0..SCREEN_WIDTH as u16 {
                let taxi = Taxi::at(vec2(f32::from(x), y), true);
                if job.is_served_by(self, &taxi)
                    && fits(self, Doors::OPEN, &taxi)
                    && hits_block(self, Doors::SHUT, ground_under(&taxi))
                {
                    places.push(taxi);
                }
            }
        }
        places
    }
}
