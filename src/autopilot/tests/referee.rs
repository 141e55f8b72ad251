//! Measures a flight against the careful style's promises, sharing no code with the autopilot.

use crate::formats::Flight;
use crate::rules::parts::lasers::Phase;
use crate::rules::{Attempt, Circle, Level, Spot, tick};
use macroquad::math::{Vec2, vec2};

pub fn assert_careful(name: &str, level: &Level, flight: &Flight) {
    for &(ticks, _) in &flight.runs[..flight.runs.len() - 1] {
        assert!(ticks >= 12, "{name}: a key is held for {ticks} ticks");
    }
    let mut moments = vec![Attempt::new(level)];
    for input in flight.inputs() {
        let mut next = moments[moments.len() - 1];
        tick(level, &mut next, input);
        moments.push(next);
    }

    for (before, now) in moments.iter().zip(&moments[1..]) {
        let at = format!("{name}, tick {}", now.tick);
        assert!(now.tank.share().is_none_or(|share| share >= 0.25), "{at}: low on fuel");
        if now.taxi.landed {
            let speed = before.taxi.velocity.length();
            assert!(speed <= 0.6 * level.settings.landing_speed, "{at}: lands at {speed}");
        }
        let is_start_or_ground_nearby = |other: &Attempt| {
            (other.tick == 0 || other.taxi.landed)
                && other.tick.abs_diff(now.tick) <= 60
                && other.taxi.position.distance(now.taxi.position) <= 20.0
        };
        let room = room(level, now);
        assert!(room > 3.999 || moments.iter().any(is_start_or_ground_nearby), "{at}: {room} px");
    }
}

/// The distance from the taxi to the nearest thing that it could hit, in pixels.
fn room(level: &Level, attempt: &Attempt) -> f32 {
    let (taxi, parts) = (attempt.taxi.hitbox(), &level.parts);
    let border = taxi.min.min(vec2(640.0, 480.0) - taxi.max).min_element();
    let blocks = Spot::all().filter(|&spot| level.is_solid(spot, attempt.doors)).map(Spot::hitbox);
    let blocks = blocks
        .map(|block| (block.min - taxi.max).max(taxi.min - block.max).max(Vec2::ZERO).length());

    let hazards = attempt.taxi.hull().into_iter().flat_map(|part| {
        let mut hazards: Vec<Circle> =
            parts.mines.iter().copied().chain(parts.wells.iter().map(|it| it.core)).collect();
        hazards.extend(parts.meteors.iter().map(|meteor| meteor.at(attempt.tick)));
        let firing = parts.beams.iter().filter(|beam| beam.phase(attempt.tick) == Phase::Firing);
        hazards.extend(firing.map(|beam| beam.nearest(part.centre)));
        let gap =
            move |other: Circle| part.centre.distance(other.centre) - part.radius - other.radius;
        hazards.into_iter().map(gap)
    });
    blocks.chain(hazards).fold(border, f32::min)
}
