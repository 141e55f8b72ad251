//! The whole search, a slice at a time: chart the level, rule out walls, then fly hop by hop.

use super::beam::{Arrival, Beam};
use super::careful::Excuse;
use super::chart::{PLACES, Place};
use super::field::Field;
use super::goal::{self, Goal};
use super::pilot::{EFFORTS, Pilot, State};
use super::{Failure, Progress, Reason, Style, queue::Queue};
use crate::formats::Flight;
use crate::rules::{Attempt, Hitbox, Level};

/// The work in one slice, counted in ticks or what takes as long.
const SLICE_TICKS: u32 = 10_000;
/// The search gives up after trying this many states, and `STATES_PER_LEG` more for each leg.
const STATES: u64 = 16_000_000;
const STATES_PER_LEG: u64 = 2_000_000;
/// What stopping for fuel is worth avoiding, in pixels of detour.
const FUEL_STOP: f32 = 100.0;

/// A search for a winning flight. Call `work` until it answers.
pub struct Search {
    level: Level,
    style: Style,
    stage: Stage,
    chart: Vec<Place>,
    /// An index into `EFFORTS`.
    effort: usize,
    /// The ends of the hops flown so far; the first is the start.
    stopovers: Vec<Stopover>,
    /// Hops that could be flown next, each from a stopover, and their order: least detour first.
    hops: Vec<(usize, Goal)>,
    agenda: Queue,
    /// The furthest leg that has been begun.
    furthest: usize,
    /// Those tried in finished hops.
    states: u64,
}

enum Stage {
    Charting,
    /// Measuring whether there is a way to the end of this leg.
    Checking(usize, Field),
    /// Flying a hop, with so many pixels of detours for fuel up to its end.
    Flying(Box<Beam>, f32),
    Done(Result<Flight, Failure>),
}

/// The taxi on the ground between two hops, in a few slightly different ways.
struct Stopover {
    arrivals: Vec<Arrival>,
    reached: Option<Goal>,
    /// The fullest tank among them.
    fuel: u32,
}

impl Search {
    pub fn new(level: &Level, style: Style) -> Search {
        let state = State { attempt: Attempt::new(level), excuse: Excuse::Leaving(0), cost: 0.0 };
        let arrivals = vec![Arrival { state, flight: Flight::new(level) }];
        Search {
            level: level.clone(),
            style,
            stage: Stage::Charting,
            chart: Vec::new(),
            effort: 0,
            stopovers: vec![Stopover { arrivals, reached: None, fuel: 0 }],
            hops: Vec::new(),
            agenda: Queue::default(),
            furthest: 0,
            states: 0,
        }
    }

    /// Works for well under a millisecond. Once it has answered, it gives that answer again.
    pub fn work(&mut self) -> Option<Result<Flight, Failure>> {
        let Search { level, chart, .. } = self;
        // Every tick looks at each of the level's parts.
        let parts = &level.parts;
        let count = parts.mines.len() + parts.meteors.len() + parts.beams.len();
        let slice = SLICE_TICKS * 8 / (8 + count + parts.switches.len() + parts.wells.len()) as u32;
        match &mut self.stage {
            Stage::Charting => {
                let next = (chart.len()..PLACES).take(slice as usize / 8);
                chart.extend(next.map(|index| Place::survey(level, self.style, index)));
                if chart.len() == PLACES {
                    self.stage = self.check(0);
                }
            }
            Stage::Checking(leg, field) => {
                if !(0..slice / 4).all(|_| field.spread(level, chart)) {
                    // From the start, not the last stop: the way back to the start is always open.
                    let walled_off =
                        field.distance(0, level.taxi_at_start().position).is_infinite();
                    let leg = *leg;
                    self.stage = if walled_off {
                        self.fail(leg, Reason::WalledOff)
                    } else {
                        self.check(leg + 1)
                    };
                }
            }
            Stage::Flying(beam, detour) => {
                beam.ticks = 0;
                let mut going = true;
                while going && beam.ticks < slice {
                    going = beam.advance(level, chart) && self.states + beam.states < budget(level);
                }
                if !going {
                    let mut arrivals = std::mem::take(&mut beam.arrivals);
                    let merit = |index: &usize| beam.merit(&arrivals[*index].state).to_bits();
                    if let Some(best) = (0..arrivals.len()).min_by_key(merit) {
                        arrivals.swap(0, best);
                    }
                    let (goal, detour) = (beam.goal, *detour);
                    self.states += beam.states;
                    self.stage = self.finish_hop(goal, detour, arrivals);
                }
            }
            Stage::Done(answer) => return Some(answer.clone()),
        }
        None
    }

