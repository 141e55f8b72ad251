//! Wind: an arrow cell pushes the taxi while the taxi's centre is in it.

use crate::rules::{Cell, Direction, Level, Spot};
use macroquad::math::Vec2;

pub fn push(level: &Level, centre: Vec2) -> Vec2 {
    let cell = Spot::at(centre).map(|spot| level.grid[spot]);
    let Some(Cell::Wind(direction)) = cell else { return Vec2::ZERO };
    unit(direction) * level.settings.wind
}

pub fn unit(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    }
}
