//! Wind: an arrow cell pushes the taxi while the taxi's centre is in it.

use crate::rules::{Cell, Direction, Grid, Level, Spot};
use macroquad::math::Vec2;

pub fn is_in(grid: &Grid) -> bool {
    Spot::all().any(|spot| matches!(grid[spot], Cell::Wind(_)))
}

pub fn push(level: &Level, centre: Vec2) -> Vec2 {
    if !level.parts.has_wind {
        return Vec2::ZERO; // finding the cell would be a good part of the whole tick
    }
    match Spot::at(centre).map(|spot| level.grid[spot]) {
        Some(Cell::Wind(direction)) => unit(direction) * level.settings.wind,
        _ => Vec2::ZERO,
    }
}

pub fn unit(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    }
}
