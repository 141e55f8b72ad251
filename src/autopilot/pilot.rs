//! The hand on the keys: how long it holds them, what it minds, and one move of the search.

use super::Style;
use super::careful::{self, Excuse};
use super::goal::Goal;
use crate::rules::{Attempt, Input, Level, Outcome, TICK_SECONDS, tick, ticks_in};
use macroquad::math::{Vec2, vec2};

pub fn knob(n: usize, default: f32) -> f32 {
    default
}

/// How hard a hop is searched. Most need only the first.
pub struct Effort {
    /// How many states are kept after each move.
    pub width: usize,
    /// How many of them may be in one cell of the level. Fewer spreads the search further.
    pub crowd: u16,
    /// How much fuel matters, where there is a tank.
    thrift: f32,
    /// Shorter moves steer more finely.
    hold_share: f32,
}

pub const EFFORTS: [Effort; 4] = [
    Effort { width: 500, crowd: 100, thrift: 0.1, hold_share: 1.0 },
    Effort { width: 1000, crowd: 40, thrift: 1.0, hold_share: 1.0 },
    Effort { width: 2000, crowd: 30, thrift: 3.0, hold_share: 0.7 },
    Effort { width: 5000, crowd: 25, thrift: 8.0, hold_share: 0.5 },
];

/// A moment in a flight that is being tried.
#[derive(Clone, Copy)]
pub struct State {
    pub attempt: Attempt,
    pub excuse: Excuse,
    /// What the way here cost in fuel and fuss, in pixels that the pilot would fly to save it.
    pub cost: f32,
}

/// A style and an effort, worked out for one level's cab.
pub struct Pilot {
    pub style: Style,
    /// Keys change only when the tick number is a multiple of this.
    pub hold: u32,
    /// A typical speed for this cab, in pixels per second. It turns seconds into pixels.
    pub pace: f32,
    /// How much braking distance the ground forgives, in pixels.
    pub landing_slide: f32,
    /// In pixels per second squared.
    brakes: f32,
    gravity: f32,
    /// In pixels per second of one jet.
    jet_price: f32,
}

impl Pilot {
    pub fn new(level: &Level, style: Style, effort: &Effort) -> Pilot {
        let settings = &level.settings;
        let lift = settings.thrust - settings.gravity;
        let pace = (settings.thrust * 100.0).sqrt();
        // Long enough to move the taxi by a pixel, short enough to set it down gently.
        let seconds = (knob(5, 9.2) / pace).min(settings.landing_speed / settings.thrust);
        let thrift = if settings.fuel > 0.0 { effort.thrift } else { 0.0 };
        let mut pilot = Pilot {
            style,
            hold: ticks_in(seconds * effort.hold_share).max(1),
            pace,
            landing_slide: settings.landing_speed * settings.landing_speed / (2.0 * lift),
            brakes: 1.0,
            gravity: settings.gravity,
            jet_price: thrift * pace,
        };
        pilot.brakes = settings.thrust * knob(6, 1.0);
        if style == Style::Careful {
            pilot.hold = pilot.hold.max(careful::HOLD_TICKS);
            pilot.landing_slide *= careful::LANDING_SHARE * careful::LANDING_SHARE;
            pilot.landing_slide += careful::MARGIN;
            pilot.brakes = settings.thrust - lift * 0.2;
            pilot.jet_price += knob(7, 0.3) * pace;
        }
        pilot
    }

    /// How far the taxi slides along each axis before it stands still: speed² / 2a.
    pub fn braking_distance(&self, speed: Vec2) -> Vec2 {
        let gravity = if speed.y > 0.0 { -self.gravity } else { self.gravity };
        speed * speed.abs() / (2.0 * vec2(self.brakes, self.brakes + gravity))
    }

    /// One move: holds `input` until keys may change again. `None` if that ends badly.
    pub fn fly(&self, level: &Level, goal: Goal, from: &State, input: Input) -> Option<State> {
        let mut state = *from;
        let mut touched_down = false;
        loop {
            let before = state.attempt.taxi;
            tick(level, &mut state.attempt, input);
            let attempt = &state.attempt;
            if matches!(attempt.outcome, Some(Outcome::Crashed(_))) {
                return None;
            }
            if self.style == Style::Careful {
                state.excuse = careful::judge(level, &before, attempt, state.excuse)?;
                if touched_down && !attempt.taxi.landed {
                    return None; // a person lands, and only then takes off again
                }
                touched_down |= attempt.taxi.landed && !before.landed;
            } else if attempt.taxi.landed
                && (goal.is_reached(level, attempt)
                    || !before.landed && goal.is_under(level, &attempt.taxi))
            {
                break;
            }
            if attempt.tick.is_multiple_of(self.hold) || attempt.is_delivered() {
                break;
            }
        }
        state.cost += self.price(from, &state.attempt, input, touched_down);
        Some(state)
    }

    fn price(&self, from: &State, to: &Attempt, input: Input, touched_down: bool) -> f32 {
        let seconds = (to.tick - from.attempt.tick) as f32 * TICK_SECONDS;
        let mut price = input.direction().abs().element_sum() * seconds * self.jet_price;
        if self.style == Style::Careful {
            let held = from.attempt.taxi.jets;
            let keys_changed = (input.direction() - held.direction()).abs().element_sum();
            let speeding = (to.taxi.speed.length() - knob(8, 1.2) * self.pace).max(0.0);
            price += keys_changed * knob(9, 6.0) + speeding * seconds * knob(10, 8.0);
            price += if touched_down { 10.0 } else { 0.0 };
        }
        price
    }
}