    pub fn progress(&self) -> Progress {
        let (leg, states) = match &self.stage {
            Stage::Flying(beam, _) => (beam.goal.leg, self.states + beam.states),
            _ => (self.furthest, self.states),
        };
        Progress { leg, legs: self.level.fares.len() * 2, states }
    }

    fn check(&mut self, leg: usize) -> Stage {
        if leg < self.level.fares.len() * 2 {
            let goal = Goal { leg, pad: None };
            return Stage::Checking(leg, Field::new(&self.level, self.style, &self.chart, goal));
        }
        self.plan_from(0, 0.0);
        self.next_hop()
    }

    fn finish_hop(&mut self, goal: Goal, detour: f32, arrivals: Vec<Arrival>) -> Stage {
        if let Some(won) = arrivals.iter().find(|arrival| arrival.state.attempt.is_delivered()) {
            return Stage::Done(Ok(won.flight.clone()));
        }
        if let Some(fuel) = arrivals.iter().map(|arrival| arrival.state.attempt.tank.left).max()
            && !self.stopovers.iter().any(|old| old.reached == Some(goal) && old.fuel >= fuel)
        {
            self.stopovers.push(Stopover { arrivals, reached: Some(goal), fuel });
            self.plan_from(self.stopovers.len() - 1, detour);
            if !self.looks_back() {
                self.effort = 0;
            }
        }
        self.next_hop()
    }

    /// Whether a hop can fail because of how an earlier one was flown.
    fn looks_back(&self) -> bool {
        self.level.settings.fuel > 0.0 || self.level.settings.door_time > 0.0
    }

    /// Puts on the agenda the hop to the next stop and, in case that fails, one to each fuel pad.
    fn plan_from(&mut self, stopover: usize, detour: f32) {
        let Stopover { arrivals, reached, .. } = &self.stopovers[stopover];
        let leg = reached.map_or(0, |goal| goal.leg + usize::from(goal.pad.is_none()));
        self.furthest = self.furthest.max(leg);
        let here = arrivals[0].state.attempt.taxi.centre();
        let stop = goal::job_of(leg).stop(&self.level).centre();
        let by_way_of = |pad: Hitbox| {
            let pad = (pad.min + pad.max) / 2.0;
            FUEL_STOP + here.distance(pad) + pad.distance(stop) - here.distance(stop)
        };
        for pad in goal::fuel_pads(&self.level).into_iter().map(Some).chain([None]) {
            self.agenda.push(detour + pad.map_or(0.0, by_way_of), self.hops.len());
            self.hops.push((stopover, Goal { leg, pad }));
        }
    }

    fn next_hop(&mut self) -> Stage {
        while self.states < budget(&self.level) {
            let Some((detour, hop)) = self.agenda.pop() else {
                // Nothing worked, so try harder: all over again, or only the hop that failed.
                self.effort += 1;
                if self.effort == EFFORTS.len() {
                    break;
                }
                if self.looks_back() {
                    self.stopovers.truncate(1);
                }
                self.plan_from(self.stopovers.len() - 1, 0.0);
                continue;
            };
            let (from, goal) = self.hops[hop];
            // One full tank on a pad is as good as another.
            if goal.pad.is_some() && self.stopovers.iter().any(|old| old.reached == Some(goal)) {
                continue;
            }
            let effort = &EFFORTS[self.effort];
            let pilot = Pilot::new(&self.level, self.style, effort);
            let field = Field::new(&self.level, self.style, &self.chart, goal);
            let starts = self.stopovers[from].arrivals.clone();
            return Stage::Flying(Box::new(Beam::new(pilot, effort, goal, field, starts)), detour);
        }
        self.fail(self.furthest, Reason::NoneFound)
    }

    fn fail(&self, leg: usize, reason: Reason) -> Stage {
        let end_of = |leg| goal::job_of(leg).stop(&self.level);
        let from = leg.checked_sub(1).map_or(self.level.start, end_of);
        Stage::Done(Err(Failure { leg, from, to: end_of(leg), reason }))
    }
}

fn budget(level: &Level) -> u64 {
    STATES + STATES_PER_LEG * 2 * level.fares.len() as u64
}
