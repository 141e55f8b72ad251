//! Wind: an arrow cell pushes the taxi while the taxi's centre is in it.

use crate::rules::{Cell, Level, Spot};
use macroquad::math::Vec2;

pub fn push(level: &Level, centre: Vec2) -> Vec2 {
    let cell = Spot::at(centre).map(|spot| level.grid[spot]);
    let Some(Cell::Wind(direction)) = cell else { return Vec2::ZERO };
    direction.unit() * level.settings.wind
}
