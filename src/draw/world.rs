//! A level in flight, drawn from back to front.

use macroquad::prelude::Vec2;

use super::animation::AnimationTime;
use super::canvas::Canvas;
use super::effects::Effects;
use super::{backdrop, cells, edge, parts, stops, struts, taxi};
use crate::rules::{Attempt, Level, Taxi};

/// All that a picture of a flight is made from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub level: &'a Level,
    pub attempt: &'a Attempt,
    /// The taxi's top-left corner, somewhere between where the last two ticks left it.
    pub taxi_at: Vec2,
    /// How far the picture is from the previous tick (0) to `attempt.tick` (1).
    pub blend: f32,
    /// The top-left corner of the taxi being raced.
    pub ghost: Option<Vec2>,
    pub effects: &'a Effects,
    /// Runs animations, and nothing else.
    pub seconds: f32,
}

impl Scene<'_> {
    pub(super) fn taxi_centre(&self) -> Vec2 {
        self.taxi_at + Taxi::SIZE / 2.0
    }
}

/// Whatever is drawn later covers what was drawn earlier, so the order is the depth.
pub fn world(canvas: &mut Canvas, scene: &Scene) {
    let Scene { level, effects, .. } = scene;
    let time = AnimationTime::new(canvas, scene.seconds);

    backdrop::backdrop(canvas, level.about.theme);
    backdrop::twinkle(canvas, level.about.theme, time);
    let backdrop_quads = canvas.quads().len();

    struts::draw(canvas, &level.grid);
    cells::blocks(canvas, &level.grid, level.about.theme); // the grid blit
    edge::draw(canvas, scene); // the deadly border
    stops::draw(canvas, scene, time); // the guest and the goal
    parts::draw(canvas, scene, time); // mines, doors and so on: none in a plain level
    taxi::ghost(canvas, scene);
    taxi::draw(canvas, scene, time);
    effects.draw(canvas, time); // dust and debris

    effects.shake(canvas, backdrop_quads); // a crash shakes all but the sky
}
