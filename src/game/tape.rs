//! A flight unrolled for playing back: what a ghost, a replay and the title screen fly by.

use crate::formats::Flight;
use crate::rules::{Attempt, Input};

/// A flight's input for each tick.
#[derive(Default)]
pub struct Tape(Vec<Input>);

impl Tape {
    pub fn of(flight: &Flight) -> Tape {
        Tape(flight.inputs().collect())
    }

    /// The input for the attempt's next tick, until the tape or the attempt ends.
    pub fn next_input(&self, attempt: &Attempt) -> Option<Input> {
        self.0.get(attempt.tick as usize).copied().filter(|_| attempt.outcome.is_none())
    }
}
