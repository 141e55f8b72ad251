//! Text: a proportional bitmap font, and fitting words into boxes.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::atlas::{Atlas, Sprite};
use super::canvas::Canvas;

/// From one line of text to the next, in pixels.
pub const LINE_HEIGHT: f32 = 14.0;
const LETTER_GAP_PX: f32 = 1.0;
const SPACE_PX: f32 = 3.0;

/// `font.png` holds ASCII from the space on, then a box for unknown characters, then these.
const BEYOND_ASCII: &str = "ÄÖÜäöüßéèàçñ°²×·…←→↑↓✓✗★▶◀„";
const BOX_GLYPH: usize = 95;
const GLYPHS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Where each glyph is in the atlas, trimmed to its width.
pub struct Font([Rect; GLYPHS]);

impl Font {
    /// Widths are read from the picture, so a repainted font needs no table.
    pub fn measure(atlas: &Atlas) -> Font {
        Font(std::array::from_fn(|glyph| {
            let cell = atlas.frame(Sprite::Font, glyph);
            let (left, top) = (cell.x as usize, cell.y as usize);
            let has_ink =
                |x: &usize| (0..cell.h as usize).any(|y| atlas.is_painted(left + x, top + y));
            let last_column = (0..cell.w as usize).rfind(has_ink);
            Rect { w: last_column.map_or(SPACE_PX, |x| x as f32 + 1.0), ..cell }
        }))
    }

    fn glyph(&self, character: char) -> Rect {
        let plain = match character {
            '“' | '”' | '«' | '»' => '"',
            '‘' | '’' | '‚' => '\'',
            '–' | '—' | '−' => '-',
            '\u{a0}' | '\t' => ' ',
            other => other,
        };
        self.0[match plain {
            ' '..='~' => plain as usize - ' ' as usize,
            _ => BOX_GLYPH + BEYOND_ASCII.chars().position(|c| c == plain).map_or(0, |at| at + 1),
        }]
    }

    /// Splits off as much of `text` as fits `width`: whole words if it can, and never nothing.
    fn first_line<'a>(&self, text: &'a str, width: f32) -> (&'a str, &'a str) {
        let (mut used, mut last_space) = (0.0, 0);
        for (index, character) in text.char_indices() {
            match character {
                '\n' => return (&text[..index], &text[index + 1..]),
                ' ' => last_space = index,
                _ => {}
            }
            used += self.glyph(character).w;
            if used > width && index > 0 {
                let (line, rest) = text.split_at(if last_space > 0 { last_space } else { index });
                return (line.trim_end_matches(' '), rest.trim_start_matches(' '));
            }
            used += LETTER_GAP_PX;
        }
        (text, "")
    }
}

impl Canvas {
    /// One line, with the top-left corner of its line box `at`.
    pub(crate) fn text(&mut self, text: &str, at: Vec2, color: Color) {
        self.scaled_text(text, at, 1.0, color);
    }

    fn scaled_text(&mut self, text: &str, mut at: Vec2, scale: f32, color: Color) {
        for character in text.chars() {
            let glyph = self.font.glyph(character);
            if character != ' ' {
                self.push(Rect::new(at.x, at.y, glyph.w * scale, glyph.h * scale), glyph, color);
            }
            at.x += (glyph.w + LETTER_GAP_PX) * scale;
        }
    }

    #[cfg(test)]
    pub(crate) fn can_write(&self, text: &str) -> bool {
        text.chars().all(|c| c == '\n' || self.font.glyph(c) != self.font.0[BOX_GLYPH])
    }

    pub(crate) fn text_width(&self, text: &str) -> f32 {
        let width: f32 = text.chars().map(|c| self.font.glyph(c).w + LETTER_GAP_PX).sum();
        (width - LETTER_GAP_PX).max(0.0)
    }

    /// Breaks `text` into lines no wider than `width`, and at each `\n`.
    pub(crate) fn wrap<'a>(&self, mut text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let (line, rest) = self.font.first_line(text, width);
            lines.push(line);
            text = rest;
        }
        lines
    }

    /// Text wrapped into `area` and centred vertically. What does not fit ends in an ellipsis.
    pub(crate) fn label(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        let room = ((area.h / LINE_HEIGHT) as usize).max(1);
        let (mut lines, mut rest) = (0, text);
        while !rest.is_empty() && lines < room {
            rest = self.font.first_line(rest, area.w).1;
            lines += 1;
        }
        let is_cut = !rest.is_empty();
        #[cfg(test)]
        if is_cut {
            self.overflows.push(text.to_owned());
        }

        let mut y = area.y + (area.h - lines as f32 * LINE_HEIGHT) / 2.0;
        let mut rest = text;
        for number in 1..=lines {
            let ellipsis = if is_cut && number == lines { "…" } else { "" };
            let ellipsis_width =
                if ellipsis.is_empty() { 0.0 } else { self.text_width(ellipsis) + LETTER_GAP_PX };
            let line;
            (line, rest) = self.font.first_line(rest, area.w - ellipsis_width);
            let width = self.text_width(line);
            let spare = area.w - width - ellipsis_width;
            let x = match align {
                Align::Left => area.x,
                Align::Centre => area.x + (spare / 2.0).floor(),
                Align::Right => area.x + spare,
            };
            self.text(line, vec2(x, y), color);
            self.text(ellipsis, vec2(x + width + LETTER_GAP_PX, y), color);
            y += LINE_HEIGHT;
        }
    }

    /// One line that may be too long, such as a name: cut at any letter, with an ellipsis.
    pub(crate) fn shortened(&mut self, text: &str, area: Rect, color: Color) {
        if self.text_width(text) <= area.w {
            return self.text(text, area.point(), color);
        }
        let mut room = area.w - self.text_width("…");
        let mut at = area.point();
        for character in text.chars() {
            let advance = self.font.glyph(character).w + LETTER_GAP_PX;
            if advance > room {
                break;
            }
            self.text(character.encode_utf8(&mut [0; 4]), at, color);
            at.x += advance;
            room -= advance;
        }
        self.text("…", at, color);
    }

    /// One centred line at double size, or a [`label`](Canvas::label) if that is too wide.
    pub(crate) fn heading(&mut self, text: &str, area: Rect, color: Color) {
        let size = vec2(self.text_width(text), LINE_HEIGHT) * 2.0;
        if size.x > area.w {
            return self.label(text, area, Align::Centre, color);
        }
        self.scaled_text(text, (area.center() - size / 2.0).floor(), 2.0, color);
    }
}
