//! A frame's picture as a plain list of rectangles cut from the atlas.
//!
//! The window draws the list in one go. Nothing here needs a graphics card, so tests can draw too.

use macroquad::prelude::{Color, Image, Rect, Vec2, WHITE, vec2};

use super::atlas::{Atlas, Sprite};
pub use crate::input::display::SCREEN;
use crate::input::display::{self, Display};
use crate::rules::{Grid, Theme};
use crate::text::Language;

/// Keeps a line to a point far off the screen from taking long.
const LONGEST_LINE_PX: f32 = 1024.0;

/// One rectangle of the atlas, drawn somewhere on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Where on the screen, in whole pixels.
    pub(crate) to: Rect,
    /// Which pixels of the atlas: from `x` to `x + w`, so a negative width mirrors them.
    pub(crate) from: Rect,
    /// Multiplies the atlas's colours.
    pub(crate) color: Color,
}

/// What the game draws on: 640x480 pixels, later things over earlier ones.
pub struct Canvas {
    pub(crate) language: Language,
    pub(crate) high_contrast: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) shows_ghosts: bool,
    /// Every text that had to be cut to fit its box.
    #[cfg(test)]
    pub(crate) overflows: Vec<String>,
    pub(super) atlas: Atlas,
    pub(crate) display: Display,
    /// Where the 640x480 picture shows in this frame.
    pub(crate) playfield: Rect,
    quads: Vec<Quad>,
    /// What a touch screen shows over and around that picture.
    interface: Vec<Quad>,
    is_on_interface: bool,
    /// What [`cached`](Canvas::cached) drew last: the grid, its theme and contrast, and the quads.
    cache: Option<(Grid, (Theme, bool), Vec<Quad>)>,
}

impl Canvas {
    pub(crate) fn new() -> Canvas {
        Canvas {
            language: Language::default(),
            high_contrast: false,
            reduced_motion: false,
            shows_ghosts: true,
            #[cfg(test)]
            overflows: Vec::new(),
            atlas: Atlas::pack(),
            display: Display::default(),
            playfield: SCREEN,
            quads: Vec::new(),
            interface: Vec::new(),
            is_on_interface: false,
            cache: None,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.quads.clear();
        self.interface.clear();
    }

    pub(crate) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub(crate) fn interface_quads(&self) -> &[Quad] {
        &self.interface
    }

    /// Draws in the interface's pixels. Only on a touch screen do they differ from the playfield's.
    pub(crate) fn on_interface(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let before = std::mem::replace(&mut self.is_on_interface, self.display.touch.is_some());
        draw(self);
        self.is_on_interface = before;
    }

    /// Repeats what `draw` drew for this grid before. It must depend on nothing that changes in play.
    pub(super) fn cached(&mut self, grid: &Grid, theme: Theme, draw: impl FnOnce(&mut Canvas)) {
        let look = (theme, self.high_contrast);
        match &self.cache {
            Some((old_grid, old_look, quads)) if (old_grid, *old_look) == (grid, look) => {
                self.quads.extend_from_slice(quads);
            }
            _ => {
                let first = self.quads.len();
                draw(self);
                self.cache = Some((grid.clone(), look, self.quads[first..].to_vec()));
            }
        }
    }

    /// Where a point of the playfield is on the interface.
    pub(super) fn to_interface(&self, point: Vec2) -> Vec2 {
        display::to_interface(self.playfield, point)
    }

    pub(crate) fn atlas_image(&self) -> &Image {
        &self.atlas.image
    }

    /// All drawing ends here. Pixel art blurs between pixels, so `to` is snapped to whole ones.
    pub(super) fn push(&mut self, to: Rect, from: Rect, color: Color) {
        let to = Rect::new(snap(to.x), snap(to.y), snap(to.w), snap(to.h));
        if to.w > 0.0 && to.h > 0.0 && color.a > 0.0 {
            let layer = if self.is_on_interface { &mut self.interface } else { &mut self.quads };
            layer.push(Quad { to, from, color });
        }
    }

    /// A frame at its own size, with its top-left corner `at`.
    pub(crate) fn sprite(&mut self, sprite: Sprite, frame: usize, at: Vec2) {
        let from = self.atlas.frame(sprite, frame);
        self.push(Rect { x: at.x, y: at.y, ..from }, from, WHITE);
    }

    /// A frame stretched over `to` and multiplied by `tint`.
    pub(crate) fn sprite_in(&mut self, sprite: Sprite, frame: usize, to: Rect, tint: Color) {
        self.push(to, self.atlas.frame(sprite, frame), tint);
    }

    /// A frame at its own size around `centre`, multiplied by `tint`.
    pub(crate) fn sprite_around(
        &mut self,
        sprite: Sprite,
        frame: usize,
        centre: Vec2,
        tint: Color,
    ) {
        let from = self.atlas.frame(sprite, frame);
        self.push(around(centre, from.size()), from, tint);
    }

    /// Like [`sprite`](Canvas::sprite), but a frame that continues the one before it, both in its
    /// sheet and on the screen, only widens that quad. A row of solid rock is two or three quads.
    pub(super) fn tile(&mut self, sprite: Sprite, frame: usize, at: Vec2) {
        let from = self.atlas.frame(sprite, frame);
        let continues = |rect: Rect, corner: Vec2| vec2(rect.right(), rect.y) == corner;
        match self.quads.last_mut().filter(|_| !self.is_on_interface) {
            Some(last) if continues(last.to, at) && continues(last.from, from.point()) => {
                last.to.w += from.w;
                last.from.w += from.w;
            }
            _ => self.push(Rect { x: at.x, y: at.y, ..from }, from, WHITE),
        }
    }

    /// Moves all that was drawn after the first `skip` quads.
    pub(super) fn shift(&mut self, skip: usize, by: Vec2) {
        for quad in self.quads.iter_mut().skip(skip) {
            quad.to = quad.to.offset(by);
        }
    }

    pub(crate) fn rect(&mut self, rect: Rect, color: Color) {
        self.push(rect, Atlas::WHITE, color);
    }

    /// A frame one pixel thick, just inside `rect`.
    pub(crate) fn outline(&mut self, rect: Rect, color: Color) {
        let Rect { x, y, w, h } = rect;
        self.rect(Rect::new(x, y, w, 1.0), color);
        self.rect(Rect::new(x, y + h - 1.0, w, 1.0), color);
        self.rect(Rect::new(x, y + 1.0, 1.0, h - 2.0), color);
        self.rect(Rect::new(x + w - 1.0, y + 1.0, 1.0, h - 2.0), color);
    }

    /// A line one pixel thick, as a staircase with one rectangle for each stair.
    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        let (from, to) = (vec2(snap(from.x), snap(from.y)), vec2(snap(to.x), snap(to.y)));
        let size = (to - from).abs() + 1.0;
        let stairs = size.min_element().min(LONGEST_LINE_PX);
        let corner = |stair: f32| (size * stair / stairs).floor();
        for stair in 0..stairs as usize {
            let (near, far) = (corner(stair as f32), corner(stair as f32 + 1.0));
            let x = if to.x < from.x { from.x + 1.0 - far.x } else { from.x + near.x };
            let y = if to.y < from.y { from.y + 1.0 - far.y } else { from.y + near.y };
            self.rect(Rect::new(x, y, far.x - near.x, far.y - near.y), color);
        }
    }

