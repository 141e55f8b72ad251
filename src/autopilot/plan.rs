//! Which hop to fly next. Without fuel that is always the one to the next stop. With fuel, a hop
//! can fail because of an earlier one, so the plan goes back and tries a fuel pad, or flies slower.

use super::careful::Excuse;
use super::goal::{self, Goal};
use super::pilot::{EFFORTS, Effort, Node};
use super::{queue::Queue, trail::Arrival};
use crate::formats::Flight;
use crate::rules::{Attempt, Hitbox, Level};

/// What landing for fuel counts as, in pixels of detour.
const FUEL_STOP: f32 = 100.0;
/// The plan gives up after this many hops, which only a level full of fuel pads comes near.
const MOST_HOPS: u32 = 400;

pub struct Plan {
    /// The furthest leg that has been begun.
    pub furthest: usize,
    /// An index into `EFFORTS`.
    effort: usize,
    /// The ends of the hops flown so far. The first is the level's start.
    stopovers: Vec<Stopover>,
    /// Hops that could be flown, each from a stopover, and their order: least detour first.
    options: Vec<(usize, Goal)>,
    agenda: Queue,
    /// The detours for fuel up to the end of the hop in hand, in pixels.
    detour: f32,
    hops: u32,
}

/// The taxi between two hops, in a few slightly different ways.
struct Stopover {
    arrivals: Vec<Arrival>,
    reached: Option<Goal>,
    /// The fullest tank among the arrivals.
    fuel: u32,
}

impl Plan {
    pub fn new(level: &Level) -> Plan {
        let attempt = Attempt::new(level);
        let state = Node { attempt, excuse: Excuse::Leaving(0, attempt.taxi.position), cost: 0.0 };
        let arrivals = vec![Arrival { state, flight: Flight::new(level) }];
        let mut plan = Plan {
            furthest: 0,
            effort: 0,
            stopovers: vec![Stopover { arrivals, reached: None, fuel: 0 }],
            options: Vec::new(),
            agenda: Queue::default(),
            detour: 0.0,
            hops: 0,
        };
        plan.add_options(level);
        plan
    }

    /// Where from, where to, and how hard to try; or `None` when all has been tried.
    pub fn next_hop(&mut self, level: &Level) -> Option<(Vec<Arrival>, Goal, &'static Effort)> {
        while self.hops < MOST_HOPS {
            let effort = EFFORTS.get(self.effort)?;
            let Some((detour, option)) = self.agenda.pop() else {
                // Try harder: all over again, or only the hop that failed.
                if hops_depend_on_each_other(level) {
                    self.stopovers.truncate(1);
                }
                (self.effort, self.detour) = (self.effort + 1, 0.0);
                self.add_options(level);
                continue;
            };
            let (from, goal) = self.options[option];
            // On one pad and one leg, a full tank is as good as any other.
            if goal.pad.is_none() || !self.has_reached(goal, 0) {
                (self.detour, self.hops) = (detour, self.hops + 1);
                return Some((self.stopovers[from].arrivals.clone(), goal, effort));
            }
        }
        None
    }

    /// Takes note of how a hop ended. Getting to a stop again is only news with more fuel.
    pub fn report(&mut self, level: &Level, goal: Goal, arrivals: Vec<Arrival>) {
        if let Some(fuel) = arrivals.iter().map(|arrival| arrival.state.attempt.tank.left).max()
            && !self.has_reached(goal, fuel)
        {
            self.stopovers.push(Stopover { arrivals, reached: Some(goal), fuel });
            self.add_options(level);
            if !hops_depend_on_each_other(level) {
                self.effort = 0;
            }
        }
    }

    fn has_reached(&self, goal: Goal, with_fuel: u32) -> bool {
        self.stopovers.iter().any(|old| old.reached == Some(goal) && old.fuel >= with_fuel)
    }

    /// From the newest stopover: on to the next stop or, in case that fails, to each fuel pad.
    fn add_options(&mut self, level: &Level) {
        let from = self.stopovers.len() - 1;
        let Stopover { arrivals, reached, .. } = &self.stopovers[from];
        let leg = reached.map_or(0, |goal| goal.leg + usize::from(goal.pad.is_none()));
        self.furthest = self.furthest.max(leg);

        let here = arrivals[0].state.attempt.taxi.centre();
        let stop = goal::job_of(leg).stop(level).centre();
        let by_way_of = |pad: Hitbox| {
            let pad = (pad.min + pad.max) / 2.0;
            FUEL_STOP + here.distance(pad) + pad.distance(stop) - here.distance(stop)
        };
        for pad in goal::fuel_pads(level).into_iter().map(Some).chain([None]) {
            self.agenda.push(self.detour + pad.map_or(0.0, by_way_of), self.options.len());
            self.options.push((from, Goal { leg, pad }));
        }
    }
}

/// Fuel runs down, and a timed door shuts, from one hop to the next.
fn hops_depend_on_each_other(level: &Level) -> bool {
    level.settings.fuel > 0.0 || level.settings.door_time > 0.0
}
