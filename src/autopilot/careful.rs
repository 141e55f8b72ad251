//! What a person can fly: the careful style's rules, checked after every tick.

use crate::rules::parts::{doors::Doors, lasers::Beam, lasers::Phase};
use crate::rules::{Attempt, Circle, Level, SCREEN_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND};
use crate::rules::{TICK_SECONDS, Taxi, collision, parts, ticks_in};
use macroquad::math::{Vec2, vec2};

/// The least room to blocks, the border and hazards, in pixels.
pub const MARGIN: f32 = 4.0;
/// The room that it prefers, in pixels.
pub const COMFORTABLE_MARGIN: f32 = 14.0;
/// The shortest key press: a fifth of a second.
pub const HOLD_TICKS: u32 = TICKS_PER_SECOND / 5;
/// The hardest landing, as a share of the level's limit.
pub const LANDING_SHARE: f32 = 0.6;
/// How far the taxi may fly inside the margin when it starts, takes off or lands, in pixels.
const EXEMPT_PIXELS: f32 = 16.0;
/// A laser is avoided for this long before and after it fires.
const LASER_TICKS: u32 = TICKS_PER_SECOND / 4;

/// Why the taxi may be inside the margin, since which tick, and from where.
#[derive(Clone, Copy)]
pub enum Exemption {
    None,
    Leaving(u32, Vec2),
    Landing(u32, Vec2),
}

/// Checks the tick from `before` to `now`. Returns the new exemption, unless a rule was broken.
pub fn check_tick(
    level: &Level,
    before: &Taxi,
    now: &Attempt,
    exemption: Exemption,
) -> Option<Exemption> {
    let Attempt { taxi, tick, .. } = now;
    if now.last_bounce.is_some() || now.tank.is_low() || is_near_moving_hazard(level, taxi, *tick) {
        return None;
    }
    if taxi.landed {
        // Landing has zeroed the speed, so add the last tick's forces to the speed before it.
        let forces = taxi.jets.direction() * level.settings.thrust + level.gravity();
        let speed = before.velocity + (forces + parts::pull(level, before)) * TICK_SECONDS;
        let limit = level.settings.landing_speed * LANDING_SHARE;
        let soft = before.landed || speed.length().max(before.velocity.length()) < limit;
        // Still holding Up, the taxi would bounce straight off again.
        let stays = before.landed || taxi.jets.y >= 0;
        return (soft && stays).then_some(Exemption::Leaving(*tick, taxi.position));
    }
    match (is_clear(level, now.doors, taxi, MARGIN), exemption) {
        (true, Exemption::Landing(..)) => None, // that was no landing, but a close shave
        (true, _) => Some(Exemption::None),
        (false, Exemption::None | Exemption::Landing(..)) if taxi.velocity.y <= 0.0 => None,
        (false, Exemption::None) => Some(Exemption::Landing(*tick, taxi.position)),
        (false, Exemption::Leaving(since, from) | Exemption::Landing(since, from)) => {
            let is_brief = tick - since < exempt_ticks(level);
            (is_brief && taxi.position.distance(from) < EXEMPT_PIXELS).then_some(exemption)
        }
    }
}

/// How many ticks an exemption lasts: a second, or longer for a taxi that can barely lift itself.
fn exempt_ticks(level: &Level) -> u32 {
    let lift = level.settings.thrust - level.settings.gravity;
    ticks_in((3.0 * MARGIN / lift).sqrt()).max(TICKS_PER_SECOND)
}

/// Whether the taxi has `margin` pixels of room to all that stands still.
pub fn is_clear(level: &Level, doors: Doors, taxi: &Taxi, margin: f32) -> bool {
    let room = taxi.hitbox().grown(margin);
    let mut round_hazards =
        level.parts.mines.iter().chain(level.parts.wells.iter().map(|well| &well.core));
    room.min.min_element() >= 0.0
        && room.max.cmple(vec2(SCREEN_WIDTH, SCREEN_HEIGHT)).all()
        && !collision::hits_block(level, doors, room)
        && !round_hazards.any(|&hazard| taxi.touches(grown(hazard, margin)))
}

pub fn is_near_moving_hazard(level: &Level, taxi: &Taxi, tick: u32) -> bool {
    let times = [tick.saturating_sub(LASER_TICKS), tick + LASER_TICKS];
    level.parts.meteors.iter().any(|meteor| taxi.touches(grown(meteor.at(tick), MARGIN)))
        || level.parts.beams.iter().any(|beam| {
            is_near_beam(taxi, beam) && times.iter().any(|&time| beam.phase(time) == Phase::Firing)
        })
}

fn is_near_beam(taxi: &Taxi, beam: &Beam) -> bool {
    taxi.hull().iter().any(|part| part.overlaps(grown(beam.nearest(part.centre), MARGIN)))
}

fn grown(circle: Circle, margin: f32) -> Circle {
    Circle { radius: circle.radius + margin, ..circle }
}
