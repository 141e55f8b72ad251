//! A beam search for one hop. From each state it tries every way to hold the keys, keeps the most
//! promising of what comes out, and does the same again from those, until some have landed.
//!
//! All the states in the beam are at the same tick. So the first to land is the quickest, and
//! "the same place, but after the laser has gone off" is a different state with no more ado.

use super::chart::{self, Place};
use super::field::Field;
use super::goal::Goal;
use super::pilot::{Effort, Pilot, State, knob};
use super::{Style, queue::Queue};
use crate::formats::Flight;
use crate::rules::{COLUMNS, Input, Level, ROWS, Spot, TICK_SECONDS, TICKS_PER_SECOND};

/// After the first arrival, the search goes on for this many moves to find better parking.
const EXTRA_MOVES: u32 = 3;
/// The search gives up after this many moves without getting nearer, hazards' rounds aside.
const PATIENCE_MOVES: u32 = 60;
/// With this many steps on the trail (64 MiB), the search gives up.
const MOST_STEPS: usize = 1 << 23;
/// Slots in the table of states seen: a power of two, well above the widest beam.
const SEEN_SLOTS: usize = 1 << 15;

/// A state at the end of a hop, with the whole flight that led to it.
#[derive(Clone)]
pub struct Arrival {
    pub state: State,
    pub flight: Flight,
}

/// One move of a state that was kept. States are big and are dropped; their steps stay.
#[derive(Clone, Copy)]
struct Step {
    /// The step before, on the trail. The trail begins with one empty step for each start.
    parent: u32,
    input: Input,
    ticks: u16,
}

pub struct Beam {
    pub goal: Goal,
    pub pilot: Pilot,
    effort: &'static Effort,
    field: Field,
    starts: Vec<Arrival>,
    pub arrivals: Vec<Arrival>,
    /// The tick at which the present round of moves ends.
    clock: u32,
    /// The states still to move in this round, each with its last step's place on the trail.
    kept: Vec<(State, u32)>,
    /// What came of the moves so far, and their order of promise.
    tries: Vec<(State, Step)>,
    ranking: Queue,
    /// Whether the round is in its second half: choosing which tries to keep.
    choosing: bool,
    seen: Vec<u32>,
    crowds: [[u16; COLUMNS]; ROWS],
    trail: Vec<Step>,
    /// The best outlook so far, and when it was reached.
    best: (f32, u32),
    /// How many moves have been tried, and how many ticks they took.
    pub states: u64,
    pub ticks: u32,
}

impl Beam {
    pub fn new(
        pilot: Pilot,
        effort: &'static Effort,
        goal: Goal,
        field: Field,
        starts: Vec<Arrival>,
    ) -> Beam {
        let first = starts.iter().map(|start| start.state.attempt.tick).min().unwrap_or(0);
        Beam {
            goal,
            clock: first - first % pilot.hold,
            pilot,
            effort,
            field,
            trail: vec![Step { parent: 0, input: Input::NONE, ticks: 0 }; starts.len()],
            starts,
            arrivals: Vec::new(),
            kept: Vec::new(),
            tries: Vec::new(),
            ranking: Queue::default(),
            choosing: true,
            seen: vec![0; SEEN_SLOTS],
            crowds: [[0; COLUMNS]; ROWS],
            best: (f32::INFINITY, first),
            states: 0,
            ticks: 0,
        }
    }

    /// Does a tiny bit of the search. False once it is over, with or without arrivals.
    pub fn advance(&mut self, level: &Level, chart: &[Place]) -> bool {
        if self.field.spread(level, chart) {
            self.ticks += 4;
        } else if self.choosing {
            self.ticks += 2;
            match self.ranking.pop().filter(|_| self.kept.len() < self.effort.width) {
                Some((_, index)) => self.consider(index),
                None => return self.next_round(level),
            }
        } else if let Some((state, step)) = self.kept.pop() {
            self.try_every_key(level, chart, &state, step);
        } else {
            self.choosing = true;
        }
        true
    }

    fn try_every_key(&mut self, level: &Level, chart: &[Place], from: &State, parent: u32) {
        for y in [0, -Input::FULL, Input::FULL] {
            for x in [0, -Input::FULL, Input::FULL] {
                let input = Input { x, y };
                if from.attempt.taxi.landed && y >= 0 && input != Input::NONE {
                    continue; // on the ground, that does the same as no key
                }
                self.states += 1;
                self.ticks += self.pilot.hold + 4;
                let Some(state) = self.pilot.fly(level, self.goal, from, input) else { continue };
                let ticks = (state.attempt.tick - from.attempt.tick) as u16;
                let step = Step { parent, input, ticks };
                let attempt = &state.attempt;
                if attempt.taxi.landed && self.goal.is_under(level, &attempt.taxi)
                    || self.goal.is_reached(level, attempt)
                {
                    self.arrive(level, state, step);
                    if !from.attempt.taxi.landed {
                        continue;
                    }
                }
                let outlook = self.field.outlook(level, chart, &self.pilot, attempt);
                if outlook < self.best.0 - chart::SPACING {
                    self.best = (outlook, self.clock);
                }
                if outlook.is_finite() && attempt.tick == self.clock {
                    // Waiting on the ground never looks promising, but it may be the only way.
                    let waits = from.attempt.taxi.landed && attempt.taxi.landed;
                    let rank =
                        if waits && self.is_a_start(&state) { 0.0 } else { outlook + state.cost };
                    self.ranking.push(rank, self.tries.len());
                    self.tries.push((state, step));
                }
            }
        }
    }

