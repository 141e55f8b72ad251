//! How promising a taxi in flight is. Distance alone would favour one that is near the goal and
//! far too fast, so this also asks where it would come to rest if it braked now.

use super::chart::{self, ChartPoint};
use super::field::Field;
use super::pilot::Pilot;
use crate::rules::parts::{lasers::Phase, teleporters};
use crate::rules::{Attempt, BLOCK_SIZE, Level, ticks_in};
use macroquad::math::Vec2;

/// A slide is followed in steps of at most this many pixels, unless it takes more than `MOST_STEPS`.
const STEP: f32 = 12.0;
const MOST_STEPS: f32 = 60.0;
/// What each pixel of sliding into a wall counts as.
const WALL_PRICE: f32 = 2.0;

/// In pixels; less is better. Infinite if there is no way on.
pub fn outlook(
    level: &Level,
    chart: &[ChartPoint],
    field: &Field,
    pilot: &Pilot,
    attempt: &Attempt,
) -> f32 {
    let now = field.distance(chart::open_set(attempt.doors), attempt.taxi.position);
    let Slide { end, open, mut lost } = slide(level, chart, pilot, attempt);
    let at_rest = field.distance(open, end);
    if at_rest < BLOCK_SIZE && lost.y > 0.0 {
        lost.y = (lost.y - pilot.landing_slide).max(0.0); // the pad does the last of the braking
    }
    now + at_rest + WALL_PRICE * lost.abs().element_sum()
}

struct Slide {
    end: Vec2,
    /// The doors that are open by then.
    open: u8,
    /// How much of the slide went into walls, in pixels.
    lost: Vec2,
}

/// Follows the braking distance across the chart. It is only a guess, made without the physics.
fn slide(level: &Level, chart: &[ChartPoint], pilot: &Pilot, attempt: &Attempt) -> Slide {
    let seconds = pilot.braking_time(attempt.taxi.velocity);
    let whole = attempt.taxi.velocity * seconds / 2.0;
    let steps = (whole.abs().max_element() / STEP).min(MOST_STEPS) as u32 + 1;
    let step = whole / steps as f32;

    let (mut end, mut open) = (attempt.taxi.position, chart::open_set(attempt.doors));
    let (mut lost, mut in_teleporter) = (Vec2::ZERO, attempt.in_teleporter);
    for steps_left in (0..steps).rev() {
        // Braking evenly, the time left goes with the square root of the distance left.
        let fires = |laser: u8| {
            let share = 1.0 - (steps_left as f32 / steps as f32).sqrt();
            let then = attempt.tick + ticks_in(seconds.max_element() * share);
            level.parts.beams[usize::from(laser)].phase(then) == Phase::Firing
        };
        let safe = |part: Vec2| {
            let place = &chart[chart::index_of(end + part)?];
            let deadly = !place.is_free(open) || place.dangerous || place.laser.is_some_and(fires);
            (!deadly).then_some((part, place))
        };
        let along_a_wall = || safe(step.with_y(0.0)).or_else(|| safe(step.with_x(0.0)));
        let Some((part, place)) = safe(step).or_else(along_a_wall) else {
            lost += step;
            continue;
        };
        end += part;
        lost += step - part;
        open |= place.opens;
        if let Some(entered) = place.teleporter.filter(|_| !in_teleporter) {
            end = teleporters::arrival(level.parts.teleporters[usize::from(entered)].there);
        }
        in_teleporter = place.teleporter.is_some();
    }
    Slide { end, open, lost }
}
