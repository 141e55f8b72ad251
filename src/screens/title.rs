//! The title screen: the menu and the controls, with the autopilot at work behind them.

use super::{MyLevels, Screen, Transition, flight, levels::Levels};
use crate::campaign;
use crate::draw::{Align, Sprite, palette};
use crate::editor::Editor;
use crate::formats::save::Preference;
use crate::input::Controls;
use crate::platform::IS_WEB;
use crate::play::Play;
use crate::text::editor::{MAKE_A_LEVEL, MY_LEVELS};
use crate::text::menus::*;
use crate::ui::{BUTTON, Face, Frame, Page, Section, Shell};
use macroquad::color::WHITE;

/// How long the taxi rests before it does its round again.
const REST_SECONDS: f32 = 1.5;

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
    page.begin("title", Frame::Overlay);
    page.section(Section::Header);
    page.line(Face::Picture(Sprite::Logo, 0, 1.0, WHITE), "MoonTaxi");
    page.text(shell.text(MOTTO), palette::TEXT);
    page.section(Section::Footer);
    if page.is_small {
        page.row(2, BUTTON); // under the thumbs, and clear of the taxi
    } else {
        page.line(Face::Plate(palette::faded(palette::INK, 0.85)), flight::controls_help(shell));
        page.section(Section::Body);
        page.row(1, BUTTON).width(180.0).align(Align::Left);
    }
    let resumed = campaign::number_of(shell.store.resume());
    let start = resumed.map_or(shell.text(PLAY), |it| page.language.fill(CONTINUE, &[&(it + 1)]));
    if page.pressable(Face::Button, start) {
        Transition::campaign(resumed.unwrap_or(0), shell)
    } else if page.button(LEVELS) {
        Transition::Push(Screen::Levels(Levels::new(shell)))
    } else if page.button(MY_LEVELS) {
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
