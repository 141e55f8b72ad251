//! A beam search for one hop. From each state it tries every way to hold the keys, keeps the most
//! promising of what comes out, and does the same again from those, until some have landed.
//!
//! All the states in the beam are at the same tick. So the first to land is the quickest, and
//! "the same place, but after the laser has fired" is a different state with no more ado.

use super::chart::{self, ChartPoint};
use super::pilot::{Node, Pilot};
use super::trail::{Arrival, Step, Trail};
use super::{field::Field, goal::Goal, outlook::outlook, queue::Queue, sieve::Sieve};
use crate::formats::Flight;
use crate::rules::{BLOCK_SIZE, Input, Level, TICK_SECONDS, TICKS_PER_SECOND};

/// After the first arrival, the search goes on for this many moves to find other places to park.
const EXTRA_MOVES: u32 = 3;
/// It gives up after getting no nearer for this many moves, these ticks, and a hazard's round.
const PATIENCE_MOVES: u32 = 30;
const PATIENCE_TICKS: u32 = 5 * TICKS_PER_SECOND;
const AXIS: [i8; 3] = [0, -Input::FULL, Input::FULL];

pub struct BeamSearch {
    pub goal: Goal,
    /// The best first.
    pub arrivals: Vec<Arrival>,
    /// How many states have been tried.
    pub states: u64,
    pilot: Pilot,
    field: Field,
    trail: Trail,
    /// The tick at which this round's moves end.
    clock: u32,
    /// The states still to move in this round, each with its number on the trail.
    kept: Vec<(Node, u32)>,
    /// What has come of this round's moves, and their order of promise.
    tries: Vec<(Node, Step)>,
    ranking: Queue,
    /// Whether the round is in its second half: choosing which tries to keep.
    choosing: bool,
    twins: Sieve,
    crowds: Sieve,
    /// The ticks after which the slowest moving hazard repeats itself, if there is any.
    hazard_round: Option<u32>,
    best_outlook: f32,
    last_improved: u32,
    /// The work done so far, counted in ticks or what takes as long.
    work: u32,
}

impl BeamSearch {
    pub fn new(
        level: &Level,
        pilot: Pilot,
        goal: Goal,
        field: Field,
        starts: Vec<Arrival>,
    ) -> BeamSearch {
        let first = first_tick(&starts).unwrap_or(0);
        let shift = pilot.nudge * pilot.hold as f32 * TICK_SECONDS;
        let meteors = level.parts.meteors.iter().map(|meteor| meteor.period);
        BeamSearch {
            goal,
            arrivals: Vec::new(),
            states: 0,
            field,
            trail: Trail::new(starts),
            clock: first,
            kept: Vec::new(),
            tries: Vec::new(),
            ranking: Queue::default(),
            choosing: true,
            // Finer than a nudge, or braking would count as a twin of not braking.
            twins: Sieve::new(chart::SPACING.min(4.0 * shift), 0.6 * pilot.nudge, 1),
            crowds: Sieve::new(BLOCK_SIZE, pilot.pace / 4.0, pilot.effort.crowd),
            hazard_round: meteors.chain(level.parts.beams.iter().map(|beam| beam.period)).max(),
            best_outlook: f32::INFINITY,
            last_improved: first,
            work: 0,
            pilot,
        }
    }

    /// Searches for about as long as `ticks` ticks take. False once it is over, won or lost.
    pub fn advance(&mut self, level: &Level, chart: &[ChartPoint], ticks: u32) -> bool {
        self.work = 0;
        while self.work < ticks {
            self.work += 3;
            if self.field.spread(level, chart) {
                continue; // the distances come first
            }
            if !self.choosing {
                match self.kept.pop() {
                    Some((state, number)) => self.try_every_key(level, chart, &state, number),
                    None => self.choosing = true,
                }
            } else if self.kept.len() < self.pilot.effort.width
                && let Some((_, index)) = self.ranking.pop()
            {
                let (state, step) = &self.tries[index];
                if self.twins.admits(&state.attempt) && self.crowds.admits(&state.attempt) {
                    self.kept.push((*state, self.trail.add(*step)));
                }
            } else if self.is_over() {
                return false;
            } else {
                self.begin_round();
            }
        }
        true
    }

