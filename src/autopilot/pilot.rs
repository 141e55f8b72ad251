//! The hand on the keys: how long it holds them, what it minds, and one move of the search.

use super::careful::{self, Excuse};
use super::{Style, goal::Goal};
use crate::rules::{Attempt, Input, Level, Settings, TICK_SECONDS, Taxi, tick, ticks_in};
use macroquad::math::{Vec2, vec2};

/// A move lasts as long as flying this many pixels takes at the cab's pace.
const MOVE_PIXELS: f32 = 11.0;
/// What a second at one pixel per second too fast costs, in pixels.
const SPEEDING_PRICE: f32 = 8.0;

/// How hard a hop is searched. Most need only the first.
pub struct Effort {
    /// How many states are kept after each move.
    pub width: usize,
    /// How many of them may be in one cell at a similar speed. Fewer spreads the search further.
    pub crowd: u8,
    /// The share of the brakes that it does not count on.
    reserve: f32,
    /// Shorter moves steer more finely.
    hold_share: f32,
    /// Careful moves cannot be shorter, so every other one gets this many ticks more. With all of
    /// one length the taxi could only stop every few pixels, and might not line up with a gap.
    limp: u32,
    /// To save fuel, fly at the best speed for a straight of this many pixels.
    straight: Option<f32>,
}

#[rustfmt::skip]
pub static EFFORTS: [Effort; 4] = [
    Effort { width:  300, crowd: 20, reserve: 0.05, hold_share: 1.0, limp: 0, straight: None },
    Effort { width:  600, crowd:  8, reserve: 0.15, hold_share: 1.0, limp: 1, straight: Some(600.0) },
    Effort { width: 1500, crowd:  8, reserve: 0.25, hold_share: 0.8, limp: 3, straight: Some(300.0) },
    Effort { width: 4000, crowd: 10, reserve: 0.10, hold_share: 0.6, limp: 2, straight: Some(150.0) },
];

/// A moment in a flight that is being tried.
#[derive(Clone, Copy)]
pub struct Node {
    pub attempt: Attempt,
    pub excuse: Excuse,
    /// What the way here cost in fuel and fuss, in pixels that the pilot would fly to save it.
    pub cost: f32,
}

/// A style and an effort, worked out for one level's cab. Speeds are in pixels per second.
pub struct Pilot {
    style: Style,
    pub effort: &'static Effort,
    /// How many ticks a move lasts, and how many more every other one.
    pub hold: u32,
    limp: u32,
    /// A typical speed for this cab: what one jet makes of a run-up of 50 pixels.
    pub pace: f32,
    /// How much one move of one jet changes the speed.
    pub nudge: f32,
    /// How much braking distance the ground forgives, in pixels.
    pub landing_slide: f32,
    /// How much of a jet's thrust it counts on for braking, and the gravity that helps or hinders.
    brakes: f32,
    gravity: f32,
    /// Anything faster, along either axis, is paid for.
    cruise: Vec2,
    /// What a second of one jet costs, in pixels.
    jet_price: f32,
    /// What pressing or letting go of a key costs, in pixels.
    key_price: f32,
}

