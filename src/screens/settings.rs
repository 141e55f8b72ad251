//! The settings: speed and volumes on the left, switches on the right.

use super::Command;
use super::menu::{self, Button};
use crate::draw::{Align, Canvas, palette};
use crate::formats::save::Preference;
use crate::game::Game;
use crate::text::{Phrase, menus::*};
use macroquad::math::Rect;

const FIRST_LEFT: Rect = Rect::new(24.0, 70.0, 290.0, 46.0);
const FIRST_RIGHT: Rect = Rect { x: 326.0, ..FIRST_LEFT };
/// The width of the minus and plus buttons, in pixels.
const STEPPER_WIDTH: f32 = 56.0;

const AMOUNTS: [(Preference, Phrase); 4] = [
    (Preference::Speed, GAME_SPEED),
    (Preference::Music, MUSIC),
    (Preference::Effects, EFFECTS),
    (Preference::Voices, VOICES),
];
const SWITCHES: [(Preference, Phrase); 5] = [
    (Preference::Mute, MUTE),
    (Preference::Ghost, GHOST),
    (Preference::Path, FLIGHT_PATH),
    (Preference::ReducedMotion, REDUCED_MOTION),
    (Preference::HighContrast, HIGH_CONTRAST),
];

pub fn buttons(game: &Game) -> Vec<Button> {
    let language = game.language();
    let mut buttons = Vec::new();
    for (row, (choice, _)) in AMOUNTS.into_iter().enumerate() {
        let minus = Rect { w: STEPPER_WIDTH, ..menu::slot(FIRST_LEFT, 1, row) };
        let plus = Rect { x: FIRST_LEFT.right() - STEPPER_WIDTH, ..minus };
        buttons.push(Button::new(minus, "◀", Command::Change(choice, false)));
        buttons.push(Button::new(plus, "▶", Command::Change(choice, true)));
    }
    let rest = [(CHANGE_KEYS, Command::Keys, true), (FULLSCREEN, Command::Fullscreen, true)];
    buttons.extend(menu::grid(game, menu::slot(FIRST_LEFT, 1, AMOUNTS.len()), 1, &rest));

    let place = |row| menu::slot(FIRST_RIGHT, 1, row);
    buttons.push(Button::new(
        place(0),
        language.say(OTHER_LANGUAGE),
        Command::Change(Preference::German, true),
    ));
    for (row, (choice, name)) in (1..).zip(SWITCHES) {
        let state = language.say(if game.progress.is_on(choice) { ON } else { OFF });
        let text = format!("{}: {state}", language.say(name));
        buttons.push(Button::new(place(row), text, Command::Change(choice, true)));
    }
    buttons.push(Button::back(game));
    buttons
}

pub fn draw(game: &Game, canvas: &mut Canvas) {
    let language = game.language();
    menu::page(canvas, game.level.about.theme, language.say(SETTINGS));
    for (row, (choice, name)) in AMOUNTS.into_iter().enumerate() {
        let area = menu::slot(FIRST_LEFT, 1, row);
        canvas.plate(area, palette::PANEL);
        let text = format!("{}\n{} %", language.say(name), game.progress.get(choice));
        let between = Rect { x: area.x + STEPPER_WIDTH, w: area.w - 2.0 * STEPPER_WIDTH, ..area };
        canvas.label(&text, between, Align::Centre, palette::TEXT);
    }
    canvas.label(
        language.say(ABOUT_AIDS),
        Rect::new(24.0, 384.0, 592.0, 36.0),
        Align::Centre,
        palette::TEXT,
    );
}
