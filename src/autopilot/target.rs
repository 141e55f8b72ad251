//! Where one segment ends: at the next stop, or on a fuel pad on the way there.

use crate::rules::fare::Job;
use crate::rules::parts::doors::Doors;
use crate::rules::{Attempt, BLOCK_SIZE, Cell, Hitbox, Level, Spot, Taxi, collision};
use macroquad::math::vec2;

#[derive(Clone, Copy, PartialEq)]
pub struct LandingTarget {
    /// Each fare is two legs: to the guest, and on to their destination.
    pub leg: usize,
    /// The fuel pad to fill up on, if this segment does not finish the leg.
    pub fuel_pad: Option<Hitbox>,
}

pub fn leg_of(attempt: &Attempt) -> usize {
    usize::from(attempt.job.done) * 2 + usize::from(attempt.job.aboard)
}

pub fn job_of(leg: usize) -> Job {
    Job { done: (leg / 2) as u8, aboard: leg % 2 == 1, walked: 0.0 }
}

impl LandingTarget {
    /// Whether a taxi that has landed here has only to wait, for the guest or a full tank.
    pub fn is_under(self, level: &Level, taxi: &Taxi) -> bool {
        match self.fuel_pad {
            Some(pad) => pad.overlaps(collision::ground_under(taxi)),
            None => job_of(self.leg).is_served_by(level, taxi),
        }
    }

    pub fn is_reached(self, level: &Level, attempt: &Attempt) -> bool {
        let Attempt { taxi, tank, .. } = attempt;
        match self.fuel_pad {
            _ if attempt.is_delivered() => true,
            Some(_) => taxi.landed && tank.left == tank.size && self.is_under(level, taxi),
            None => leg_of(attempt) > self.leg,
        }
    }

    /// Where the middle of a well-parked taxi is, in pixels from the left.
    pub fn middle(self, level: &Level) -> f32 {
        match self.fuel_pad {
            Some(pad) => (pad.min.x + pad.max.x) / 2.0,
            None => job_of(self.leg).stop(level).centre().x,
        }
    }

    pub fn landing_places(self, level: &Level) -> Vec<Taxi> {
        let Some(pad) = self.fuel_pad else { return level.landing_places(job_of(self.leg)) };
        (1 + (pad.min.x - Taxi::SIZE.x) as i32..pad.max.x as i32)
            .map(|x| Taxi::at(vec2(x as f32, pad.min.y - Taxi::SIZE.y), true))
            .filter(|taxi| collision::fits(level, Doors::OPEN, taxi))
            .collect()
    }
}

/// Each unbroken row of fuel pad cells.
pub fn fuel_pads(level: &Level) -> Vec<Hitbox> {
    let mut pads: Vec<Hitbox> = Vec::new();
    for cell in level.grid.find(Cell::FuelPad).into_iter().map(Spot::hitbox) {
        match pads.last_mut() {
            Some(pad) if pad.max + vec2(BLOCK_SIZE, 0.0) == cell.max => pad.max = cell.max,
            _ => pads.push(cell),
        }
    }
    pads
}