    fn begin_round(&mut self) {
        let round = self.clock..self.pilot.next_change(self.clock);
        for (start, number) in self.trail.starts.iter().zip(0..) {
            if round.contains(&start.state.attempt.tick) {
                self.kept.push((start.state, number));
            }
        }
        self.clock = round.end;
        self.choosing = false;
        self.tries.clear();
        self.ranking.clear();
        self.twins.clear();
        self.crowds.clear();
        self.work += 100;
    }

    fn try_every_key(&mut self, level: &Level, chart: &[ChartPoint], from: &Node, parent: u32) {
        for input in AXIS.into_iter().flat_map(|y| AXIS.map(|x| Input { x, y })) {
            if !self.pilot.may_press(&from.attempt, input) {
                continue;
            }
            self.states += 1;
            self.work += self.pilot.hold + 4;
            let Some(state) = self.pilot.fly(level, self.goal, from, input) else { continue };
            let Node { attempt, cost, .. } = &state;
            let step = Step { parent, input, ticks: (attempt.tick - from.attempt.tick) as u16 };

            let parked = attempt.taxi.landed && self.goal.is_under(level, &attempt.taxi);
            if parked || self.goal.is_reached(level, attempt) {
                self.arrive(level, state, step);
            }
            let outlook = outlook(level, chart, &self.field, &self.pilot, attempt);
            if outlook < self.best_outlook - chart::SPACING {
                (self.best_outlook, self.last_improved) = (outlook, self.clock);
            }
            if outlook.is_finite() && attempt.tick == self.clock && !attempt.is_delivered() {
                let rank = if self.bides_its_time(&state) { 0.0 } else { outlook + cost };
                self.ranking.push(rank, self.tries.len());
                self.tries.push((state, step));
            }
        }
    }

    /// Staying put never looks promising, but where hazards move it may be the only way.
    fn bides_its_time(&self, state: &Node) -> bool {
        let (taxi, start) = (&state.attempt.taxi, &self.trail.starts[0].state.attempt.taxi);
        self.hazard_round.is_some() && taxi.landed && taxi.position == start.position
    }

    /// The taxi is down in the right place. Waits there for the guest or a full tank, and notes the
    /// arrival if it is the best at that spot: which spot is best of all, only the next hop can tell.
    fn arrive(&mut self, level: &Level, mut state: Node, last: Step) {
        let BeamSearch { pilot, goal, arrivals, .. } = self;
        let spot = |state: &Node| chart::index_of(state.attempt.taxi.position);
        let rival = arrivals.iter().position(|rival| spot(&rival.state) == spot(&state));
        let to_beat = rival.map_or(f32::INFINITY, |rival| pilot.merit(&arrivals[rival].state));

        let landed_at = state.attempt.tick;
        while pilot.merit(&state) < to_beat && !goal.is_reached(level, &state.attempt) {
            self.work += pilot.hold;
            let Some(later) = pilot.fly(level, *goal, &state, Input::NONE) else { return };
            state = later;
        }
        if pilot.merit(&state) < to_beat && state.attempt.tick <= Flight::MAX_TICKS {
            let mut flight = self.trail.retrace(last);
            flight.hold(Input::NONE, state.attempt.tick - landed_at);
            self.work += flight.runs.len() as u32;
            if let Some(rival) = rival {
                arrivals.remove(rival);
            }
            let is_better = |other: &Arrival| pilot.merit(&other.state) <= pilot.merit(&state);
            arrivals.insert(arrivals.partition_point(is_better), Arrival { state, flight });
        }
    }

    fn is_over(&self) -> bool {
        let Pilot { hold, effort, .. } = self.pilot;
        let patience = PATIENCE_MOVES * hold + PATIENCE_TICKS + self.hazard_round.unwrap_or(0);
        let deadline = match first_tick(&self.arrivals) {
            Some(first) => first + EXTRA_MOVES * hold,
            None => self.last_improved + patience,
        };
        self.clock >= deadline.min(Flight::MAX_TICKS) || !self.trail.has_room_for(effort.width)
    }
}

fn first_tick(arrivals: &[Arrival]) -> Option<u32> {
    arrivals.iter().map(|arrival| arrival.state.attempt.tick).min()
}
