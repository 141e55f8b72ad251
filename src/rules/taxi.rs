//! The taxi: where it is, how fast it goes, and its shapes.

use super::{Circle, Hitbox, Input, TICK_SECONDS};
use macroquad::math::{Vec2, vec2};
use std::iter::{RepeatN, repeat_n};

/// A box that never turns: four jets push it about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Taxi {
    /// The top-left corner, in pixels.
    pub position: Vec2,
    /// In pixels per second.
    pub velocity: Vec2,
    pub landed: bool,
    /// The jets that fired in the last tick.
    pub jets: Input,
    /// Where it was before its last move.
    pub previous: Vec2,
}

impl Taxi {
    /// In pixels.
    pub const SIZE: Vec2 = vec2(50.0, 25.0);
    /// The longest move without a collision test, in pixels along either axis: far less than
    /// anything that the taxi could jump over. No plain level gets this fast.
    const LONGEST_STEP: f32 = 4.0;
    /// Tail, cabin and nose, from the top-left corner. Round hazards are tested against these,
    /// so a meteor that only crosses an empty corner of the box is a miss.
    const HULL: [Circle; 3] = [
        Circle { centre: vec2(9.0, 15.0), radius: 9.0 },
        Circle { centre: vec2(25.0, 12.5), radius: 12.5 },
        Circle { centre: vec2(41.0, 15.0), radius: 9.0 },
    ];

    /// A taxi at rest.
    pub fn at(position: Vec2, landed: bool) -> Taxi {
        Taxi { position, velocity: Vec2::ZERO, landed, jets: Input::NONE, previous: position }
    }

    pub fn centre(&self) -> Vec2 {
        self.position + Taxi::SIZE / 2.0
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox::new(self.position, Taxi::SIZE)
    }

    /// The box as it would be had the last move gone only up or down.
    pub fn hitbox_without_x_move(&self) -> Hitbox {
        Hitbox::new(vec2(self.previous.x, self.position.y), Taxi::SIZE)
    }

    pub fn hull(&self) -> [Circle; 3] {
        Taxi::HULL.map(|part| Circle { centre: self.position + part.centre, ..part })
    }

    /// Whether any circle of the hull overlaps `circle`.
    pub fn touches(&self, circle: Circle) -> bool {
        self.hull().iter().any(|part| part.overlaps(circle))
    }

    /// Compares squares, which spares a square root and gives the same answer.
    pub fn is_slower_than(&self, limit: f32) -> bool {
        self.velocity.length_squared() < limit * limit
    }

    /// This tick's movement: one step, or several equal ones when the taxi is very fast.
    pub fn steps(&self) -> RepeatN<Vec2> {
        let whole = self.velocity * TICK_SECONDS;
        if whole.abs().max_element() < Taxi::LONGEST_STEP {
            return repeat_n(whole, 1);
        }
        let count = (whole.abs().max_element() / Taxi::LONGEST_STEP) as u16 + 1;
        repeat_n(whole / f32::from(count), usize::from(count))
    }

    /// Remembers where it came from, so that a collision can take the move back.
    pub fn move_by(&mut self, step: Vec2) {
        self.previous = self.position;
        self.position += step;
    }
}
