//! What the editor can show, and the buttons that go with each.

use super::{Editor, Order, fields, picture::name_of};
use crate::controls::Device;
use crate::game::{Game, State};
use crate::platform::IS_WEB;
use crate::rules::{Cell, SCREEN_HEIGHT, Spot};
use crate::screens::menu::{self, Button, GAP};
use crate::screens::{Command, Screen};
use crate::text::{Phrase, editor::*, menus::BACK};
use macroquad::math::Rect;

/// In pixels.
pub const BAR_HEIGHT: f32 = 48.0;
/// How many rows of the grid the bar and its message lie over.
const ROWS_UNDER_BAR: usize = 4;
const PALETTE_COLUMNS: usize = 7;
const PALETTE: Rect = Rect::new(8.0, 60.0, 624.0, 364.0);
const FIRST_IN_MENU: Rect = Rect::new(127.0, 136.0, 190.0, 46.0);
const FOOT: Rect = Rect::new(230.0, 426.0, 180.0, 46.0);

pub enum View {
    Grid,
    /// The grid, with the keys moving along the tool bar.
    Bar,
    Palette,
    Menu,
    /// With the setting that the browser is asking for.
    Fields(Option<usize>),
    Entry(fields::Entry),
    /// Somebody else has changed what "Save" would replace.
    Conflict,
    /// The author wants to leave, but storage will not keep their work.
    Unkept,
}

impl View {
    pub fn name(&self) -> &'static str {
        match self {
            View::Grid => "grid",
            View::Bar => "bar",
            View::Palette => "palette",
            View::Menu => "menu",
            View::Fields(_) => "fields",
            View::Entry(_) => "entry",
            View::Conflict => "conflict",
            View::Unkept => "unkept",
        }
    }
}

/// Whether the bar hides `spot` when it is at the top.
pub fn is_under_bar(spot: Spot) -> bool {
    spot.row < ROWS_UNDER_BAR
}

/// The button that ends a test flight. It shows while the taxi waits, and not in mid-air.
pub fn way_back(game: &Game) -> Option<Button> {
    let is_waiting = matches!(game.screen, Screen::Play) && game.state == State::Ready;
    let phrase = match game.controls.device {
        Device::Keyboard => TO_EDITOR_BY_KEY,
        _ => TO_EDITOR,
    };
    let y = if game.attempt.taxi.centre().y < SCREEN_HEIGHT / 2.0 { 412.0 } else { 24.0 };
    let area = Rect::new(220.0, y, 200.0, 44.0);
    (is_waiting && super::is_on_trial(game))
        .then(|| Button::new(area, game.language().say(phrase), Command::EditThis))
}

impl Editor {
    pub fn buttons(&self, game: &Game) -> Vec<Button> {
        let language = game.language();
        let back = Order::Back.button(FOOT, language.say(BACK));
        let list = |first, columns, choices: &[(Phrase, Order)]| {
            let mut buttons = Vec::new();
            for &(phrase, order) in choices {
                let area = menu::slot(first, columns, buttons.len());
                buttons.push(order.button(area, language.say(phrase)));
            }
            buttons
        };
        let question = |choices| list(Rect::new(127.0, 256.0, 386.0, 46.0), 1, choices);
        match &self.view {
            // The bar steps aside during a stroke.
            View::Grid if self.brush.stroke.is_some() => Vec::new(),
            View::Grid | View::Bar => self.bar(game),
            View::Palette => {
                let mut buttons = Vec::new();
                for (place, cell) in Cell::all().enumerate() {
                    let name = name_of(cell, language);
                    let button = Order::Pick(cell).button(palette_area(place), &name);
                    buttons.push(Button { is_picture: true, ..button });
                }
                buttons.push(back);
                buttons
            }
            View::Fields(_) => {
                let mut buttons = Vec::new();
                for field in fields::all() {
                    buttons.push(fields::button(buttons.len(), field, language));
                }
                buttons.push(back);
                if self.document.draft.settings().is_err() {
                    buttons.push(
                        Order::Mend.button(Rect { x: 416.0, w: 213.0, ..FOOT }, language.say(MEND)),
                    );
                }
                buttons
            }
            View::Menu => {
                let choices = [
                    (GO_ON_PAINTING, Order::Back),
                    (NAME_AND_SETTINGS, Order::ShowFields),
                    (SAVE, Order::Save),
                    (if IS_WEB { COPY_LINK } else { COPY_CODE }, Order::Share),
                    if IS_WEB { (DOWNLOAD, Order::Download) } else { (SAVE_COPY, Order::SaveCopy) },
                    (CLEAR, Order::Clear),
                    (NEW_LEVEL, Order::New),
                    (LEAVE, Order::Leave),
                ];
                list(FIRST_IN_MENU, 2, &choices)
            }
            View::Entry(entry) => {
                let choices = [
                    (OK, Order::Enter),
                    (CANCEL, Order::Back),
                    (LESS, Order::Step(-1)),
                    (MORE, Order::Step(1)),
                ];
                let count = if entry.range().is_some() { 4 } else { 2 };
                list(Rect { y: 300.0, ..FIRST_IN_MENU }, 2, &choices[..count])
            }
            View::Conflict => question(&[
                (CANCEL, Order::Back),
                (SAVE_COPY, Order::SaveCopy),
                (OVERWRITE, Order::Overwrite),
            ]),
            View::Unkept => question(&[(CANCEL, Order::Back), (LEAVE_ANYWAY, Order::LeaveAnyway)]),
        }
    }

    fn bar(&self, game: &Game) -> Vec<Button> {
        let (brush, language) = (&self.brush, game.language());
        let tools = [
            (92.0, CHOOSE_CELL, Order::ShowPalette),
            (70.0, if brush.draws_boxes { BOXES } else { PEN }, Order::SwitchShape),
            (66.0, if brush.erases { ERASER_ON } else { ERASER_OFF }, Order::SwitchEraser),
            (80.0, UNDO, Order::Undo),
            (60.0, REDO, Order::Redo),
            (64.0, FLY, Order::Fly),
            (82.0, if self.proof.is_searching() { CANCEL } else { PROVE }, Order::Prove),
            (58.0, MENU, Order::ShowMenu),
            (48.0, if self.bar_is_low { BAR_UP } else { BAR_DOWN }, Order::MoveBar),
        ];
        let y = if self.bar_is_low { SCREEN_HEIGHT - BAR_HEIGHT } else { 0.0 };
        let (mut x, mut buttons) = (2.0, Vec::new());
        for (width, phrase, order) in tools {
            let area = Rect::new(x, y + 2.0, width, BAR_HEIGHT - 3.0);
            buttons.push(order.button(area, language.say(phrase)));
            x += width + 2.0;
        }
        buttons
    }
}

/// The rows get flatter as cells are added, so the palette always fits.
pub fn palette_area(place: usize) -> Rect {
    let rows = Cell::all().count().div_ceil(PALETTE_COLUMNS) as f32;
    let (w, h) = ((PALETTE.w + GAP) / PALETTE_COLUMNS as f32, (PALETTE.h / rows).floor());
    menu::slot(Rect { w: w - GAP, h: h - GAP, ..PALETTE }, PALETTE_COLUMNS, place)
}
