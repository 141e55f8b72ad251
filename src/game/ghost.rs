//! An earlier flight that flies beside the player: a second attempt, fed from a recording.

use super::{Game, clock, tape::Tape};
use crate::formats::{Flight, save::Preference};
use crate::rules::{Attempt, Event, Level, TICKS_PER_SECOND, tick};
use crate::text::menus::{AHEAD, BEHIND};
use macroquad::math::Vec2;

/// How long a time difference stays on the screen.
const SPLIT_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Ghost {
    tape: Tape,
    attempt: Attempt,
    before: Vec2,
    /// The tick of each pick-up and each delivery, in order.
    marks: Vec<u32>,
    /// The player's tick at their latest mark, and the ghost's at the same one.
    split: Option<(u32, u32)>,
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
        let tape = Tape::of(flight);
        Ghost { tape, attempt, before: attempt.taxi.position, marks, split: None }
    }

    pub fn advance(&mut self, level: &Level) {
        self.before = self.attempt.taxi.position;
        if let Some(input) = self.tape.next_input(&self.attempt) {
            tick(level, &mut self.attempt, input);
        }
    }

    /// Where to draw it, until its flight is over.
    pub fn position(&self, blend: f32) -> Option<Vec2> {
        self.tape.next_input(&self.attempt)?;
        Some(clock::between(self.before, self.attempt.taxi.position, blend))
    }

    /// The player has just picked up or delivered: notes when the ghost did the same.
    pub fn compare(&mut self, attempt: &Attempt) {
        let marks_passed = usize::from(attempt.job.done) * 2 + usize::from(attempt.job.aboard);
        let theirs = marks_passed.checked_sub(1).and_then(|last| self.marks.get(last));
        self.split = theirs.map(|&theirs| (attempt.tick, theirs));
    }
}

impl Game {
    /// The flight that came with the level, or else the player's best.
    pub(crate) fn flight_to_beat(&mut self) -> Option<Flight> {
        let best = self.progress.record(&self.level).map(|record| record.flight);
        self.source.rival.clone().or(best)
    }

    /// How the race stands, for a while after each pick-up and delivery.
    pub(crate) fn time_difference(&self) -> Option<String> {
        let (ours, theirs) = self.visible_ghost()?.split?;
        let phrase = if ours <= theirs { AHEAD } else { BEHIND };
        let gap = || self.language().seconds(ours.abs_diff(theirs));
        (self.attempt.tick < ours + SPLIT_TICKS).then(|| self.language().fill(phrase, &[&gap()]))
    }

    /// The ghost always flies, so that it is in its place when it is switched on in mid-flight.
    pub(super) fn visible_ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|_| self.progress.is_on(Preference::Ghost))
    }
}
