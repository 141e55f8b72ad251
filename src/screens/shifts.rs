//! The menu of "Work a shift": one shift at a time, with its best runs and the run under way.

use super::levels::Shift;
use super::{PaySlip, Screen, Transition, pay_slip, prizes};
use crate::campaign::Medal;
use crate::draw::palette;
use crate::input::Action;
use crate::modes::run::*;
use crate::text::{Language, Phrase, menus::*, shift::*};
use crate::ui::{Face, Frame, Page, Section, Shell, Slip, SlipLine, cycle};
use macroquad::math::vec2;

/// What the page needs besides the table, in pixels.
const AROUND_TABLE_PX: f32 = 156.0;

pub struct Shifts {
    shifts: Vec<Shift>,
    shown: usize,
    runs: Runs,
    /// "End this run" has been pressed once.
    asks_to_end: bool,
}

impl Shifts {
    /// At the shift that was worked last.
    pub fn new(shell: &mut Shell) -> Shifts {
        let logs = shell.store.shift_logs();
        let known = logs.iter().filter(|log| !levels_of(log.shift).is_empty());
        Shifts::at(known.max_by_key(|log| log.started).map_or(0, |log| log.shift), shell)
    }

    pub fn at(shown: usize, shell: &mut Shell) -> Shifts {
        let shifts = Shift::all(shell);
        Shifts { shifts, shown, runs: Runs::read(shown, &mut shell.store), asks_to_end: false }
    }

    pub fn describe(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        let (language, shift) = (page.language, &self.shifts[self.shown]);
        page.begin("shifts", Frame::Sky(shift.theme));
        let (levels, price, bonus) =
            (shift.cards.len(), EXTRA_CAB_CENTS / 100, CAB_BONUS_CENTS / 100);
        let rules = language.fill(SHIFT_RULES, &[&levels, &STARTING_CABS, &price, &bonus]);
        page.text(rules, palette::TEXT);
        page.slip(self.table(language), AROUND_TABLE_PX);
        if self.runs.ranked.iter().take(TABLE_PLACES).any(Run::is_assisted) && !page.is_small {
            page.text(language.get(ASSISTED), palette::BLUE);
        }
        if self.runs.unknown > 0 {
            page.text(language.fill(UNKNOWN_RUNS, &[&self.runs.unknown]), palette::DIM);
        }
        let transition = self.describe_buttons(page, shell);
        let step = page.heading_stepper(self.shifts[self.shown].name);
        if step != 0 {
            self.shown = cycle(self.shown, step, self.shifts.len());
            (self.runs, self.asks_to_end) = (Runs::read(self.shown, &mut shell.store), false);
        }
        transition
    }

    fn describe_buttons(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        page.section(Section::Footer);
        page.even_row(3, vec2(582.0, 40.0));
        if let Some(run) = &mut self.runs.under_way {
            let number = run.next_level() + 1;
            if page.pressable(Face::Button, page.language.fill(CONTINUE, &[&number])) {
                return Transition::work(run.clone(), shell);
            }
            if !self.asks_to_end {
                self.asks_to_end = page.button(END_RUN);
            } else if page.button(REALLY_END) {
                run.log.is_over = true;
                shell.store.save_shift_log(&run.log);
                return Transition::work(run.clone(), shell);
            }
        } else if page.button(CLOCK_ON) {
            return Transition::work(self.runs.begin(self.shown, &mut shell.store), shell);
        } else if let Some(run) = self.runs.ranked.iter().max_by_key(|run| run.log.started)
            && page.button(LAST_PAY_SLIP)
        {
            return Transition::Reset(Screen::PaySlip(PaySlip::new(run, shell)));
        }
        if page.button(BACK) || page.key(Action::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn table(&self, language: Language) -> Slip {
        let mut lines = Vec::new();
        for place in 0..TABLE_PLACES {
            let run = self.runs.ranked.get(place);
            let line = run.map(|run| summary(run, LEVELS_WON, language)).unwrap_or_default();
            let medal = run.and(Medal::BEST_FIRST.get(place).copied());
            let label = format!("{}.  {}", place + 1, line.label);
            lines.push(SlipLine { medal: Some(prizes::frame_of(medal)), label, ..line });
        }
        lines.extend(self.runs.under_way.as_ref().map(|run| summary(run, UNDER_WAY, language)));
        Slip { heading: language.get(BEST_RUNS).to_owned(), lines, ..Slip::default() }
    }
}

fn summary(run: &Run, phrase: Phrase, language: Language) -> SlipLine {
    let label = language.fill(phrase, &[&run.won, &run.scores.len()]);
    pay_slip::line(label, &run.total(), language)
}