impl Pilot {
    pub fn new(level: &Level, style: Style, effort: &'static Effort) -> Pilot {
        let Settings { gravity, thrust, landing_speed, fuel, .. } = level.settings;
        let lift = thrust - gravity;
        let pace = (2.0 * thrust * 50.0).sqrt();
        // Where landings must be very soft, long moves would be too coarse for them.
        let seconds = (MOVE_PIXELS / pace).min(3.0 * landing_speed / thrust);
        let mut pilot = Pilot {
            style,
            effort,
            hold: ticks_in(seconds * effort.hold_share).max(1),
            limp: 0,
            pace,
            nudge: 0.0,
            landing_slide: landing_speed * landing_speed / (2.0 * lift),
            brakes: thrust - lift * effort.reserve,
            gravity,
            cruise: Vec2::INFINITY,
            jet_price: if fuel > 0.0 { 0.15 * pace } else { 0.0 },
            key_price: 0.2,
        };
        if style == Style::Careful {
            (pilot.hold, pilot.limp) = (pilot.hold.max(careful::HOLD_TICKS), effort.limp);
            pilot.landing_slide *= careful::LANDING_SHARE * careful::LANDING_SHARE;
            pilot.brakes -= lift / 4.0;
            (pilot.cruise, pilot.jet_price, pilot.key_price) =
                (Vec2::splat(pace), 0.2 * pace, 12.0);
        }
        if let Some(straight) = effort.straight.filter(|_| fuel > 0.0) {
            // Speed costs fuel twice, to gain and to lose, but every second aloft costs some too.
            // The sum is least at this velocity. (The thrust is there to keep it from being 0.)
            let thriftiest = ((gravity + thrust / 50.0) * straight / 2.0).sqrt();
            (pilot.cruise.x, pilot.jet_price) = (pilot.cruise.x.min(thriftiest), 0.5 * pace);
        }
        pilot.nudge = thrust * pilot.hold as f32 * TICK_SECONDS;
        pilot
    }

    /// How many seconds it takes to stop, along each axis.
    pub fn braking_time(&self, velocity: Vec2) -> Vec2 {
        let gravity = if velocity.y > 0.0 { -self.gravity } else { self.gravity };
        velocity.abs() / vec2(self.brakes, self.brakes + gravity)
    }

    /// The first tick after `tick` at which the keys may change.
    pub fn next_change(&self, tick: u32) -> u32 {
        let pair = 2 * self.hold + self.limp;
        tick - tick % pair + if tick % pair < self.hold { self.hold } else { pair }
    }

    pub fn may_press(&self, attempt: &Attempt, input: Input) -> bool {
        let ticks = self.next_change(attempt.tick) - attempt.tick;
        if self.style == Style::Careful && ticks < careful::HOLD_TICKS {
            return input == attempt.taxi.jets; // this move is too short for a new key
        }
        // On the ground, all but Up does the same as no key.
        !attempt.taxi.landed || input.y < 0 || input == Input::NONE
    }

    /// One move: holds `input` until the keys may change again. `None` if that ends badly.
    pub fn fly(&self, level: &Level, goal: Goal, from: &Node, input: Input) -> Option<Node> {
        let mut state = *from;
        for _ in from.attempt.tick..self.next_change(from.attempt.tick) {
            let before = state.attempt.taxi;
            tick(level, &mut state.attempt, input);
            let attempt = &state.attempt;
            if attempt.has_crashed() {
                return None;
            }
            if self.style == Style::Careful {
                state.excuse = careful::judge(level, &before, attempt, state.excuse)?;
            } else if attempt.taxi.landed {
                let just_parked = !before.landed && goal.is_under(level, &attempt.taxi);
                if just_parked || goal.is_reached(level, attempt) {
                    break; // a fast pilot does not sit out the rest of a move
                }
            }
            if attempt.is_delivered() {
                break;
            }
        }
        let seconds = (state.attempt.tick - from.attempt.tick) as f32 * TICK_SECONDS;
        state.cost += self.price(&from.attempt.taxi, &state.attempt.taxi, seconds);
        Some(state)
    }

    /// What a move costs, in pixels. The up jet is free: in the end it only pays back gravity,
    /// which is the same for all flights of one length, and the down jet, which so counts twice.
    fn price(&self, before: &Taxi, after: &Taxi, seconds: f32) -> f32 {
        let jets = after.jets.direction();
        let burn = jets.x.abs() + 2.0 * jets.y.max(0.0);
        let speeding = (after.velocity.abs() - self.cruise).max(Vec2::ZERO).element_sum();
        let keys = (jets - before.jets.direction()).abs().element_sum();
        (burn * self.jet_price + speeding * SPEEDING_PRICE) * seconds + keys * self.key_price
    }

    /// Time and cost together, in pixels. Less is better.
    pub fn merit(&self, state: &Node) -> f32 {
        state.attempt.tick as f32 * TICK_SECONDS * self.pace + state.cost
    }
}
