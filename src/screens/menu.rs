//! Buttons, and moving among them with keys, a gamepad, the mouse or a finger.

use super::Command;
use crate::controls::{Action, Controls};
use crate::draw::{self, Align, Canvas, font::LINE_HEIGHT, palette};
use crate::game::Game;
use crate::rules::{SCREEN_HEIGHT, SCREEN_WIDTH, Theme};
use crate::sound::Sound;
use crate::text::{Phrase, menus::BACK};
use macroquad::math::{Rect, Vec2, vec2};

pub const SCREEN: Rect = Rect::new(0.0, 0.0, SCREEN_WIDTH, SCREEN_HEIGHT);
/// Between buttons, in pixels.
pub const GAP: f32 = 6.0;
/// Where a full-screen menu has its heading.
pub const HEADING: Rect = Rect::new(80.0, 22.0, 480.0, 30.0);

pub struct Button {
    pub area: Rect,
    pub text: String,
    pub command: Command,
    /// The screen draws it itself, and it only gets a frame when it has the focus.
    pub is_picture: bool,
}

impl Button {
    pub fn new(area: Rect, text: impl Into<String>, command: Command) -> Button {
        Button { area, text: text.into(), command, is_picture: false }
    }

    /// At the foot of a full-screen menu.
    pub fn back(game: &Game) -> Button {
        Button::new(Rect::new(230.0, 430.0, 180.0, 40.0), game.language().say(BACK), Command::Back)
    }
}

/// The place of button number `index`, in rows of `columns` buttons that are all like `first`.
pub fn slot(first: Rect, columns: usize, index: usize) -> Rect {
    first.offset(vec2((index % columns) as f32, (index / columns) as f32) * (first.size() + GAP))
}

/// Lays out a button for each choice whose flag is set.
pub fn grid(
    game: &Game,
    first: Rect,
    columns: usize,
    choices: &[(Phrase, Command, bool)],
) -> Vec<Button> {
    let mut buttons = Vec::new();
    for &(phrase, command, _) in choices.iter().filter(|choice| choice.2) {
        buttons.push(Button::new(
            slot(first, columns, buttons.len()),
            game.language().say(phrase),
            command,
        ));
    }
    buttons
}

/// Moves the focus, and returns the command of a button that was pressed.
pub fn update(game: &mut Game, buttons: &[Button], controls: &Controls) -> Option<Command> {
    let before = game.focus.min(buttons.len().checked_sub(1)?);
    let mut focus = before;
    for (action, direction) in [
        (Action::Up, Vec2::NEG_Y),
        (Action::Down, Vec2::Y),
        (Action::Left, Vec2::NEG_X),
        (Action::Right, Vec2::X),
    ] {
        if controls.repeated.has(action) {
            focus = neighbour(buttons, focus, direction);
        }
    }
    if controls.repeated.has(Action::Next) {
        focus = (focus + 1) % buttons.len();
    } else if controls.repeated.has(Action::Previous) {
        focus = (focus + buttons.len() - 1) % buttons.len();
    }
    let pointer = controls.pointer;
    let pointed_at = buttons.iter().position(|button| button.area.contains(pointer.at));
    if pointer.moved || pointer.pressed {
        focus = pointed_at.unwrap_or(focus);
    }

    game.focus = focus;
    if focus != before {
        game.play(Sound::MenuMove);
    }
    let is_pressed = controls.pressed(Action::Confirm) || (pointer.pressed && pointed_at.is_some());
    is_pressed.then_some(buttons[focus].command)
}

/// The nearest button in a direction, favouring those straight ahead. Beyond the edge of the
/// screen, the search comes in again on the other side.
fn neighbour(buttons: &[Button], from: usize, direction: Vec2) -> usize {
    let here = buttons[from].area;
    let cost = |there: Rect| {
        let offset = there.center() - here.center();
        let gap = (offset.abs() - (here.size() + there.size()) / 2.0).max(Vec2::ZERO);
        let (ahead, aside) = (offset.dot(direction), gap.perp_dot(direction).abs());
        let way = if ahead > 0.0 { ahead } else { ahead + 4.0 * SCREEN_WIDTH };
        let is_that_way = gap.dot(direction) != 0.0;
        is_that_way.then_some((way + 4.0 * aside + offset.perp_dot(direction).abs() / 8.0) as u32)
    };
    let costs =
        buttons.iter().enumerate().filter_map(|(index, button)| Some((cost(button.area)?, index)));
    costs.min().map_or(from, |(_, index)| index)
}

pub fn draw(canvas: &mut Canvas, buttons: &[Button], focus: usize) {
    for (index, button) in buttons.iter().enumerate() {
        if !button.is_picture {
            canvas.button(button.area, &button.text, index == focus);
        } else if index == focus {
            for pixels in [0.0, -1.0, -2.0] {
                canvas.outline(draw::inset(button.area, pixels), palette::YELLOW);
            }
        }
    }
}

/// The background and the heading of a full-screen menu.
pub fn page(canvas: &mut Canvas, theme: Theme, heading: &str) {
    draw::backdrop(canvas, theme);
    dim(canvas);
    canvas.heading(heading, HEADING, palette::YELLOW);
}

pub fn dim(canvas: &mut Canvas) {
    canvas.rect(SCREEN, palette::faded(palette::INK, 0.5));
}

/// A notice along the top of the screen.
pub fn toast(canvas: &mut Canvas, text: &str) {
    let width = SCREEN_WIDTH - 20.0;
    let lines = canvas.wrap(text, width).len().min(3) as f32;
    let bar = Rect { h: lines * LINE_HEIGHT + 8.0, ..SCREEN };
    canvas.rect(bar, palette::YELLOW);
    canvas.label(text, Rect { x: 10.0, w: width, ..bar }, Align::Centre, palette::INK);
}
