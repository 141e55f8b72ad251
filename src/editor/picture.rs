//! Draws the editor: the grid with its marks, and whichever view lies over it.

use super::views::{self, BAR_HEIGHT, View};
use super::{Editor, fields};
use crate::controls::Device;
use crate::draw::{self, Align, Canvas, Sprite, font::LINE_HEIGHT, inset, palette::*};
use crate::formats::level_settings::SETTINGS;
use crate::game::Game;
use crate::rules::{BLOCK_SIZE, COLUMNS, Cell, SCREEN_HEIGHT, Spot};
use crate::screens::menu::{self, SCREEN};
use crate::text::{Language, editor::*};
use macroquad::prelude::{Color, Rect, vec2};

const PANEL_AREA: Rect = Rect::new(110.0, 56.0, 420.0, 368.0);

/// A cell's name. One that has none yet goes by its character.
pub fn name_of(cell: Cell, language: Language) -> String {
    let name = match cell {
        Cell::Empty => SPACE,
        Cell::Rock => ROCK,
        Cell::Start => TAXI,
        Cell::Guest => GUEST,
        Cell::Goal => GOAL,
        Cell::Steel => STEEL,
        Cell::Glass => GLASS,
        Cell::BackWall => BACK_WALL,
        Cell::Pad(_) => PAD,
        Cell::FuelPad => FUEL_PAD,
        Cell::Mine => MINE,
        Cell::Meteor => METEOR,
        Cell::Wind(_) => WIND,
        Cell::Well => WELL,
        Cell::Teleporter(_) => TELEPORTER,
        Cell::Switch(_) => SWITCH,
        Cell::Door(_) => DOOR,
        Cell::Laser(_) => LASER,
        #[allow(unreachable_patterns)] // so that a new kind of cell needs no change here
        _ => return cell.to_char().to_string(),
    };
    language.fill(name, &[&cell.to_char()])
}

/// Points out a cell by a heavy frame and a sign, so that it needs no colour to be seen.
pub fn mark(canvas: &mut Canvas, spot: Spot, sign: &str) {
    for (pixels, color) in [(-4.0, INK), (-3.0, BAD), (-2.0, BAD), (-1.0, TEXT)] {
        canvas.outline(inset(area_of(spot), pixels), color);
    }
    if !sign.is_empty() {
        canvas.bubble(sign, spot.corner() + vec2(BLOCK_SIZE / 2.0, -4.0), BAD);
    }
}

fn area_of(spot: Spot) -> Rect {
    Rect::new(0.0, 0.0, BLOCK_SIZE, BLOCK_SIZE).offset(spot.corner())
}

impl Editor {
    /// The first problem, or the autopilot's answer, or how to begin.
    pub(super) fn message(&self, game: &Game) -> (String, Color) {
        let language = game.language();
        if let Some(problem) = self.document.problems.first() {
            let (what, advice) = problem.explain(language);
            return (format!("✗ {what}\n{advice}"), ORANGE);
        }
        let level = self.document.level.as_ref();
        let answer = level.and_then(|level| self.proof.message(language, level));
        let help = match game.controls.device {
            Device::Keyboard => PAINT_BY_KEY,
            Device::Gamepad => PAINT_BY_PAD,
            Device::Touch => PAINT_BY_TOUCH,
        };
        match answer {
            Some(answer) => (answer, if self.proof.flight().is_some() { GOOD } else { TEXT }),
            None => (language.say(help).to_owned(), DIM),
        }
    }

