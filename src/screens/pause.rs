//! The pause menu. With the hit boxes showing it shrinks to a bar, to step through the flight.

use super::menu::{self, Button};
use super::{Command, play};
use crate::draw::{self, Align, Canvas, palette};
use crate::editor;
use crate::game::Game;
use crate::rules::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::text::{
    editor::{EDIT_THIS, TO_EDITOR},
    menus::*,
};
use macroquad::math::Rect;

pub fn buttons(game: &Game) -> Vec<Button> {
    if game.inspecting {
        let choices = [
            (RESUME, Command::Back, true),
            (ONE_TICK, Command::Step, true),
            (HIDE_BOXES, Command::Inspect, true),
        ];
        // All in one row, so that Up and Down can be held as jets while stepping.
        // The table of figures is on the side away from the taxi, so the bar takes the other.
        let x = if game.attempt.taxi.centre().x > SCREEN_WIDTH / 2.0 { 257.0 } else { 11.0 };
        return menu::grid(game, Rect::new(x, bar_top(game), 120.0, 34.0), 3, &choices);
    }
    let is_on_trial = editor::is_on_trial(game);
    let choices = [
        (RESUME, Command::Back, true),
        (RETRY, Command::Retry, true),
        (WATCH_HOW, Command::WatchHow, true),
        (WATCH_BEST, Command::WatchBest, game.ghost.is_some()),
        (SKIP, Command::NextLevel, game.has_next_level()),
        (LEVELS, Command::Levels, !is_on_trial),
        (SHOW_BOXES, Command::Inspect, true),
        (SETTINGS, Command::Settings, true),
        (if is_on_trial { TO_EDITOR } else { EDIT_THIS }, Command::EditThis, true),
        (MAIN_MENU, Command::Title, !is_on_trial),
    ];
    menu::grid(game, Rect::new(127.0, 146.0, 190.0, 40.0), 2, &choices)
}

/// The top of a row of buttons that keeps out of the taxi's way, and if it can off the next stop.
/// At either edge it leaves room for the HUD.
pub fn bar_top(game: &Game) -> f32 {
    let taxi = game.attempt.taxi.centre().y;
    let stop = game.attempt.job.stop(&game.level).centre().y;
    let is_low = |y| y > SCREEN_HEIGHT - 80.0;
    if is_low(taxi) || (is_low(stop) && taxi > 100.0) { 30.0 } else { SCREEN_HEIGHT - 54.0 }
}

pub fn draw(game: &Game, canvas: &mut Canvas) {
    play::draw_instruments(game, canvas);
    if game.inspecting {
        let message = play::message(game);
        if game.attempt.outcome.is_some() && !message.is_empty() {
            draw::banner(canvas, &game.scene(), &message);
        }
        return;
    }
    menu::dim(canvas);
    canvas.panel(Rect::new(110.0, 56.0, 420.0, 368.0));
    canvas.heading(
        game.language().say(PAUSED),
        Rect::new(120.0, 70.0, 400.0, 32.0),
        palette::YELLOW,
    );
    let prompt = game.level.about.prompt_in(game.language());
    canvas.label(prompt, Rect::new(120.0, 100.0, 400.0, 44.0), Align::Centre, palette::TEXT);
    canvas.label(
        &play::controls_help(game),
        Rect::new(120.0, 380.0, 400.0, 36.0),
        Align::Centre,
        palette::DIM,
    );
    if let Some(mistake) = play::mistake_in_file(game) {
        menu::toast(canvas, mistake);
    }
}
