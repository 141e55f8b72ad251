//! The end of the last shift: the pay slip, in front of the guests who have come to wave.

use super::levels::{Levels, Shift, total_pay};
use super::{Screen, Transition};
use crate::draw::{self, Align, Canvas, Sprite, palette};
use crate::input::{Action, Controls};
use crate::play::clamp_frame_time;
use crate::sound::Sound;
use crate::text::menus::*;
use crate::ui::{BUTTON, Face, Frame, Page, Section, Shell};
use macroquad::prelude::{WHITE, vec2};

pub struct Ending {
    /// Empty after a folder of files.
    shifts: Vec<Shift>,
    seconds: f32,
}

impl Ending {
    pub fn new(is_campaign: bool, shell: &mut Shell) -> Ending {
        shell.play_sound(Sound::Win);
        Ending { shifts: if is_campaign { Shift::all(shell) } else { Vec::new() }, seconds: 0.0 }
    }

    pub fn update(&mut self, controls: &Controls) {
        self.seconds += clamp_frame_time(controls.delta_time);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw::parade(canvas, self.seconds);
    }

    pub fn describe(&self, page: &mut Page, shell: &mut Shell) -> Transition {
        let open: usize = self.shifts.iter().map(|shift| shift.open).sum();
        page.titled("ending", Frame::Overlay, THE_END);
        page.section(Section::Header);
        let farewell = [ALL_HOME, ONE_WAITING, SOME_WAITING][open.min(2)];
        page.text(page.language.fill(farewell, &[&open]), palette::TEXT);
        page.section(Section::Body);
        self.describe_pay_slip(page);
        page.text(shell.text(CREDITS), palette::DIM);

        // No menu leads back to a file, and its author will want another go.
        let is_a_file = self.shifts.is_empty();
        page.row(2, BUTTON);
        if is_a_file && (page.button(RETRY) || page.key(Action::Retry)) {
            Transition::Retry
        } else if page.button(MAIN_MENU) || page.key(Action::Back) {
            Transition::title()
        } else if !is_a_file && page.button(LEVELS) {
            Transition::Reset(Screen::Levels(Levels::new(shell)))
        } else {
            Transition::Stay
        }
    }

    fn describe_pay_slip(&self, page: &mut Page) {
        let language = page.language;
        for shift in &self.shifts {
            page.row(1, vec2(if page.is_small { 90.0 } else { 130.0 }, 22.0));
            page.show(Face::Text(palette::TEXT, Align::Left), shift.name);
            page.width(if page.is_small { 12.0 } else { 20.0 });
            for (_, card) in &shift.cards {
                let frame = card.second_medal.or(card.medal).unwrap_or(0);
                page.and().show(Face::Picture(Sprite::Medal, frame, 1.0, WHITE), "");
            }
            let earned = language.money(shift.earned);
            page.and().width(60.0).show(Face::Text(palette::TEXT, Align::Right), earned);
        }
        if !self.shifts.is_empty() {
            let pay = language.money(total_pay(&self.shifts));
            page.line(Face::Heading(palette::YELLOW), format!("{}: {pay}", language.get(TOTAL)));
        }
    }
}
