//! The panels and buttons that menus are made of.

use macroquad::prelude::{BLACK, Color, Rect};

use super::canvas::Canvas;
use super::font::Align;
use super::palette::{EDGE, INK, ORANGE, PANEL, TEXT, YELLOW, faded};

const CHEQUER_PX: f32 = 3.0;
const BUTTON_PADDING_PX: f32 = 4.0;

/// `rect`, smaller by `pixels` on every side.
pub fn inset(rect: Rect, pixels: f32) -> Rect {
    Rect::new(rect.x + pixels, rect.y + pixels, rect.w - 2.0 * pixels, rect.h - 2.0 * pixels)
}

impl Canvas {
    /// A filled rectangle without its four corner pixels, which reads as rounded.
    pub(crate) fn plate(&mut self, rect: Rect, color: Color) {
        let Rect { x, y, w, h } = rect;
        self.rect(Rect::new(x + 1.0, y, w - 2.0, 1.0), color);
        self.rect(Rect::new(x, y + 1.0, w, h - 2.0), color);
        self.rect(Rect::new(x + 1.0, y + h - 1.0, w - 2.0, 1.0), color);
    }

    /// A menu's background, trimmed like a cab. The trim takes the top 8 pixels.
    pub(crate) fn panel(&mut self, rect: Rect) {
        let (edge, fill) = if self.high_contrast { (TEXT, BLACK) } else { (EDGE, PANEL) };
        self.plate(Rect { y: rect.y + 2.0, ..inset(rect, -2.0) }, faded(INK, 0.6));
        self.plate(rect, edge);
        self.plate(inset(rect, 1.0), fill);
        self.plate(Rect { h: 2.0 * CHEQUER_PX + 2.0, ..rect }, YELLOW);
        for square in 1..12 {
            let across = square as f32 * CHEQUER_PX;
            let y = rect.y + 1.0 + (square % 2) as f32 * CHEQUER_PX;
            for x in [rect.x + across, rect.right() - across - CHEQUER_PX] {
                if across + CHEQUER_PX < rect.w / 2.0 {
                    self.rect(Rect::new(x, y, CHEQUER_PX, CHEQUER_PX), INK);
                }
            }
        }
    }

    /// The focused button is light with dark text, so that it stands out without its colour.
    pub(crate) fn button(&mut self, rect: Rect, text: &str, focused: bool) {
        let (edge, fill, ink) = match (focused, self.high_contrast) {
            (true, _) => (ORANGE, YELLOW, INK),
            (false, true) => (TEXT, BLACK, TEXT),
            (false, false) => (EDGE, PANEL, TEXT),
        };
        self.plate(rect, edge);
        self.plate(Rect { h: rect.h - 3.0, ..inset(rect, 1.0) }, fill);
        let words = Rect { y: rect.y, h: rect.h, ..inset(rect, BUTTON_PADDING_PX) };
        self.label(text, words, Align::Centre, ink);
    }
}