    /// A circle's outline: one quarter is worked out row by row, and mirrored for the others.
    pub(crate) fn circle(&mut self, centre: Vec2, radius: f32, color: Color) {
        let centre = vec2(snap(centre.x), snap(centre.y));
        let radius = snap(radius).min(LONGEST_LINE_PX);
        let half_width =
            |row: f32| snap((radius * radius - (row + 0.5) * (row + 0.5)).max(0.0).sqrt());
        let mut top = 0.0;
        for row in 0..radius as usize {
            let (outer, next) = (half_width(row as f32), half_width(row as f32 + 1.0));
            if next == outer {
                continue; // rows of the same width share a rectangle
            }
            let bottom = row as f32 + 1.0;
            for x in [next, -outer] {
                for y in [top, -bottom] {
                    self.rect(
                        Rect::new(centre.x + x, centre.y + y, outer - next, bottom - top),
                        color,
                    );
                }
            }
            top = bottom;
        }
    }
}

/// The rectangle of `size` whose middle is `centre`.
pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

/// `rect`, smaller by `pixels` on every side.
pub fn inset(rect: Rect, pixels: f32) -> Rect {
    around(rect.center(), rect.size() - 2.0 * pixels)
}

fn snap(pixels: f32) -> f32 {
    (pixels + 0.5).floor()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, Spot};

    #[test]
    fn the_cache_repeats_its_quads_until_the_grid_the_theme_or_the_contrast_changes() {
        let (mut canvas, mut grid) = (Canvas::new(), Grid::EMPTY);
        let mut width_drawn = |grid: &Grid, theme, high_contrast, w| {
            canvas.clear();
            canvas.high_contrast = high_contrast;
            canvas.rect(SCREEN, WHITE);
            canvas.cached(grid, theme, |canvas| canvas.rect(Rect { w, ..SCREEN }, WHITE));
            assert_eq!(canvas.quads().len(), 2);
            canvas.quads()[1].to.w
        };
        assert_eq!(width_drawn(&grid, Theme::Day, false, 1.0), 1.0);
        assert_eq!(width_drawn(&grid, Theme::Day, false, 2.0), 1.0);
        assert_eq!(width_drawn(&grid, Theme::Deep, false, 3.0), 3.0);
        assert_eq!(width_drawn(&grid, Theme::Deep, true, 4.0), 4.0);
        grid[Spot::default()] = Cell::Rock;
        assert_eq!(width_drawn(&grid, Theme::Deep, true, 5.0), 5.0);
    }
}
