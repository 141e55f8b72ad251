//! Moving blocks and springs, with the tracks and spokes that show where they will go.

use macroquad::prelude::Vec2;

use super::atlas::Sprite;
use super::canvas::{Canvas, around};
use super::cells;
use super::palette::{DIM, INK, faded};
use super::widgets::Mark;
use super::world::Scene;
use crate::rules::parts::movers::{self, Mover};
use crate::rules::parts::{doors::Doors, motion::Motion};
use crate::rules::{Attempt, Cell, Hitbox, Level, Spot, TICKS_PER_SECOND, collision};

const TRACK_DOT_GAP_PX: f32 = 16.0;
const SPOKE_DOT_GAP_PX: f32 = 5.0;
const RIM_DOTS: u32 = 19;
/// A spring lights up while the taxi is this near.
const SPRING_FLASH_PX: f32 = 12.0;
/// A mover shows a warning for this long before it sets off too fast to be survived.
const WARNING_TICKS: i32 = TICKS_PER_SECOND as i32;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let movers = &scene.level.parts.movers;
    for mover in movers {
        track(canvas, scene.level, mover, offset(scene, mover));
    }
    for mover in movers {
        let offset = offset(scene, mover);
        cells_of(canvas, scene, mover, offset);
        if !mover.motion.is_still() {
            blocks_in_front(canvas, scene, mover.bounds.moved(offset));
        }
    }
}

fn cells_of(canvas: &mut Canvas, scene: &Scene, mover: &Mover, offset: Vec2) {
    let Scene { level, attempt, .. } = *scene;
    let is_warning = is_about_to_strike(level, attempt, mover);
    let is_near = attempt.taxi.hitbox().grown(SPRING_FLASH_PX).overlaps(mover.bounds.moved(offset));
    for &(spot, cell) in &mover.cells {
        let covers = |other| mover.has(other) && level.written[other].is_solid();
        let faces =
            cells::faces_without(|right, down| spot.offset(right, down).is_some_and(covers));
        cells::block(canvas, level.about.theme, (spot, cell), faces, offset);
        if cell == Cell::Spring && is_near {
            canvas.sprite(Sprite::Works, 1, spot.corner() + offset);
        } else if is_warning && cell != Cell::Spring {
            canvas.mark(Mark::Warning, spot.centre() + offset, INK);
        }
    }
}

/// A mover passes behind the blocks that stand still, so those in its `area` are drawn again.
fn blocks_in_front(canvas: &mut Canvas, scene: &Scene, area: Hitbox) {
    let (level, (columns, rows)) = (scene.level, collision::cells_under(area));
    for spot in rows.flat_map(|row| columns.clone().map(move |column| Spot { column, row })) {
        if level.is_solid(spot, scene.attempt.doors) {
            let faces = cells::bare_faces(&level.grid, spot);
            cells::block(canvas, level.about.theme, (spot, level.grid[spot]), faces, Vec2::ZERO);
        }
    }
}

/// Where a mover is between two ticks, like the taxi on it.
fn offset(scene: &Scene, mover: &Mover) -> Vec2 {
    mover.offset(scene.attempt, -1).lerp(mover.offset(scene.attempt, 0), scene.interpolation)
}

/// How far a stop has ridden from its place in the grid.
pub fn shift_of(scene: &Scene, stop: Spot) -> Vec2 {
    movers::under(&scene.level.parts.movers, stop).map_or(Vec2::ZERO, |mover| offset(scene, mover))
}

fn is_about_to_strike(level: &Level, attempt: &Attempt, mover: &Mover) -> bool {
    let speed = |later| {
        mover.offset(attempt, later).distance(mover.offset(attempt, later + 1))
            * TICKS_PER_SECOND as f32
    };
    speed(0) == 0.0 && speed(WARNING_TICKS) > level.settings.landing_speed + level.settings.bounce
}

/// Dots along the way of its middle, and from its axle to it.
pub fn track(canvas: &mut Canvas, level: &Level, mover: &Mover, offset: Vec2) {
    let color = faded(DIM, if canvas.high_contrast { 1.0 } else { 0.7 });
    let mut dots = |from: Vec2, along: Vec2, gap: f32| {
        let count = (along.length() / gap).ceil();
        for at in (0..count as usize).map(|dot| from + along * dot as f32 / count) {
            if Spot::at(at).is_some_and(|spot| !level.is_solid(spot, Doors::OPEN)) {
                canvas.rect(around(at, Vec2::splat(2.0)), color);
            }
        }
    };
    let middle = mover.bounds.centre();
    match mover.motion {
        Motion::Path { ref path, .. } => {
            let mut at = middle + path.start;
            for leg in &path.legs {
                dots(at, leg.by, TRACK_DOT_GAP_PX);
                at += leg.by;
            }
        }
        Motion::Turn { arm, ticks } if mover.cells.len() > 1 => {
            for age in (0..RIM_DOTS).map(|dot| ticks.unsigned_abs() * dot / RIM_DOTS) {
                dots(middle + mover.motion.offset(age), Vec2::X, 1.0);
            }
            dots(middle - arm, arm + offset, SPOKE_DOT_GAP_PX);
        }
        Motion::Turn { .. } => {}
    }
}
