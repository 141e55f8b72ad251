//! Choosing keys.

use super::menu::{self, Button};
use super::{Command, Screen};
use crate::bindings::{Bindings, Conflict};
use crate::controls::{Action, Controls};
use crate::draw::{Align, Canvas, palette};
use crate::game::Game;
use crate::sound::Sound;
use crate::text::{Phrase, menus::*};
use macroquad::math::Rect;

const FIRST: Rect = Rect::new(27.0, 110.0, 290.0, 46.0);

pub fn buttons(game: &Game, awaited: Option<Action>) -> Vec<Button> {
    let language = game.language();
    let mut buttons = Vec::new();
    for action in Bindings::ACTIONS {
        let key = if awaited == Some(action) {
            language.say(PRESS_A_KEY)
        } else {
            game.progress.bindings().key(action)
        };
        let text = format!("{}: {key}", language.say(name_of(action)));
        buttons.push(Button::new(
            menu::slot(FIRST, 2, buttons.len()),
            text,
            Command::Rebind(action),
        ));
    }
    buttons.push(Button::new(
        menu::slot(FIRST, 2, buttons.len()),
        language.say(RESET_KEYS),
        Command::ResetKeys,
    ));
    buttons.push(Button::back(game));
    buttons
}

pub fn await_key(game: &mut Game, action: Action, controls: &Controls) {
    if controls.pressed(Action::Back) || controls.pointer.pressed {
        game.screen = Screen::Keys(None);
    } else if let Some(key) = controls.key {
        let (language, mut bindings) = (game.language(), game.progress.bindings());
        let refusal = match bindings.bind(action, key) {
            Ok(()) => {
                game.progress.rebind(bindings);
                (game.screen, game.notice) = (Screen::Keys(None), None);
                return game.play(Sound::MenuPick);
            }
            Err(Conflict::Taken(other)) => {
                language.fill(KEY_TAKEN, &[&key, &language.say(name_of(other))])
            }
            Err(Conflict::Reserved) => language.say(KEY_RESERVED).to_owned(),
        };
        game.tell(refusal);
        game.play(Sound::Refuse);
    }
}

pub fn draw(game: &Game, canvas: &mut Canvas) {
    let language = game.language();
    menu::page(canvas, game.level.about.theme, language.say(CHANGE_KEYS));
    canvas.label(
        language.say(ABOUT_KEYS),
        Rect::new(24.0, 330.0, 592.0, 36.0),
        Align::Centre,
        palette::TEXT,
    );
}

fn name_of(action: Action) -> Phrase {
    match action {
        Action::Up => THRUST_UP,
        Action::Down => THRUST_DOWN,
        Action::Left => THRUST_LEFT,
        Action::Right => THRUST_RIGHT,
        Action::Retry => RETRY,
        Action::Pause => HOLD,
        _ => MUTE,
    }
}