    fn is_a_start(&self, state: &State) -> bool {
        state.attempt.taxi.position == self.starts[0].state.attempt.taxi.position
    }

    /// Keeps a try, unless a more promising one is much the same or its cell is crowded.
    fn consider(&mut self, index: usize) {
        let (state, step) = &self.tries[index];
        let taxi = &state.attempt.taxi;
        let place = taxi.position / knob(11, 5.0);
        let speed = taxi.speed
            / (self.pilot.pace * knob(12, 0.11)).min(self.pilot.landing_slide * 1e9)
            + 1000.0;
        let flags = chart::open_set(state.attempt.doors) * 2 + u8::from(taxi.landed);
        let mut key = self.clock;
        for part in [place.x, place.y, speed.x, speed.y, f32::from(flags)] {
            key = (key.rotate_left(13) ^ part as u32).wrapping_mul(0x9e37_79b1);
        }
        let slot = &mut self.seen[(key >> 16) as usize % SEEN_SLOTS];
        let Spot { column, row } = Spot::at(taxi.centre()).unwrap_or_default();
        let crowd = &mut self.crowds[row][column];
        if *slot != key && *crowd < knob(13, self.effort.crowd as f32) as u16 {
            *slot = key;
            *crowd += 1;
            self.kept.push((*state, self.trail.len() as u32));
            self.trail.push(*step);
        }
    }

    /// Moves the clock on, lets in the starts whose time has come, and says whether to go on.
    fn next_round(&mut self, level: &Level) -> bool {
        let now = self.clock;
        self.clock += self.pilot.hold;
        self.tries.clear();
        self.ranking.clear();
        self.crowds = [[0; COLUMNS]; ROWS];
        self.choosing = false;
        for (start, step) in self.starts.iter().zip(0..) {
            if (now..self.clock).contains(&start.state.attempt.tick) {
                self.kept.push((start.state, step));
            }
        }

        let meteors = level.parts.meteors.iter().map(|meteor| meteor.period);
        let rounds = meteors.chain(level.parts.beams.iter().map(|beam| beam.period)).max();
        let patience = (PATIENCE_MOVES * self.pilot.hold).max(10 * TICKS_PER_SECOND);
        let deadline = match self.arrivals.iter().map(|arrival| arrival.state.attempt.tick).min() {
            Some(first) => first + EXTRA_MOVES * self.pilot.hold,
            None => self.best.1 + patience + rounds.unwrap_or(0),
        };
        now < deadline.min(Flight::MAX_TICKS)
            && self.trail.len() + self.effort.width < MOST_STEPS
            && !self.arrivals.iter().any(|arrival| {
                arrival.state.attempt.is_delivered() && self.pilot.style == Style::Fast
            })
    }

    /// The taxi is down in the right place. Waits there, and notes the arrival if it is the best
    /// at that spot: which spot is best of all, only the next hop can tell.
    fn arrive(&mut self, level: &Level, mut state: State, last: Step) {
        let spot = |state: &State| chart::index_of(state.attempt.taxi.position);
        let rival = self.arrivals.iter().position(|rival| spot(&rival.state) == spot(&state));
        let to_beat = rival.map_or(f32::INFINITY, |rival| self.merit(&self.arrivals[rival].state));
        let landed_at = state.attempt.tick;
        while self.merit(&state) < to_beat && !self.goal.is_reached(level, &state.attempt) {
            self.ticks += self.pilot.hold;
            match self.pilot.fly(level, self.goal, &state, Input::NONE) {
                Some(later) => state = later,
                None => return,
            }
        }
        if self.merit(&state) < to_beat && state.attempt.tick <= Flight::MAX_TICKS {
            let mut flight = self.retrace(last);
            flight.hold(Input::NONE, state.attempt.tick - landed_at);
            self.ticks += flight.runs.len() as u32;
            match rival {
                Some(rival) => self.arrivals[rival] = Arrival { state, flight },
                None => self.arrivals.push(Arrival { state, flight }),
            }
        }
    }

    /// Time and cost together, in pixels. Less is better.
    pub fn merit(&self, state: &State) -> f32 {
        state.attempt.tick as f32 * TICK_SECONDS * 2.0 * self.pilot.pace + state.cost
    }

    /// Follows the trail back to a start, and then flies it forwards.
    fn retrace(&self, last: Step) -> Flight {
        let (mut steps, mut parent) = (vec![last], last.parent as usize);
        while parent >= self.starts.len() {
            steps.push(self.trail[parent]);
            parent = self.trail[parent].parent as usize;
        }
        let mut flight = self.starts[parent].flight.clone();
        for step in steps.iter().rev() {
            flight.hold(step.input, u32::from(step.ticks));
        }
        flight
    }
}
