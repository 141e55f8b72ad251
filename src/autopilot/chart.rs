//! The level as the taxi's top-left corner sees it: a mesh of places, each free or not.
//!
//! The sizes of the blocks, the taxi and the screen are all multiples of the mesh's spacing. So
//! wherever the taxi can go, however tight, a chain of free places goes too.

use super::{Style, careful};
use crate::rules::fare::within_reach;
use crate::rules::parts::{self, doors::Doors};
use crate::rules::{Cell, Circle, Level, SCREEN_HEIGHT, SCREEN_WIDTH, Spot, Taxi, collision};
use macroquad::math::{Vec2, vec2};

/// In pixels.
pub const SPACING: f32 = 5.0;
pub const ACROSS: usize = ((SCREEN_WIDTH - Taxi::SIZE.x) / SPACING) as usize + 1;
pub const DOWN: usize = ((SCREEN_HEIGHT - Taxi::SIZE.y) / SPACING) as usize + 1;
pub const CHART_POINTS: usize = ACROSS * DOWN;

/// What a taxi meets at one place. A set of doors is one bit for each kind.
#[derive(Clone, Copy, Default)]
pub struct ChartPoint {
    pub in_rock: bool,
    /// The doors that must be open for the taxi to be here.
    pub in_doors: u8,
    /// On a mine, or too near to something for a careful pilot. A flight may still squeeze
    /// between two such places, so they are dear, not forbidden.
    pub dangerous: bool,
    /// How many pixels each pixel flown here counts as.
    pub toll: f32,
    /// Of wind and wells, in pixels per second squared.
    pub pull: Vec2,
    /// The doors whose switch the taxi touches here.
    pub opens: u8,
    /// The doors whose switch it might touch between here and the next place.
    pub may_open: u8,
    /// Which of the level's teleporter ends takes it from here.
    pub teleporter: Option<u8>,
    /// Which of the level's lasers crosses it.
    pub laser: Option<u8>,
}

impl ChartPoint {
    pub fn survey(level: &Level, style: Style, index: usize) -> ChartPoint {
        let taxi = Taxi::at(position_of(index), false);
        let mut place = ChartPoint { pull: parts::pull(level, &taxi), ..ChartPoint::default() };

        let (columns, rows) = collision::cells_under(taxi.hitbox());
        for spot in rows.flat_map(|row| columns.clone().map(move |column| Spot { column, row })) {
            match level.grid[spot] {
                Cell::Door(number) => place.in_doors |= 1 << number,
                _ => place.in_rock |= level.is_solid(spot, Doors::SHUT),
            }
        }
        for switch in &level.parts.switches {
            let wider = Circle { radius: switch.circle.radius + SPACING, ..switch.circle };
            place.opens |= u8::from(taxi.touches(switch.circle)) << switch.number;
            place.may_open |= u8::from(taxi.touches(wider)) << switch.number;
        }
        let ends = &level.parts.teleporters;
        let end = ends.iter().position(|end| within_reach(&taxi, end.here.centre()));
        place.teleporter = end.map(|end| end as u8);

        let beams = &level.parts.beams;
        let margin = if style == Style::Fast { 0.0 } else { careful::MARGIN };
        let beam = beams.iter().position(|beam| careful::is_near_beam(&taxi, beam, margin));
        place.laser = beam.map(|beam| beam as u8);

        let is_clear = |margin| careful::is_clear(level, Doors::OPEN, &taxi, margin);
        place.dangerous = !is_clear(margin);
        place.toll = match style {
            _ if place.dangerous => 12.0,
            Style::Careful if !is_clear(careful::COMFORTABLE_MARGIN) => 1.4,
            _ => 1.0,
        };
        place
    }

    pub fn is_free(&self, open: u8) -> bool {
        !self.in_rock && self.in_doors & !open == 0
    }
}

pub fn position_of(index: usize) -> Vec2 {
    vec2((index % ACROSS) as f32, (index / ACROSS) as f32) * SPACING
}

/// The nearest place, unless that is off the screen.
pub fn index_of(position: Vec2) -> Option<usize> {
    let mesh = position * (1.0 / SPACING) + 0.5;
    let (across, down) = (mesh.x as i32 as usize, mesh.y as i32 as usize);
    (mesh.min_element() >= 0.0 && across < ACROSS && down < DOWN).then(|| down * ACROSS + across)
}

/// The open doors, one bit for each kind.
pub fn open_set(doors: Doors) -> u8 {
    (0..parts::doors::KINDS as u8).map(|kind| u8::from(doors.is_open(kind)) << kind).sum()
}
