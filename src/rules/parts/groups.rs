//! Groups: the letters `n` to `u` are painted blocks, and a line such as `n: up 6, down 6` says how
//! they move. It can also make them another kind of cell, with settings of their own.

use super::motion::Path;
use crate::rules::{Cell, Grid, Settings};

/// What a level says about one of the letters.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// `Cell::Group`.
    pub letter: Cell,
    /// What its cells are. Painted blocks, unless its line begins with another cell.
    pub cell: Cell,
    /// The level's, with the group's own in their place.
    pub settings: Settings,
    pub path: Path,
    /// Ticks for one turn round the nearest axle, anticlockwise if negative. 0 does not turn.
    pub turn: i32,
    /// The switch that starts its blocks, or stops its beams.
    pub switch: Option<u8>,
}

impl Group {
    pub fn moves(&self) -> bool {
        self.turn != 0 || self.path != Path::default()
    }
}

impl Settings {
    pub fn group(&self, letter: Cell) -> Option<&Group> {
        self.groups.iter().find(|group| group.letter == letter)
    }

    /// The settings that hold for a cell of the level's text.
    pub fn of(&self, written: Cell) -> &Settings {
        self.group(written).map_or(self, |group| &group.settings)
    }
}

/// The grid with each letter replaced by what it stands for.
pub fn resolve(written: &Grid, settings: &Settings) -> Grid {
    Grid::from_fn(&|spot| settings.group(written[spot]).map_or(written[spot], |group| group.cell))
}

/// The blocks of `grid`, and only those other cells that belong to `group`. With `None`, to none.
pub fn layer(grid: &Grid, written: &Grid, group: Option<&Group>) -> Grid {
    let belongs = |spot| match group {
        Some(group) => written[spot] == group.letter,
        None => !matches!(written[spot], Cell::Group(_)),
    };
    Grid::from_fn(&|spot| {
        if belongs(spot) || grid[spot].is_solid() { grid[spot] } else { Cell::Empty }
    })
}
