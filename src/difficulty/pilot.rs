//! One attempt by the model pilot: it sees late and wrongly, decides, and presses unevenly.

use super::goal::{Approach, Goal};
use super::steering::{Presses, steer};
use super::{Course, Skill, lookahead};
use crate::rules::meter::Meter;
use crate::rules::parts::movers;
use crate::rules::{
    Attempt, Hitbox, Input, Level, TICK_SECONDS, TICKS_PER_SECOND, Taxi, collision, tick,
};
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
/// Up to this height above a mover, the gap to it is seen and not guessed. In pixels.
const SEEN_GAP: f32 = 40.0;
/// The fuel that the pilot keeps for catching a goal that rides, in seconds of flight.
const CATCHING_SECONDS: f32 = 4.0;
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
            is_refuelling = needs_fuel(course, skill, &seen);
        }
        let approach = if is_refuelling {
            to_fuel(course, skill, &seen)
        } else {
            course.legs[leg_of(&seen)].approach(course.level, skill.pace, &seen)
        };
        // Thinking ahead takes two beats.
        if attempt.tick.is_multiple_of(2 * skill.beat) {
            let caution = PATIENCE_SECONDS / (PATIENCE_SECONDS + waited);
            tactic = lookahead::choose(course, approach, skill, &seen, caution);
        }
        if tactic.pace == 0.0 || tactic.shelters {
            waited += skill.beat as f32 * TICK_SECONDS;
        }
        let meant = steer(course, approach, skill, tactic, &seen);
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

/// To the nearest pad.
fn to_fuel<'a>(course: &'a Course, skill: &Skill, now: &Attempt) -> Approach<'a> {
    let approaches = course.fuel_pads.iter().map(|pad| pad.approach(course.level, skill.pace, now));
    let cost = |way: &Approach| way.join(now).map(|node| way.route.steps[node].cost);
    let nearest = approaches.min_by_key(|way| cost(way).unwrap_or(f32::INFINITY).to_bits());
    nearest.expect("the pads that stand still are always listed")
}

/// Whether to fill up first: the tank would last neither to the end, nor to a pad after this leg.
fn needs_fuel(course: &Course, skill: &Skill, attempt: &Attempt) -> bool {
    let (Course { level, map, legs, .. }, pad) = (course, to_fuel(course, skill, attempt));
    let Some(here) = pad.join(attempt) else { return false };
    let (leg, tank) = (&legs[leg_of(attempt)], attempt.tank);
    if tank.left == tank.size || leg.is_reached(level, attempt) {
        return false;
    }
    let seconds_along = |goals: &mut dyn Iterator<Item = &Goal>| {
        let follow = |(node, sum), goal: &Goal| {
            let (end, seconds) = goal.approach(level, skill.pace, attempt).route.follow(map, node);
            (end, sum + seconds + goal.mover.map_or(0.0, |_| CATCHING_SECONDS))
        };
        goals.fold((here, 0.0), follow).1
    };
    let to_the_end = seconds_along(&mut legs[leg_of(attempt)..].iter());
    let to_a_pad = seconds_along(&mut [leg, pad.goal].into_iter());
    let burn = level.settings.gravity / level.settings.thrust + STEERING_BURN;
    let left = tank.left as f32 / tank.size as f32 * level.settings.fuel;
    pad.goal.is_reached(level, attempt) || left < burn * to_the_end.min(to_a_pad)
}

/// The attempt with all that moves so many ticks further on. A taxi on or just above a mover
/// goes with it: the pilot is wrong about when that will turn, but not that it is beneath.
fn mistimed(level: &Level, attempt: Attempt, ticks: i32) -> Attempt {
    let mut seen = Attempt { tick: attempt.tick.saturating_add_signed(ticks), ..attempt };
    let depth = if attempt.taxi.landed { 1.0 } else { SEEN_GAP };
    let beneath = Hitbox::new(attempt.taxi.position, Taxi::SIZE + vec2(0.0, depth));
    if let Some((mover, ..)) = movers::cells_in(level, &attempt, beneath, 0).next() {
        seen.taxi.position += mover.offset(&seen, 0) - mover.offset(&attempt, 0);
    }
    if level.parts.movers.is_empty() || is_clear(level, &seen) { seen } else { attempt }
}

fn is_clear(level: &Level, attempt: &Attempt) -> bool {
    collision::fits(level, attempt.doors, &attempt.taxi)
        && movers::cells_in(level, attempt, attempt.taxi.hitbox(), 0).next().is_none()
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
        seen = mistimed(course.level, seen, (rhythm.x * skill.rhythm_error) as i32);
        // These count back from the present tick, which may now be before they began.
        (seen.meter, seen.last_bounce) = (Meter::default(), None);
        if !seen.taxi.landed {
            let mut misplaced = seen;
            misplaced.taxi.position += position * skill.position_error;
            if is_clear(course.level, &misplaced) {
                seen = misplaced; // nobody sees the taxi inside the rock
            }
            let speed = seen.taxi.velocity.abs() + LEAST_SEEN_SPEED;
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
