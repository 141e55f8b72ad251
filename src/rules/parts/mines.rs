//! Mines: circles that hang still and must not be touched.

use crate::rules::{Cell, Circle, Grid, Spot};

/// In pixels.
pub const RADIUS: f32 = 8.0;

pub fn find(grid: &Grid) -> Vec<Circle> {
    let mine = |spot: &Spot| Circle { centre: spot.centre(), radius: RADIUS };
    grid.find(Cell::Mine).iter().map(mine).collect()
}
