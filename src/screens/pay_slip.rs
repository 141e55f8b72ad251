//! The end of a run: its pay slip, printed line by line.

use super::levels::Shift;
use super::{Screen, Shifts, Transition, prizes};
use crate::draw::{self, Canvas, palette};
use crate::formats::save::Preference;
use crate::input::{Action, Controls};
use crate::modes::run::{LevelScore, Run, Runs, TABLE_PLACES};
use crate::play::clamp_frame_time;
use crate::rules::Theme;
use crate::sound::Sound;
use crate::text::{Language, menus::*, shift::*};
use crate::ui::{BUTTON, Frame, Page, Section, Shell, Slip, SlipLine};

const SECONDS_PER_LINE: f32 = 0.16;
/// What the page needs besides the slip, in pixels.
const AROUND_SLIP_PX: f32 = 66.0;

pub struct PaySlip {
    slip: Slip,
    shift: usize,
    /// `None` after a complete run: then the guests come to wave.
    sky: Option<Theme>,
    is_assisted: bool,
    seconds: f32,
}

impl PaySlip {
    pub fn new(run: &Run, shell: &mut Shell) -> PaySlip {
        let (language, shift) = (shell.language(), &Shift::all(shell)[run.log.shift]);
        let mut lines = Vec::new();
        for ((_, card), score) in shift.cards.iter().zip(&run.scores) {
            let medal = Some(prizes::frame_of(score.medal));
            lines.push(SlipLine { medal, ..line(card.name.clone(), score, language) });
        }
        lines.push(last_line(run, language));
        let place = Runs::read(run.log.shift, &mut shell.store).place_of(run);
        let stamp = match place {
            _ if place >= TABLE_PLACES || run.won == 0 => PAID,
            0 => BEST_RUN,
            _ => PLACE,
        };
        let total = Some((language.fill(stamp, &[&(place + 1)]), language.money(run.pay())));
        let is_still = shell.store.is_on(Preference::ReducedMotion);
        let unprinted = if is_still { 0 } else { lines.len() + 1 };
        PaySlip {
            slip: Slip { heading: shift.name.to_owned(), lines, total, unprinted },
            shift: run.log.shift,
            sky: (!run.is_complete()).then_some(shift.theme),
            is_assisted: run.is_assisted(),
            seconds: 0.0,
        }
    }

    pub fn update(&mut self, controls: &Controls, shell: &mut Shell) {
        let due_before = (self.seconds / SECONDS_PER_LINE) as u32;
        self.seconds += clamp_frame_time(controls.delta_time);
        if self.slip.unprinted > 0 && (self.seconds / SECONDS_PER_LINE) as u32 > due_before {
            self.slip.unprinted -= 1;
            shell.play_sound(match self.slip.unprinted {
                0 if self.sky.is_none() => Sound::Win,
                0 => Sound::Coin,
                _ => Sound::MenuMove,
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.sky.is_none() {
            draw::parade(canvas, self.seconds);
        }
    }

    pub fn describe(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        page.begin("pay-slip", self.sky.map_or(Frame::Overlay, Frame::Sky));
        page.slip(self.slip.clone(), AROUND_SLIP_PX);
        if self.is_assisted && !page.is_short() {
            page.text(shell.text(ASSISTED), palette::BLUE);
        }
        page.section(Section::Footer);
        let goes_on = page.row(1, BUTTON).button(BEST_RUNS) || page.key(Action::Back);
        // A press that was meant for the flight only finishes the printing.
        if goes_on && std::mem::take(&mut self.slip.unprinted) == 0 {
            return Transition::Reset(Screen::Shifts(Shifts::at(self.shift, shell)));
        }
        Transition::Stay
    }
}

/// With a cross for each cab that was lost, and a star for aids.
pub fn line(label: String, score: &LevelScore, language: Language) -> SlipLine {
    let mark = "✗".repeat(score.cabs_lost as usize);
    let label = prizes::starred(label, score.assisted);
    let mut line = SlipLine { label, mark, ..SlipLine::default() };
    if score.ticks > 0 {
        (line.note, line.amount) = (language.time(score.ticks), language.money(score.earned));
    }
    line
}

fn last_line(run: &Run, language: Language) -> SlipLine {
    let mut line = SlipLine::default();
    if run.is_complete() {
        line.label = language.get(CABS_LEFT_OVER).to_owned();
        (line.note, line.amount) = (format!("×{}", run.cabs()), language.money(run.bonus()));
    } else {
        line.mark =
            language.get(if run.cabs() == 0 { OUT_OF_CABS } else { ENDED_EARLY }).to_owned();
    }
    line
}
