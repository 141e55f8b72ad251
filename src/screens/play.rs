//! What is shown over the level in flight: the HUD, the aids, and a message when one is due.

use super::Command;
use super::menu::Button;
use crate::controls::{Action, Controls, Device};
use crate::draw::{self, Canvas, font::LINE_HEIGHT, palette};
use crate::formats::save::Preference;
use crate::game::{Game, State, source::Place};
use crate::rules::{Crash, SCREEN_WIDTH};
use crate::text::menus::*;
use macroquad::math::{Rect, vec2};

/// After this many crashes the game offers to show how.
const CRASHES_BEFORE_HELP: u32 = 3;

pub fn draw(game: &Game, canvas: &mut Canvas) {
    draw_instruments(game, canvas);
    let message = message(game);
    if game.state == State::Flying && mistake_in_file(game).is_none() {
        // In flight, a box would hide the way.
        for (row, line) in message.lines().enumerate() {
            let centre = vec2(SCREEN_WIDTH / 2.0, 34.0 + row as f32 * LINE_HEIGHT);
            canvas.caption(line, centre, palette::YELLOW);
        }
    } else if !message.is_empty() {
        draw::banner(canvas, &game.scene(), &message);
    }
    if let Some(offer) = offer_of_help(game) {
        canvas.button(offer.area, &offer.text, false);
    }
}

pub fn draw_instruments(game: &Game, canvas: &mut Canvas) {
    let scene = game.scene();
    if game.progress.is_on(Preference::Path) && game.state == State::Flying {
        draw::path(canvas, &scene);
    }
    draw::hud(canvas, &scene, &game.level_name());
    if game.inspecting {
        draw::inspect(canvas, &scene);
    }
}

/// What the player needs to read now, if anything.
pub fn message(game: &Game) -> String {
    if let Some(mistake) = mistake_in_file(game) {
        return mistake.to_owned();
    }
    let language = game.language();
    let mut lines: Vec<String> = game.notice.iter().map(|notice| notice.text.clone()).collect();
    lines.extend(game.time_difference());
    let is_ready = game.state == State::Ready;
    if is_ready && game.tries.refused_key {
        lines.push(language.say(WOULD_CRASH).to_owned());
    } else if is_ready || game.attempt.has_crashed() {
        lines.extend(game.tries.last_crash.map(|(crash, speed)| explain(game, crash, speed)));
    }
    if is_ready {
        lines.push(game.level.about.prompt_in(language).to_owned());
        let how_to_start = match game.controls.device {
            Device::Keyboard => START_BY_KEY,
            Device::Gamepad => START_BY_PAD,
            Device::Touch => START_BY_TOUCH,
        };
        lines.push(language.say(how_to_start).to_owned());
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

pub fn mistake_in_file(game: &Game) -> Option<&str> {
    if let Place::Files(files) = &game.source.place { files.mistake.as_deref() } else { None }
}

pub fn explain(game: &Game, crash: Crash, speed: f32) -> String {
    let language = game.language();
    let phrase = match crash {
        Crash::TooFast => {
            let limit = game.level.settings.landing_speed;
            return language.fill(TOO_FAST, &[&(speed as u32), &(limit.ceil() as u32)]);
        }
        Crash::Border => HIT_BORDER,
        Crash::Side => HIT_SIDE,
        Crash::Ceiling => HIT_CEILING,
        Crash::Mine => HIT_MINE,
        Crash::Meteor => HIT_METEOR,
        Crash::Well => HIT_WELL,
        Crash::Laser => HIT_LASER,
        Crash::Stranded => STRANDED,
    };
    language.say(phrase).to_owned()
}

/// The controls in one line, for the device in use and the keys as they are bound.
pub fn controls_help(game: &Game) -> String {
    let language = game.language();
    let [up, down, left, right, retry, pause, mute] = game.progress.bindings().keys();
    match game.controls.device {
        Device::Keyboard => {
            language.fill(HELP_KEYS, &[&up, &left, &down, &right, &retry, &pause, &mute])
        }
        Device::Gamepad => language.say(HELP_PAD).to_owned(),
        Device::Touch => language.say(HELP_TOUCH).to_owned(),
    }
}

fn offer_of_help(game: &Game) -> Option<Button> {
    let phrase = match game.controls.device {
        Device::Keyboard => WATCH_HOW_BY_KEY,
        Device::Gamepad => WATCH_HOW_BY_PAD,
        Device::Touch => WATCH_HOW,
    };
    // In the half of the screen that the taxi is not in, between the places for a banner.
    let x = if game.attempt.taxi.centre().x < SCREEN_WIDTH / 2.0 { 430.0 } else { 10.0 };
    let button = Button::new(
        Rect::new(x, 166.0, 200.0, 40.0),
        game.language().say(phrase),
        Command::WatchHow,
    );
    (game.state == State::Ready && game.tries.crashes >= CRASHES_BEFORE_HELP).then_some(button)
}

pub fn asks_for_help(game: &Game, controls: &Controls) -> bool {
    offer_of_help(game)
        .is_some_and(|offer| controls.pressed(Action::Next) || controls.pointer.clicks(offer.area))
}
