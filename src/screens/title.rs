//! The title screen: the menu and the controls, with the autopilot at work behind them.

use super::menu::{self, Button};
use super::{Command, Screen, play, watch};
use crate::campaign;
use crate::controls::Controls;
use crate::draw::{Align, Canvas, Sprite, palette};
use crate::formats::save::Preference;
use crate::game::{Game, State, clock, source::Place, tape::Tape};
use crate::platform::IS_WEB;
use crate::text::{
    editor::{MAKE_A_LEVEL, MY_LEVELS},
    menus::*,
};
use macroquad::math::{Rect, vec2};

/// How long the taxi rests before it does its round again.
const REST_SECONDS: f32 = 1.5;

pub fn show(game: &mut Game) {
    if !matches!(game.source.place, Place::Title) {
        let (level, source) = crate::game::source::title_scene();
        game.load(level, source);
    }
    let flight = campaign::TITLE.flight(&game.level).unwrap_or_default();
    game.show(Screen::Title(Tape::of(&flight)));
}

pub fn update(game: &mut Game, controls: &Controls) {
    match game.state {
        _ if game.progress.is_on(Preference::ReducedMotion) => {}
        State::Over(seconds) if seconds > REST_SECONDS => game.reset(),
        State::Over(seconds) => game.state = State::Over(seconds + clock::steady(controls.seconds)),
        _ => {
            for _ in 0..game.clock.ticks_due(controls.seconds, 100) {
                watch::play_one_tick(game);
            }
        }
    }
}

pub fn buttons(game: &Game) -> Vec<Button> {
    let resumed = campaign::number_of(game.progress.resume());
    let choices = [
        (
            if resumed.is_some() { CONTINUE } else { PLAY },
            Command::Stage(resumed.unwrap_or(0)),
            true,
        ),
        (LEVELS, Command::Levels, true),
        (MY_LEVELS, Command::ShowMyLevels, true),
        (MAKE_A_LEVEL, Command::MakeLevel, true),
        (SETTINGS, Command::Settings, true),
        (QUIT, Command::Quit, !IS_WEB),
    ];
    menu::grid(game, Rect::new(30.0, 140.0, 180.0, 40.0), 1, &choices)
}

pub fn draw(game: &Game, canvas: &mut Canvas) {
    canvas.sprite(Sprite::Logo, 0, vec2(140.0, 16.0));
    canvas.label(
        game.language().say(MOTTO),
        Rect::new(20.0, 100.0, 600.0, 20.0),
        Align::Centre,
        palette::TEXT,
    );
    let foot = Rect::new(0.0, 452.0, 640.0, 28.0);
    canvas.rect(foot, palette::faded(palette::INK, 0.85));
    canvas.label(&play::controls_help(game), foot, Align::Centre, palette::TEXT);
}
