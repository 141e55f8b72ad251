//! The title screen: the menu and the controls, with the autopilot at work behind them.

use super::{DailyBoard, Levels, Lobby, MyLevels, Screen, Shifts, Transition, flight};
use crate::campaign;
use crate::draw::{Align, Sprite, palette};
use crate::editor::Editor;
use crate::formats::save::Preference;
use crate::input::Controls;
use crate::platform::{self, IS_WEB};
use crate::play::Play;
use crate::text::daily::TODAYS_SHIFT;
use crate::text::editor::{MAKE_A_LEVEL, MY_LEVELS};
use crate::text::menus::*;
use crate::text::race::RACE;
use crate::text::shift::WORK_A_SHIFT;
use crate::ui::{Face, Frame, Page, Section, Shell};
use macroquad::prelude::{WHITE, vec2};

/// How long the taxi rests before it does its round again.
const REST_SECONDS: f32 = 1.5;
const MENU_WIDTH_PX: f32 = 200.0;

pub struct Title {
    pub demo: Play,
}

impl Title {
    pub fn new() -> Box<Title> {
        let level = campaign::title_level();
        let flight = campaign::TITLE.flight(&level).unwrap_or_default();
        Box::new(Title { demo: Play::replaying(level, &flight) })
    }

    pub fn update(&mut self, controls: &Controls, shell: &Shell) {
        if self.demo.has_been_over_for(REST_SECONDS) {
            self.demo.reset();
        } else if !shell.store.is_on(Preference::ReducedMotion) {
            self.demo.update(controls, 100);
        }
    }
}

pub fn describe(page: &mut Page, shell: &mut Shell) -> Transition {
    // On an upright screen, the rows of buttons would cover the taxi on the ground.
    page.begin("title", if page.display.is_upright() { Frame::Split } else { Frame::Overlay });
    page.section(Section::Header);
    page.line(Face::Picture(Sprite::Logo, 0, 1.0, WHITE), "MoonTaxi");
    page.text(shell.text(MOTTO), palette::TEXT);
    page.section(Section::Footer);
    if !page.is_small {
        page.line(Face::Plate(palette::faded(palette::INK, 0.85)), flight::controls_help(shell));
    }
    match describe_ways_to_play(page, shell) {
        Transition::Stay => describe_the_rest(page, shell),
        transition => transition,
    }
}

fn describe_ways_to_play(page: &mut Page, shell: &mut Shell) -> Transition {
    begin_buttons(page, 1, 36.0);
    let resumed = campaign::number_of(shell.store.resume());
    let start = resumed.map_or(shell.text(PLAY), |it| page.language.fill(CONTINUE, &[&(it + 1)]));
    if page.pressable(Face::Button, start) {
        Transition::campaign(resumed.unwrap_or(0), shell)
    } else if page.button(WORK_A_SHIFT) {
        Transition::Push(Screen::Shifts(Shifts::new(shell)))
    } else if page.button(TODAYS_SHIFT) {
        Transition::Push(Screen::Daily(DailyBoard::new(platform::today(), None, shell)))
    } else if page.button(RACE) {
        Lobby::open(shell)
    } else if page.button(LEVELS) {
        Transition::Push(Screen::Levels(Levels::new(shell)))
    } else {
        Transition::Stay
    }
}

fn describe_the_rest(page: &mut Page, shell: &mut Shell) -> Transition {
    begin_buttons(page, 2, 32.0);
    if page.button(MY_LEVELS) {
        Transition::Push(Screen::MyLevels(MyLevels::new(shell)))
    } else if page.button(MAKE_A_LEVEL) {
        Transition::edit(Editor::latest_or_new(shell))
    } else if page.button(SETTINGS) {
        Transition::Push(Screen::Settings)
    } else if !IS_WEB && page.button(QUIT) {
        Transition::Quit
    } else {
        Transition::Stay
    }
}

/// The buttons keep clear of the taxi: at the left, so many side by side, or on a touch screen
/// along the bottom, under the thumbs.
fn begin_buttons(page: &mut Page, columns: usize, height: f32) {
    let display = page.display;
    if display.touch.is_some() {
        page.even_row(if display.is_upright() { 3 } else { 5 }, vec2(display.window.w, height));
    } else {
        page.section(Section::Body);
        page.even_row(columns, vec2(MENU_WIDTH_PX, height)).align(Align::Left);
    }
}
