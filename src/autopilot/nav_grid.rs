//! The navigation grid: what the taxi would meet with its top-left corner at every fifth pixel.
//!
//! The sizes of the blocks, the taxi and the screen are all multiples of the grid's spacing. So
//! wherever the taxi can go, however tight, a chain of free points goes too.

use super::{Style, careful, work::WorkCounter};
use crate::rules::fare::within_reach;
use crate::rules::parts::{self, doors::Doors};
use crate::rules::{Cell, Circle, Level, SCREEN_HEIGHT, SCREEN_WIDTH, Spot, Taxi, collision};
use macroquad::math::{Vec2, vec2};

/// In pixels.
pub const SPACING: f32 = 5.0;
pub const ACROSS: usize = ((SCREEN_WIDTH - Taxi::SIZE.x) / SPACING) as usize + 1;
pub const DOWN: usize = ((SCREEN_HEIGHT - Taxi::SIZE.y) / SPACING) as usize + 1;
pub const POINTS: usize = ACROSS * DOWN;
/// At how many different ticks each point is tested for hazards.
const RISK_SAMPLES: u32 = 40;
/// The radius of what is marked round a place where a search got stuck.
const OBSTACLE_PIXELS: f32 = 30.0;

/// What a taxi meets at one point. A set of doors is one bit for each kind.
#[derive(Clone, Copy, Default)]
pub struct NavPoint {
    pub in_rock: bool,
    /// The doors that must be open for the taxi to be here.
    pub in_doors: u8,
    /// On a mine, or too near to something for a careful pilot. A flight may still squeeze
    /// between two such points, so they are expensive, not forbidden.
    pub too_close: bool,
    /// The share of the time for which a hazard is here, from 0 to 1; or 1 where a search got stuck.
    pub risk: f32,
    /// How many pixels each pixel flown here counts as.
    pub cost_factor: f32,
    /// Of wind and wells, in pixels per second squared.
    pub pull: Vec2,
    /// The doors whose switch the taxi touches here.
    pub opens: u8,
    /// The doors whose switch it might touch between here and the next point.
    pub may_open: u8,
    /// Which of the level's teleporter ends takes it from here.
    pub teleporter: Option<u8>,
}

impl NavPoint {
    pub fn new(level: &Level, style: Style, index: usize, work: &mut WorkCounter) -> NavPoint {
        let taxi = Taxi::at(position_of(index), false);
        let mut point = NavPoint { pull: parts::pull(level, &taxi), ..NavPoint::default() };
        work.add(3 * work.per_tick);

        let (columns, rows) = collision::cells_under(taxi.hitbox());
        for spot in rows.flat_map(|row| columns.clone().map(move |column| Spot { column, row })) {
            match level.grid[spot] {
                Cell::Door(number) => point.in_doors |= 1 << number,
                _ => point.in_rock |= level.is_solid(spot, Doors::SHUT),
            }
        }
        for switch in &level.parts.switches {
            let wider = Circle { radius: switch.circle.radius + SPACING, ..switch.circle };
            point.opens |= u8::from(taxi.touches(switch.circle)) << switch.number;
            point.may_open |= u8::from(taxi.touches(wider)) << switch.number;
        }
        let ends = &level.parts.teleporters;
        let end = ends.iter().position(|end| within_reach(&taxi, end.here.centre()));
        point.teleporter = end.map(|end| end as u8);

        if !point.in_rock {
            point.risk = risk(level, style, &taxi, work);
        }
        let margin = if style == Style::Fast { 0.0 } else { careful::MARGIN };
        let is_clear = |margin| careful::is_clear(level, Doors::OPEN, &taxi, margin);
        point.too_close = !is_clear(margin);
        point.cost_factor = match style {
            _ if point.too_close => 12.0,
            Style::Careful if !is_clear(careful::COMFORTABLE_MARGIN) => 1.4,
            _ => 1.0,
        };
        point
    }

    pub fn is_free(&self, open: u8) -> bool {
        !self.in_rock && self.in_doors & !open == 0
    }
}

/// A search got no further than `position`, for whatever reason. Later routes go round if they can.
pub fn mark_as_obstacle(grid: &mut [NavPoint], position: Vec2) {
    for (index, point) in grid.iter_mut().enumerate() {
        if position_of(index).distance(position) < OBSTACLE_PIXELS {
            point.risk = 1.0;
        }
    }
}

fn risk(level: &Level, style: Style, taxi: &Taxi, work: &mut WorkCounter) -> f32 {
    let samples = if longest_period(level).is_some() { RISK_SAMPLES } else { 1 };
    let mut hits = 0;
    for sample in 0..samples {
        // Evenly spaced ticks could fall in step with a hazard, and see only one of its phases.
        let tick = 1009 * sample * sample + 37 * sample;
        hits += u32::from(is_in_danger(level, style, taxi, tick));
        work.add_hazard_test();
    }
    hits as f32 / samples as f32
}

/// Whether a hazard would end a flight in this style, there and then.
pub fn is_in_danger(level: &Level, style: Style, taxi: &Taxi, tick: u32) -> bool {
    parts::check_hazards(level, taxi, tick, Doors::SHUT).is_err()
        || (style == Style::Careful && careful::is_near_moving_hazard(level, taxi, tick))
}

/// The ticks after which the slowest moving hazard repeats itself, if there is any.
pub fn longest_period(level: &Level) -> Option<u32> {
    let meteors = level.parts.meteors.iter().map(|meteor| meteor.period);
    let beams = level.parts.beams.iter().map(|beam| beam.period);
    meteors.chain(beams).max()
}

pub fn position_of(index: usize) -> Vec2 {
    vec2((index % ACROSS) as f32, (index / ACROSS) as f32) * SPACING
}

/// The nearest point, unless that is off the screen.
pub fn index_of(position: Vec2) -> Option<usize> {
    let scaled = position * (1.0 / SPACING) + 0.5;
    let (across, down) = (scaled.x as i32 as usize, scaled.y as i32 as usize);
    (scaled.min_element() >= 0.0 && across < ACROSS && down < DOWN).then(|| down * ACROSS + across)
}

/// The open doors, one bit for each kind.
pub fn open_set(doors: Doors) -> u8 {
    (0..parts::doors::KINDS as u8).map(|kind| u8::from(doors.is_open(kind)) << kind).sum()
}
