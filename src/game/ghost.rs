//! An earlier flight that flies beside the player: a second attempt, fed from a recording.

use super::{Game, clock};
use crate::formats::{Flight, save::Choice};
use crate::rules::{Attempt, Event, Input, Level, tick};
use macroquad::math::Vec2;

pub struct Ghost {
    inputs: Vec<Input>,
    attempt: Attempt,
    before: Vec2,
    /// The tick of each pick-up and each delivery, in order.
    marks: Vec<u32>,
}

impl Ghost {
    pub fn new(level: &Level, flight: &Flight) -> Ghost {
        let attempt = Attempt::new(level);
        let (mut rehearsal, mut marks) = (attempt, Vec::new());
        for input in flight.inputs() {
            for event in tick(level, &mut rehearsal, input).iter() {
                if matches!(event, Event::Boarded | Event::Delivered) {
                    marks.push(rehearsal.tick);
                }
            }
        }
        Ghost { inputs: flight.inputs().collect(), attempt, before: attempt.taxi.position, marks }
    }

    fn next_input(&self) -> Option<Input> {
        self.inputs
            .get(self.attempt.tick as usize)
            .copied()
            .filter(|_| self.attempt.outcome.is_none())
    }

    pub fn advance(&mut self, level: &Level) {
        self.before = self.attempt.taxi.position;
        if let Some(input) = self.next_input() {
            tick(level, &mut self.attempt, input);
        }
    }

    /// Where to draw it, until its flight is over.
    pub fn position(&self, blend: f32) -> Option<Vec2> {
        self.next_input().map(|_| clock::between(self.before, self.attempt.taxi.position, blend))
    }

    /// The tick at which it had got as far with the job as `attempt` has.
    pub fn time_at(&self, attempt: &Attempt) -> Option<u32> {
        let marks_passed = usize::from(attempt.job.done) * 2 + usize::from(attempt.job.aboard);
        self.marks.get(marks_passed.checked_sub(1)?).copied()
    }
}

impl Game {
    /// The flight that came with the level, or else the player's best.
    pub(crate) fn flight_to_beat(&mut self) -> Option<Flight> {
        let best = self.progress.record(&self.level).map(|record| record.flight);
        self.source.rival.clone().or(best)
    }

    /// The ghost always flies, so that it is in its place when it is switched on in mid-flight.
    pub(super) fn visible_ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|_| self.progress.is_on(Choice::Ghost))
    }
}
