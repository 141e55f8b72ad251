//! A level's card, as the level select and "My levels" show it.

use super::Page;
use crate::draw::font::{self, LINE_HEIGHT};
use crate::draw::{self, Canvas, Sprite, inset, palette};
use crate::rules::{Grid, Theme};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

pub struct Card {
    pub name: String,
    /// `None` for a level that cannot be read.
    pub preview: Option<(Grid, Theme)>,
    /// A few words over the preview, if it is not empty.
    pub badge: String,
    /// Up to two lines below the name.
    pub notes: Vec<(String, Color)>,
    /// Frames of `Sprite::Medal`: one before the notes, and one after them.
    pub medals: [Option<usize>; 2],
}

impl Card {
    /// In pixels.
    pub const SIZE: Vec2 = vec2(142.0, 160.0);

    /// On a small screen, the picture is beside the words.
    pub fn size(page: &Page) -> Vec2 {
        if page.is_small { vec2(370.0, 62.0) } else { Card::SIZE }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.plate(area, palette::PANEL);
        let is_flat = area.h < Card::SIZE.y;
        let mut room = inset(area, if is_flat { 5.0 } else { 7.0 });
        let mut picture = Rect { h: (room.w * 3.0 / 4.0).floor(), ..room };
        let mut at = vec2(room.x, picture.bottom() + 4.0);
        if is_flat {
            picture = Rect { w: (room.h * 4.0 / 3.0).floor(), ..room };
            at = vec2(picture.right() + 8.0, room.y + 3.0);
            (room.x, room.w) = (at.x, room.right() - at.x);
        }
        if let Some((grid, theme)) = &self.preview {
            draw::preview(canvas, grid, *theme, picture);
        }
        if !self.badge.is_empty() {
            let badge = Rect { w: font::text_width(&self.badge) + 6.0, h: LINE_HEIGHT, ..picture };
            let below_name = vec2(room.right() - badge.w, room.bottom() - badge.h);
            let badge =
                if is_flat { Rect { x: below_name.x, y: below_name.y, ..badge } } else { badge };
            canvas.rect(badge, palette::faded(palette::INK, 0.75));
            canvas.text(&self.badge, badge.point() + vec2(3.0, 0.0), palette::YELLOW);
        }
        canvas.text(&font::shorten(&self.name, room.w + 4.0), at, palette::TEXT);

        at.y += LINE_HEIGHT + 4.0;
        let medal_width = Sprite::Medal.size().x;
        if let Some(frame) = self.medals[1] {
            canvas.sprite(Sprite::Medal, frame, vec2(room.right() - medal_width, at.y + 4.0));
        }
        if let Some(frame) = self.medals[0] {
            canvas.sprite(Sprite::Medal, frame, at + vec2(0.0, 4.0));
            at.x += medal_width + 6.0;
        }
        at.y += (2.0 - self.notes.len() as f32) * LINE_HEIGHT / 2.0;
        for (note, color) in &self.notes {
            canvas.text(&font::shorten(note, room.right() + 4.0 - at.x), at, *color);
            at.y += LINE_HEIGHT;
        }
    }
}
