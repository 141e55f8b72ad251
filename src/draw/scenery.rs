//! What looks the same in every frame of a level. It is drawn once, and then its quads are repeated.

use std::cell::OnceCell;

use super::canvas::{Canvas, Quad};
use super::{backdrop, cells, movers, parts, walls};
use crate::rules::{Level, Spot};

pub struct Scenery {
    pub backdrop: Vec<Quad>,
    /// Back walls, and what shows where movers, meteors and the wind go.
    pub background: Vec<Quad>,
    /// Each of the level's movers, at its place in the grid.
    pub movers: Vec<Vec<Quad>>,
    pub blocks: Vec<Quad>,
    /// The cells that `parts.rs` must look at in each frame.
    pub animated: Vec<Spot>,
}

/// One level's scenery, in normal and in high contrast. Each is made when it is first needed.
#[derive(Default)]
pub struct SceneryCache([OnceCell<Scenery>; 2]);

impl SceneryCache {
    pub fn get(&self, canvas: &mut Canvas, level: &Level) -> &Scenery {
        self.0[usize::from(canvas.high_contrast)].get_or_init(|| Scenery::new(canvas, level))
    }
}

impl Scenery {
    fn new(canvas: &mut Canvas, level: &Level) -> Scenery {
        let (grid, theme) = (&level.grid, level.about.theme);
        let body = |mover| canvas.record(|canvas| movers::body(canvas, level, mover));
        Scenery {
            movers: level.parts.movers.iter().map(body).collect(),
            backdrop: canvas.record(|canvas| backdrop(canvas, theme)),
            background: canvas.record(|canvas| {
                walls::draw(canvas, grid);
                movers::tracks(canvas, level);
                parts::lanes_and_currents(canvas, level);
            }),
            blocks: canvas.record(|canvas| cells::blocks(canvas, grid, theme)),
            animated: Spot::all().filter(|&spot| parts::is_animated(grid, spot)).collect(),
        }
    }
}
