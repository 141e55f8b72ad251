//! Picking up a guest and delivering them.

use super::platform::{Platform, WALKING_SPEED};
use super::{Attempt, Circle, Event, Events, Grid, Level, Outcome, Spot, Taxi, Walk};
use super::{BLOCK_SIZE, TICK_SECONDS};
use macroquad::math::{Vec2, vec2};

/// The taxi, the guest and the goal each have a circle of this radius, in pixels.
pub const REACH_RADIUS: f32 = BLOCK_SIZE / 2.0;

/// One guest's journey. A plain level has one, from its `2` to its `3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fare {
    pub from: Spot,
    pub to: Spot,
    /// Where the guest walks over to the taxi, if anywhere.
    pub pick_up: Platform,
    /// Where they get out and walk the rest, if anywhere.
    pub drop_off: Platform,
}

/// How far the taxi has got with a level's fares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Job {
    /// How many guests have been delivered.
    pub done: u8,
    pub aboard: bool,
    /// How far the waiting guest has walked to the right of their stop, in pixels.
    pub walked: f32,
}

/// A landed taxi takes aboard a guest within reach, and delivers them within reach of their goal.
#[inline(always)] // a bounce calls it too, and a real call would slow every tick
pub fn update(level: &Level, attempt: &mut Attempt, events: &mut Events) {
    let Attempt { taxi, job, .. } = attempt;
    if attempt.tick == 1 {
        events.add(Event::Called);
    }
    if level.settings.walk != Walk::No && !job.aboard {
        job.walk(level, taxi);
    }
    if !taxi.landed {
        return;
    }
    if !job.aboard && within_reach(taxi, job.guest(level)) {
        job.aboard = true;
        events.add(Event::Boarded);
    }
    if job.aboard && job.is_served_by(level, taxi) {
        attempt.meter.pay(attempt.tick, taxi.centre().x - job.stop(level).centre().x);
        *job = Job { done: job.done + 1, ..Job::default() };
        events.add(Event::Delivered);
        if usize::from(job.done) == level.fares.len() {
            attempt.outcome = Some(Outcome::Delivered);
            events.add(Event::Won);
        } else {
            events.add(Event::Called);
        }
    }
}

/// Circle against circle: one round the taxi's centre, and one round `point`.
pub fn within_reach(taxi: &Taxi, point: Vec2) -> bool {
    let reach = |centre| Circle { centre, radius: REACH_RADIUS };
    reach(taxi.centre()).overlaps(reach(point))
}

impl Job {
    /// The fare in hand; once all are done, the last.
    pub fn fare(self, level: &Level) -> &Fare {
        &level.fares[usize::from(self.done).min(level.fares.len() - 1)]
    }

    /// The centre of the waiting guest.
    pub fn guest(self, level: &Level) -> Vec2 {
        self.fare(level).from.centre() + vec2(self.walked, 0.0)
    }

    /// The stop that the taxi must go to next.
    pub fn stop(self, level: &Level) -> Spot {
        if self.aboard { self.fare(level).to } else { self.fare(level).from }
    }

    /// Whether a taxi landed just there would get on with the job, at once or after a walk.
    pub fn is_served_by(self, level: &Level, taxi: &Taxi) -> bool {
        let fare = self.fare(level);
        let platform = if self.aboard { fare.drop_off } else { fare.pick_up };
        within_reach(taxi, self.stop(level).centre()) || platform.carries(taxi)
    }

    /// The guest walks towards a taxi on their platform, and back home if it leaves.
    fn walk(&mut self, level: &Level, taxi: &Taxi) {
        let fare = self.fare(level);
        let comes_over = taxi.landed && fare.pick_up.carries(taxi);
        let aim = if comes_over { taxi.centre().x - fare.from.centre().x } else { 0.0 };
        let stride = WALKING_SPEED * TICK_SECONDS;
        self.walked = aim.max(self.walked - stride).min(self.walked + stride);
    }
}

impl Fare {
    pub fn new(grid: &Grid, walk: Walk, from: Spot, to: Spot) -> Fare {
        let (here, there) = (Platform::under(grid, from), Platform::under(grid, to));
        let (pick_up, drop_off) = match walk {
            Walk::No => (Platform::NONE, Platform::NONE),
            // On one platform, a guest would get out again as soon as they were in.
            Walk::Both if here != there => (here, there),
            Walk::Both | Walk::ToTaxi => (here, Platform::NONE),
        };
        Fare { from, to, pick_up, drop_off }
    }
}
