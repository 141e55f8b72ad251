//! The menu of "Work a shift": one shift at a time, with its best runs and the run under way.

use super::levels::Shift;
use super::{PaySlip, Screen, Transition};
use crate::draw::palette;
use crate::input::Action;
use crate::modes::run::*;
use crate::text::{Language, Phrase, menus::*, shift::*};
use crate::ui::{Face, Frame, Page, Section, Shell, Slip, SlipLine};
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
        page.slip(self.table(language), shell.controls.display.window.h - AROUND_TABLE_PX);
        if self.runs.ranked.iter().take(TABLE_PLACES).any(Run::is_assisted) && !page.is_small {
            page.text(language.get(ASSISTED), palette::BLUE);
        }
        if self.runs.unknown > 0 {
            page.text(language.fill(UNKNOWN_RUNS, &[&self.runs.unknown]), palette::DIM);
        }
        let transition = self.describe_buttons(page, shell);
        self.describe_heading(page, shell);
        transition
    }

    fn describe_heading(&mut self, page: &mut Page, shell: &mut Shell) {
        page.section(Section::Header);
        page.row(1, vec2(70.0, 44.0));
        let back = page.pressable(Face::Button, "◀") || page.key(Action::Slower);
        page.and().width(434.0).show(Face::Heading(palette::YELLOW), self.shifts[self.shown].name);
        if page.and().width(70.0).pressable(Face::Button, "▶") || page.key(Action::Faster) || back
        {
            let count = self.shifts.len();
            self.shown = (self.shown + if back { count - 1 } else { 1 }) % count;
            (self.runs, self.asks_to_end) = (Runs::read(self.shown, &mut shell.store), false);
        }
    }

    fn describe_buttons(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        page.section(Section::Footer);
        page.even_row(3, vec2(582.0, 40.0));
        if let Some(run) = &mut self.runs.under_way {
            let number = run.next_level() + 1;
            if page.pressable(Face::Button, page.language.fill(CONTINUE, &[&number])) {
                return Transition::work(run.clone(), shell);
            }
            if page.button(if self.asks_to_end { REALLY_END } else { END_RUN })
                && std::mem::replace(&mut self.asks_to_end, true)
            {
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
            let medal = Some(if run.is_some() { 3_usize.saturating_sub(place) } else { 0 });
            lines.push(SlipLine {
                medal,
                label: format!("{}.  {}", place + 1, line.label),
                ..line
            });
        }
        lines.extend(self.runs.under_way.as_ref().map(|run| summary(run, UNDER_WAY, language)));
        Slip { heading: language.get(BEST_RUNS).to_owned(), lines, ..Slip::default() }
    }
}

fn summary(run: &Run, phrase: Phrase, language: Language) -> SlipLine {
    let label = language.fill(phrase, &[&run.won, &run.scores.len()]);
    let sum = LevelScore {
        medal: None,
        ticks: run.scores.iter().map(|score| score.ticks).sum(),
        earned: run.pay(),
        cabs_lost: run.cabs_lost(),
        assisted: run.is_assisted(),
    };
    super::pay_slip::line(label, &sum, language)
}
