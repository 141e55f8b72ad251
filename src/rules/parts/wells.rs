//! Gravity wells: they pull harder the nearer the taxi comes, and their cores are deadly.

use crate::rules::{Cell, Circle, Grid, Level, Spot};
use macroquad::math::Vec2;

/// In pixels.
pub const CORE_RADIUS: f32 = 8.0;
/// How far the pull is felt, in pixels.
pub const RANGE: f32 = 120.0;

pub fn find(grid: &Grid) -> Vec<Circle> {
    let core = |spot: &Spot| Circle { centre: spot.centre(), radius: CORE_RADIUS };
    grid.find(Cell::Well).iter().map(core).collect()
}

/// The pull fades evenly to nothing at `RANGE`. Real gravity, with its inverse square, would be
/// too faint to feel from afar and too sudden to answer close up.
pub fn pull(level: &Level, centre: Vec2) -> Vec2 {
    let mut total = Vec2::ZERO;
    for well in &level.parts.wells {
        let towards = well.centre - centre;
        let distance = towards.length();
        if 0.0 < distance && distance < RANGE {
            total += towards / distance * level.settings.well_pull * (1.0 - distance / RANGE);
        }
    }
    total
}
