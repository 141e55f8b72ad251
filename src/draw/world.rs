//! A level in flight, drawn from back to front.

use macroquad::prelude::{Vec2, vec2};

use super::animation::AnimationTime;
use super::canvas::Canvas;
use super::effects::Effects;
use super::scenery::SceneryCache;
use super::{backdrop, edge, movers, parts, stops, taxi};
use crate::rules::{Attempt, Level, Taxi};

/// Where and how to draw a taxi.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TaxiPose {
    /// Its top-left corner, somewhere between where the last two ticks left it.
    pub position: Vec2,
    pub faces_left: bool,
}

impl TaxiPose {
    pub fn centre(self) -> Vec2 {
        self.position + Taxi::SIZE / 2.0
    }

    /// Where a speech bubble over it points.
    pub fn roof(self) -> Vec2 {
        self.position + vec2(Taxi::SIZE.x / 2.0, -2.0)
    }
}

/// All that a picture of a flight is made from.
pub struct Scene<'a> {
    pub level: &'a Level,
    pub scenery: &'a SceneryCache,
    pub attempt: &'a Attempt,
    pub taxi: TaxiPose,
    /// How far the picture is from the previous tick (0) to `attempt.tick` (1).
    pub interpolation: f32,
    pub ghosts: Vec<(taxi::Ghost, TaxiPose)>,
    pub effects: &'a Effects,
    /// Runs animations, and nothing else.
    pub seconds: f32,
}

/// Whatever is drawn later covers what was drawn earlier, so the order is the depth.
pub fn world(canvas: &mut Canvas, scene: &Scene) {
    let Scene { level, effects, .. } = scene;
    let time = AnimationTime::new(canvas, scene.seconds);
    let scenery = scene.scenery.get(canvas, level); // all that looks the same in every frame

    canvas.repeat(&scenery.backdrop);
    backdrop::twinkle(canvas, level.about.theme, time);
    let backdrop_quads = canvas.quads().len();

    canvas.repeat(&scenery.background); // back walls and tracks: none in a plain level
    movers::draw(canvas, scene, &scenery.movers); // lifts and springs: none either
    canvas.repeat(&scenery.blocks); // the grid blit
    edge::draw(canvas, scene); // the deadly border
    stops::draw(canvas, scene, time); // the guest and the goal
    parts::draw(canvas, scene, &scenery.animated, time); // mines, doors: none in a plain level
    taxi::ghosts(canvas, scene);
    taxi::draw(canvas, scene, time);
    effects.particles.draw(canvas); // dust and debris
    effects.remarks.draw(canvas, scene, time); // speech bubbles

    effects.shake(canvas, backdrop_quads); // a crash shakes all but the sky
}
