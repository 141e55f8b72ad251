//! One attempt by the model pilot: it sees late and wrongly, decides, and presses unevenly.

use super::steering::{Presses, steer};
use super::{Course, Skill, lookahead, route::Route};
use crate::rules::meter::Meter;
use crate::rules::{Attempt, Input, TICK_SECONDS, TICKS_PER_SECOND, collision, tick};
use macroquad::math::{Vec2, vec2};
use macroquad::rand::RandGenerator;
use std::collections::VecDeque;

/// The pilot gives up a leg that takes longer.
const LONGEST_LEG_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// After waiting this long in one leg, a near miss counts half.
const PATIENCE_SECONDS: f32 = 3.0;
/// How much of a misjudgement is still there a beat later.
const ERROR_MEMORY: f32 = 0.7;
/// Even a taxi at rest is misjudged as if it were this fast, in pixels per second.
const LEAST_SEEN_SPEED: f32 = 6.0;
/// What steering burns besides holding the taxi up, as a share of one jet. A faster pilot burns
/// more for a shorter time, so the pace is left out.
const STEERING_BURN: f32 = 0.45;

/// Flies until the attempt ends or the pilot gives up.
pub fn fly(course: &Course, skill: &Skill, seed: u64) -> Attempt {
    fly_legs(course, skill, seed, course.legs.len())
}

/// As `fly`, but only the first so many legs.
pub fn fly_legs(course: &Course, skill: &Skill, seed: u64, legs: usize) -> Attempt {
    let mut attempt = Attempt::new(course.level);
    let mut senses = Senses::new(seed);
    let (mut leg, mut leg_began, mut waited) = (0, 0, 0.0);
    let (mut is_refuelling, mut tactic) = (false, lookahead::GO);
    while attempt.outcome.is_none() && leg < legs && attempt.tick - leg_began < LONGEST_LEG_TICKS {
        let seen = senses.look(course, skill, &attempt);
        if seen.taxi.landed || attempt.tick == leg_began {
            is_refuelling = needs_fuel(course, &seen);
        }
        let route = if is_refuelling { &course.to_fuel } else { &course.legs[leg_of(&seen)] };
        // Thinking ahead takes two beats.
        if attempt.tick.is_multiple_of(2 * skill.beat) {
            let caution = PATIENCE_SECONDS / (PATIENCE_SECONDS + waited);
            tactic = lookahead::choose(course, route, skill, &seen, caution);
        }
        if tactic.pace == 0.0 {
            waited += skill.beat as f32 * TICK_SECONDS;
        }
        let meant = steer(course, route, skill, tactic, &seen);
        let pressed = senses.fumble(skill, meant);
        for ticks in 0..skill.beat {
            senses.remember(skill, attempt, meant.input(ticks));
            tick(course.level, &mut attempt, pressed.input(ticks));
        }
        if leg_of(&attempt) > leg {
            (leg, leg_began, waited) = (leg_of(&attempt), attempt.tick, 0.0);
        }
    }
    attempt
}

fn leg_of(attempt: &Attempt) -> usize {
    2 * usize::from(attempt.job.done) + usize::from(attempt.job.aboard)
}

/// Whether to fill up first: the tank would last neither to the end, nor to a pad after this leg.
fn needs_fuel(course: &Course, attempt: &Attempt) -> bool {
    let Course { level, map, legs, to_fuel } = course;
    let Some(here) = to_fuel.join(attempt) else { return false };
    let (leg, tank) = (&legs[leg_of(attempt)], attempt.tank);
    if tank.left == tank.size || leg.ends_under(level, &attempt.taxi) {
        return false;
    }
    let seconds_along = |routes: &mut dyn Iterator<Item = &Route>| {
        let follow = |(node, sum), route: &Route| {
            let (end, seconds) = route.follow(map, node);
            (end, sum + seconds)
        };
        routes.fold((here, 0.0), follow).1
    };
    let to_the_end = seconds_along(&mut legs[leg_of(attempt)..].iter());
    let to_a_pad = seconds_along(&mut [leg, to_fuel].into_iter());
    let burn = level.settings.gravity / level.settings.thrust + STEERING_BURN;
    let left = tank.left as f32 / tank.size as f32 * level.settings.fuel;
    to_fuel.ends_under(level, &attempt.taxi) || left < burn * to_the_end.min(to_a_pad)
}

/// What stands between the pilot and the game.
struct Senses {
    random: RandGenerator,
    /// The ticks that the pilot has not seen yet, each with the keys that it meant to press.
    unseen: VecDeque<(Attempt, Input)>,
    /// The present misjudgements of position, velocity and rhythm, in standard deviations.
    errors: [Vec2; 3],
}

impl Senses {
    fn new(seed: u64) -> Senses {
        let random = RandGenerator::new();
        random.srand(seed);
        Senses { random, unseen: VecDeque::new(), errors: [Vec2::ZERO; 3] }
    }

    fn remember(&mut self, skill: &Skill, attempt: Attempt, meant: Input) {
        self.unseen.push_back((attempt, meant));
        if self.unseen.len() > skill.lag {
            self.unseen.pop_front();
        }
    }

    /// What the pilot takes the present to be: an old picture, moved on by the keys meant since.
    fn look(&mut self, course: &Course, skill: &Skill, now: &Attempt) -> Attempt {
        let mut seen = self.unseen.front().map_or(*now, |&(attempt, _)| attempt);
        for &(_, meant) in &self.unseen {
            let mut next = seen;
            tick(course.level, &mut next, meant);
            if next.outcome.is_some() {
                break;
            }
            seen = next;
        }

        let fresh = (1.0 - ERROR_MEMORY * ERROR_MEMORY).sqrt();
        self.errors = self.errors.map(|error| error * ERROR_MEMORY + self.noise() * fresh);
        let [position, velocity, rhythm] = self.errors;
        seen.tick = seen.tick.saturating_add_signed((rhythm.x * skill.rhythm_error) as i32);
        // These count back from the present tick, which may now be before they began.
        (seen.meter, seen.last_bounce) = (Meter::default(), None);
        if !seen.taxi.landed {
            let mut taxi = seen.taxi;
            taxi.position += position * skill.position_error;
            if collision::fits(course.level, seen.doors, &taxi) {
                seen.taxi = taxi; // nobody sees the taxi inside the rock
            }
            let speed = taxi.velocity.abs() + LEAST_SEEN_SPEED;
            seen.taxi.velocity += velocity * speed * skill.velocity_error;
        }
        seen
    }

    /// Each tap comes out too long or too short. A key that is held right through stays held.
    fn fumble(&self, skill: &Skill, Presses(meant): Presses) -> Presses {
        let axis = |ticks: f32, error: f32| match ticks.abs() {
            length if length == 0.0 || length == skill.beat as f32 => ticks,
            length => (length + error * skill.press_error).max(0.0) * ticks.signum(),
        };
        let errors = self.noise();
        Presses(vec2(axis(meant.x, errors.x), axis(meant.y, errors.y)))
    }

    /// Two numbers, each nearly normal with a standard deviation of 1.
    fn noise(&self) -> Vec2 {
        let number = || (0..3).map(|_| self.random.gen_range(-1.0_f32, 1.0)).sum();
        vec2(number(), number())
    }
}
