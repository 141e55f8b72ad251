//! The level select: one shift at a time, with previews, medals and best times.
//! Every level is open from the start, so a hard one never stands in the way.

use super::{Ending, Screen, Transition, prizes};
use crate::campaign::{self, BUILT_IN, LEVELS_PER_SHIFT, Medal};
use crate::draw::palette;
use crate::modes::standing::{self, Standing};
use crate::rules::{Level, Theme};
use crate::text::{Language, menus::*};
use crate::ui::{Card, Frame, Page, Shell, cycle};
use std::rc::Rc;

pub struct Levels {
    shifts: Vec<Shift>,
    shown: usize,
}

/// A shift's levels, and how the player has done in them.
#[derive(Default)]
pub struct Shift {
    pub name: &'static str,
    /// Each with its index in `BUILT_IN`.
    pub cards: Vec<(usize, Rc<Card>)>,
    pub theme: Theme,
    /// The sum of the best earnings, in cents.
    pub earned: u32,
    /// How many of its levels have never been won.
    pub open: usize,
    golds: usize,
}

impl Levels {
    pub fn new(shell: &mut Shell) -> Levels {
        let resumed = campaign::number_of(shell.store.resume()).unwrap_or(0);
        Levels { shifts: Shift::all(shell), shown: resumed / LEVELS_PER_SHIFT }
    }

    pub fn describe(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        let (language, shift) = (page.language, &self.shifts[self.shown]);
        page.begin("levels", Frame::Sky(shift.theme));
        page.row(4, Card::size(page));
        for (number, card) in &shift.cards {
            if BUILT_IN[*number].name == shell.store.resume() {
                page.focus_next();
            }
            if page.card(card) {
                return Transition::campaign(*number, shell);
            }
        }

        self.shown = cycle(self.shown, page.heading_stepper(shift.name), self.shifts.len());
        let [earned, total] = [shift.earned, total_pay(&self.shifts)].map(|it| language.money(it));
        let text = language.fill(SHIFT_TOTAL, &[&shift.golds, &shift.cards.len(), &earned, &total]);
        page.text(text, palette::TEXT);

        if page.back() {
            Transition::Pop
        } else if self.shifts.iter().all(|shift| shift.open == 0) && page.button(THE_END) {
            Transition::Push(Screen::Ending(Ending::new(true, shell)))
        } else {
            Transition::Stay
        }
    }
}

/// In cents.
pub fn total_pay(shifts: &[Shift]) -> u32 {
    shifts.iter().fold(0, |total, shift| total.saturating_add(shift.earned))
}

impl Shift {
    /// There is at least one.
    pub fn all(shell: &mut Shell) -> Vec<Shift> {
        let language = shell.language();
        let empty = |number| {
            let name =
                *[DAY_SHIFT, NIGHT_SHIFT, DEEP_SHIFT, DREAM_SHIFT].get(number).unwrap_or(&OVERTIME);
            Shift { name: language.get(name), ..Shift::default() }
        };
        let count = BUILT_IN.len().div_ceil(LEVELS_PER_SHIFT).max(1);
        let mut shifts: Vec<Shift> = (0..count).map(empty).collect();
        for (index, level, standing) in standing::all(&mut shell.store) {
            let shift = &mut shifts[index / LEVELS_PER_SHIFT];
            shift.cards.push((index, Rc::new(card(index, &level, &standing, language))));
            shift.theme = level.about.theme;
            shift.earned = shift.earned.saturating_add(standing.earned);
            shift.open += usize::from(standing.medal.is_none());
            shift.golds += usize::from(standing.medal == Some(Medal::Gold));
        }
        shifts
    }
}

fn card(index: usize, level: &Level, standing: &Standing, language: Language) -> Card {
    let name = Some(level.about.name_in(language)).filter(|name| !name.is_empty());
    let best = match &standing.record {
        Some(record) => prizes::starred(language.time(record.flight.ticks()), record.assisted),
        None => language.get(EARLIER_VERSION).to_owned(),
    };
    let notes = match standing.medal {
        Some(_) => vec![(best, palette::GOOD), (language.money(standing.earned), palette::GOOD)],
        None => vec![(language.get(NOT_FLOWN).to_owned(), palette::DIM)],
    };
    let next =
        standing.medal.and_then(|medal| prizes::next(level, medal, standing.has_beaten_autopilot));
    Card {
        name: format!("{} {}", index + 1, name.unwrap_or(BUILT_IN[index].name)),
        preview: Some((level.drawn(), level.about.theme)),
        badge: next.map(|prize| prize.in_words(language)).unwrap_or_default(),
        notes,
        medal: Some(prizes::frame_of(standing.medal)),
        second_medal: standing.has_beaten_autopilot.then_some(prizes::AUTOPILOT_MARK),
    }
}