    /// What a screen reader should say.
    pub fn announcement(&self, game: &Game) -> String {
        let button = self.buttons(game).into_iter().nth(game.focus).map(|button| button.text);
        let button = button.unwrap_or_default();
        let question = match self.view {
            View::Grid if self.proof.is_searching() => return String::new(), // it never holds still
            View::Grid => return self.message(game).0,
            View::Conflict => CHANGED_MEANWHILE,
            View::Unkept => WOULD_BE_LOST,
            _ => return button,
        };
        format!("{} {button}", game.language().say(question))
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let buttons = self.buttons(game);
        let is_on_grid = matches!(self.view, View::Grid | View::Bar);
        match self.view {
            View::Palette => self.draw_palette(canvas),
            View::Fields(_) => self.draw_fields(canvas),
            _ => self.draw_grid(canvas),
        }
        if is_on_grid {
            self.draw_bar(game, canvas);
        } else if !matches!(self.view, View::Palette | View::Fields(_)) {
            self.draw_panel(game, canvas);
        }
        menu::draw(canvas, &buttons, game.focus);
        match (&game.notice, buttons.first()) {
            (_, Some(first)) if is_on_grid => self.draw_brush_button(game, canvas, first.area),
            (Some(notice), _) if !is_on_grid => menu::toast(canvas, &notice.text),
            _ => {}
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let (document, brush) = (&self.document, &self.brush);
        draw::backdrop(canvas, document.theme);
        draw::grid(canvas, &document.draft.grid, document.theme);
        for line in 1..COLUMNS {
            let (at, color) = (line as f32 * BLOCK_SIZE, faded(TEXT, 0.07));
            canvas.rect(Rect { x: at, w: 1.0, ..SCREEN }, color);
            canvas.rect(Rect { y: at, h: 1.0, ..SCREEN }, color);
        }
        if let Some(level) = &document.level {
            canvas.sprite(Sprite::Taxi, 0, level.taxi_at_start().position);
        } else if let Some(start) = document.draft.grid.find(Cell::Start).first() {
            canvas.sprite(Sprite::Taxi, 0, start.corner());
        }
        self.proof.draw(canvas);
        for spot in document.problems.iter().filter_map(|problem| problem.spot()) {
            mark(canvas, spot, "!");
        }

        // A finger hides its cell, so a stroke lights up the whole row and column.
        let cursor = area_of(brush.cursor);
        if brush.stroke.is_some() {
            canvas.rect(Rect { x: cursor.x, w: cursor.w, ..SCREEN }, faded(YELLOW, 0.12));
            canvas.rect(Rect { y: cursor.y, h: cursor.h, ..SCREEN }, faded(YELLOW, 0.12));
        }
        for (pixels, color) in [(-2.0, INK), (-1.0, YELLOW), (0.0, YELLOW)] {
            canvas.outline(inset(cursor, pixels), color);
        }
    }

    /// The bar's background, and beside it the message, which can be painted through.
    fn draw_bar(&self, game: &Game, canvas: &mut Canvas) {
        let (text, color) = match &game.notice {
            Some(notice) => (notice.text.clone(), YELLOW),
            None => self.message(game),
        };
        let words = inset(SCREEN, 6.0);
        let height = canvas.wrap(&text, words.w).len().min(4) as f32 * LINE_HEIGHT + 4.0;
        let bar = if self.brush.stroke.is_some() { 0.0 } else { BAR_HEIGHT };
        // During a stroke the message takes the far side of the screen.
        let is_low = match self.brush.stroke {
            Some(_) => self.brush.cursor.corner().y < SCREEN_HEIGHT / 2.0,
            None => self.bar_is_low,
        };
        let top = if is_low { SCREEN_HEIGHT - bar - height } else { 0.0 };
        if bar == 0.0 && self.document.problems.is_empty() {
            return;
        }
        canvas.rect(Rect { y: top, h: bar + height, ..SCREEN }, faded(INK, 0.8));
        let y = if is_low { top } else { bar };
        canvas.label(&text, Rect { y, h: height, ..words }, Align::Centre, color);
    }

    /// The first button of the bar shows what the brush paints.
    fn draw_brush_button(&self, game: &Game, canvas: &mut Canvas, area: Rect) {
        canvas.button(area, "", false);
        self.draw_cell(canvas, self.brush.paint(), area);
        canvas.text("…", area.point() + vec2(area.w - 16.0, 4.0), DIM);
        if game.focus == 0 {
            canvas.outline(area, YELLOW);
            canvas.outline(inset(area, 1.0), YELLOW);
        }
    }

    /// Its picture and name, and in the corner the character that picks it.
    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, area: Rect) {
        let icon = area.center() - vec2(BLOCK_SIZE / 2.0, 19.0);
        draw::cell(canvas, self.document.theme, cell, icon);
        canvas.text(&cell.to_char().to_string(), area.point() + vec2(6.0, 4.0), YELLOW);
        let below = Rect { y: icon.y + BLOCK_SIZE + 2.0, h: LINE_HEIGHT, ..area };
        canvas.label(&name_of(cell, canvas.language), below, Align::Centre, TEXT);
    }

    fn draw_palette(&self, canvas: &mut Canvas) {
        menu::page(canvas, self.document.theme, canvas.language.say(CHOOSE_CELL));
        for (place, cell) in Cell::all().enumerate() {
            canvas.button(views::palette_area(place), "", false);
            self.draw_cell(canvas, cell, views::palette_area(place));
        }
    }

    fn draw_fields(&self, canvas: &mut Canvas) {
        menu::page(canvas, self.document.theme, canvas.language.say(NAME_AND_SETTINGS));
        for (place, field) in fields::all().enumerate() {
            let (area, key) = (fields::area(place), SETTINGS[field].key);
            let (upper, lower) = (inset(area, 7.0), inset(area, 7.0).offset(vec2(0.0, 16.0)));
            canvas.button(area, "", false);
            canvas.shortened(fields::title(field, canvas.language), upper, TEXT);
            let color = if self.document.draft.get(key).is_some() { YELLOW } else { DIM };
            canvas.shortened(&format!("{key}: {}", self.value_of(field)), lower, color);
        }
    }

    /// The menu and the questions: a heading, and a text above or below the buttons.
    fn draw_panel(&self, game: &Game, canvas: &mut Canvas) {
        let language = game.language();
        let row = |y, h| Rect::new(127.0, y, 386.0, h);
        menu::dim(canvas);
        canvas.panel(PANEL_AREA);
        let (heading, text) = match &self.view {
            View::Conflict => (SAVE, language.say(CHANGED_MEANWHILE).to_owned()),
            View::Unkept => (LEAVE, language.say(WOULD_BE_LOST).to_owned()),
            View::Entry(entry) => {
                canvas.plate(row(190.0, 96.0), if entry.is_fresh { EDGE } else { INK });
                let text = format!("{}_", entry.text);
                canvas.label(&text, inset(row(190.0, 96.0), 6.0), Align::Centre, YELLOW);
                (NAME_AND_SETTINGS, fields::question(entry.field, language))
            }
            _ => {
                let is_saved = self.keeper.is_saved(&self.document.text);
                let state = if is_saved { NO_CHANGES } else { NOT_SAVED_YET };
                canvas.label(language.say(state), row(106.0, 20.0), Align::Centre, DIM);
                if game.controls.device == Device::Keyboard {
                    canvas.label(language.say(SHORTCUTS), row(344.0, 72.0), Align::Centre, DIM);
                }
                (EDITOR, String::new())
            }
        };
        canvas.heading(language.say(heading), row(70.0, 32.0), YELLOW);
        let height = if matches!(self.view, View::Entry(_)) { 76.0 } else { 136.0 };
        canvas.label(&text, row(108.0, height), Align::Centre, TEXT);
    }
}
