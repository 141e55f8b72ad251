//! How each state in the beam was reached. States are big and soon dropped; their steps stay.

use super::pilot::Node;
use crate::formats::Flight;
use crate::rules::Input;

/// A state at the end of a hop, with the whole flight that led to it.
#[derive(Clone)]
pub struct Arrival {
    pub state: Node,
    pub flight: Flight,
}

/// One move.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The number of the step or start before it.
    pub parent: u32,
    pub input: Input,
    pub ticks: u16,
}

/// A tree of moves. Its roots are the last hop's arrivals, which have the first numbers.
pub struct Trail {
    pub starts: Vec<Arrival>,
    steps: Vec<Step>,
}

impl Trail {
    /// 32 MiB.
    const MOST_STEPS: usize = 1 << 22;

    pub fn new(starts: Vec<Arrival>) -> Trail {
        Trail { starts, steps: Vec::new() }
    }

    pub fn has_room_for(&self, steps: usize) -> bool {
        self.steps.len() + steps <= Trail::MOST_STEPS
    }

    /// Returns the step's number.
    pub fn add(&mut self, step: Step) -> u32 {
        self.steps.push(step);
        (self.starts.len() + self.steps.len() - 1) as u32
    }

    /// The whole flight that ends with `last`.
    pub fn retrace(&self, last: Step) -> Flight {
        let (mut backwards, mut parent) = (vec![last], last.parent as usize);
        while let Some(index) = parent.checked_sub(self.starts.len()) {
            backwards.push(self.steps[index]);
            parent = self.steps[index].parent as usize;
        }
        let mut flight = self.starts[parent].flight.clone();
        for step in backwards.iter().rev() {
            flight.hold(step.input, u32::from(step.ticks));
        }
        flight
    }
}
