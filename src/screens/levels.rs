//! The level select: one shift at a time, with previews, medals and best times.
//! Every level is open from the start, so a hard one never stands in the way.

use super::{Ending, Screen, Transition, prizes};
use crate::campaign::{self, BUILT_IN, LEVELS_PER_SHIFT, Medal};
use crate::draw::palette;
use crate::input::Action;
use crate::modes::standing::{self, Standing};
use crate::rules::{Level, Theme};
use crate::text::{Language, menus::*};
use crate::ui::{Card, Face, Frame, Page, Section, Shell};
use macroquad::math::vec2;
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
        let (language, shift, count) = (page.language, &self.shifts[self.shown], self.shifts.len());
        page.begin("levels", Frame::Sky(shift.theme));
        page.row(4, Card::size(page));
        for (number, card) in &shift.cards {
            if BUILT_IN[*number].name == shell.store.resume() {
                page.focus_next();
            }
            if page.pressable(Face::Card(card.clone()), &card.name) {
                return Transition::campaign(*number, shell);
            }
        }

        page.section(Section::Header);
        if page.row(1, vec2(70.0, 44.0)).pressable(Face::Button, "◀") || page.key(Action::Slower)
        {
            self.shown = (self.shown + count - 1) % count;
        }
        page.and().width(434.0).show(Face::Heading(palette::YELLOW), shift.name);
        if page.and().width(70.0).pressable(Face::Button, "▶") || page.key(Action::Faster) {
            self.shown = (self.shown + 1) % count;
        }
        let (earned, total) =
            (language.money(shift.earned), language.money(total_pay(&self.shifts)));
        page.text(
            language.fill(SHIFT_TOTAL, &[&shift.golds, &shift.cards.len(), &earned, &total]),
            palette::TEXT,
        );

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
    /// Never none.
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
        Some(record) => {
            prizes::time(record.flight.ticks(), language) + if record.assisted { " *" } else { "" }
        }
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
        medals: [
            Some(standing.medal.map_or(0, |medal| medal as usize)),
            standing.has_beaten_autopilot.then_some(prizes::AUTOPILOT_MARK),
        ],
    }
}
