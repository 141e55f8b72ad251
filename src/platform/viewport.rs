//! Where the 640x480 playfield sits in a window of any size.

use macroquad::math::{Rect, Vec2, vec2};

/// The game's own screen, in game pixels.
pub const PLAYFIELD: Rect = Rect { x: 0.0, y: 0.0, w: 640.0, h: 480.0 };
/// How far we draw beside the playfield, at most. It keeps the picture of a very thin window
/// within the texture size that every graphics card allows.
const MAX_MARGIN_PX: f32 = 700.0;
/// The part of the spare height that is left above the playfield on a touch screen.
/// The thumbs need the rest.
const TOUCH_HEADROOM: f32 = 0.3;

/// Converts between the window's pixels and the game's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size, in its own pixels.
    pub window: Vec2,
    /// Window pixels to a game pixel.
    pub scale: f32,
    /// Game pixels to a point: the unit that is about equally large on every screen.
    pub point: f32,
    /// The playfield's top-left corner in the window.
    origin: Vec2,
}

impl Viewport {
    /// The largest playfield that fits a `window` with `density` pixels to a point.
    pub fn new(window: Vec2, density: f32, for_touch: bool) -> Viewport {
        let window = window.max(Vec2::ONE);
        let scale = (window / PLAYFIELD.size()).min_element();
        let spare = window - PLAYFIELD.size() * scale;
        let share = vec2(0.5, if for_touch { TOUCH_HEADROOM } else { 0.5 });
        Viewport { window, scale, point: density / scale, origin: (spare * share).round() }
    }

    pub fn to_game(self, in_window: Vec2) -> Vec2 {
        (in_window - self.origin) / self.scale
    }

    pub fn to_window(self, area: Rect) -> Rect {
        let corner = self.origin + area.point() * self.scale;
        Rect::new(corner.x, corner.y, area.w * self.scale, area.h * self.scale)
    }

    /// The playfield and the bars around it, in whole game pixels.
    pub fn whole_window(self) -> Rect {
        let margin = Vec2::splat(MAX_MARGIN_PX);
        let from = self.to_game(Vec2::ZERO).floor().max(-margin);
        let to = self.to_game(self.window).ceil().min(PLAYFIELD.size() + margin);
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_window_gets_equal_bars() {
        let viewport = Viewport::new(vec2(1600.0, 960.0), 1.0, false);
        assert_eq!(viewport.to_window(PLAYFIELD), Rect::new(160.0, 0.0, 1280.0, 960.0));
        assert_eq!(viewport.to_game(vec2(800.0, 480.0)), PLAYFIELD.center());
        assert_eq!(viewport.whole_window(), Rect::new(-80.0, 0.0, 800.0, 480.0));
    }

    #[test]
    fn an_absurd_window_still_has_a_picture_of_sensible_size() {
        for window in [Vec2::ZERO, vec2(1.0, 5000.0), vec2(5000.0, 1.0)] {
            let size = Viewport::new(window, 1.0, true).whole_window().size();
            assert!(size.min_element() >= 480.0 && size.max_element() <= 2048.0, "{size}");
        }
    }
}
