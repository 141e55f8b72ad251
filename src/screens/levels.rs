//! The level select: one shift at a time, with previews, medals and best times.
//! Every level is open from the start, so a hard one never stands in the way.

use super::Transition;
use super::results::{AUTOPILOT_MARK, time};
use crate::campaign::{self, BUILT_IN, LEVELS_PER_SHIFT, Medal};
use crate::draw::palette;
use crate::input::Action;
use crate::rules::Theme;
use crate::text::{Language, menus::*};
use crate::ui::{Card, Face, Frame, Page, Section, Shell};
use macroquad::math::vec2;
use std::rc::Rc;

pub struct Levels {
    shift: Shift,
}

/// A shift's levels, and how the player has done in them.
pub struct Shift {
    number: usize,
    /// Each with its index in `BUILT_IN`.
    pub cards: Vec<(usize, Rc<Card>)>,
    theme: Theme,
    /// The sum of the best earnings, in cents.
    pub earned: u32,
    /// How many of its levels have never been won.
    pub open: usize,
}

impl Levels {
    pub fn new(shell: &mut Shell) -> Levels {
        let resumed = campaign::number_of(shell.store.resume()).unwrap_or(0);
        Levels { shift: Shift::read(resumed / LEVELS_PER_SHIFT, shell) }
    }

    pub fn describe(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        let (language, shift) = (page.language, &self.shift);
        page.begin("levels", Frame::Sky(shift.theme));
        page.row(4, Card::SIZE);
        for (number, card) in &shift.cards {
            if BUILT_IN[*number].name == shell.store.resume() {
                page.focus_next();
            }
            if page.pressable(Face::Card(card.clone()), &card.name) {
                return Transition::campaign(*number, shell);
            }
        }

        page.section(Section::Header);
        page.row(1, vec2(70.0, 44.0));
        let goes_back = page.pressable(Face::Button, "◀") || page.key(Action::Slower);
        page.and().width(434.0).show(Face::Heading(palette::YELLOW), shift.name(language));
        let goes_on =
            page.and().width(70.0).pressable(Face::Button, "▶") || page.key(Action::Faster);
        let (count, earned) = (Shift::count(), language.money(shift.earned));
        page.text(
            language.fill(SHIFT_TOTAL, &[&(shift.number + 1), &count, &earned]),
            palette::TEXT,
        );
        if goes_on || goes_back {
            let step = if goes_on { 1 } else { count - 1 };
            self.shift = Shift::read((shift.number + step) % count, shell);
        }
        if page.back() { Transition::Pop } else { Transition::Stay }
    }
}

impl Shift {
    pub fn count() -> usize {
        BUILT_IN.len().div_ceil(LEVELS_PER_SHIFT).max(1)
    }

    pub fn name(&self, language: Language) -> &'static str {
        language.get(*[DAY_SHIFT, NIGHT_SHIFT, DEEP_SHIFT].get(self.number).unwrap_or(&OVERTIME))
    }

    pub fn read(number: usize, shell: &mut Shell) -> Shift {
        let mut shift = Shift { number, cards: Vec::new(), theme: Theme::Day, earned: 0, open: 0 };
        let first = number * LEVELS_PER_SHIFT;
        for index in first..BUILT_IN.len().min(first + LEVELS_PER_SHIFT) {
            shift.add_level(index, shell);
        }
        shift
    }

    fn add_level(&mut self, index: usize, shell: &mut Shell) {
        let (language, file_name) = (shell.language(), BUILT_IN[index].name);
        let level = match BUILT_IN[index].read() {
            Ok((level, _)) => level,
            Err(error) => return shell.refuse(error.message(file_name, language)),
        };
        let name = Some(level.about.name_in(language)).filter(|name| !name.is_empty());
        let mut card = Card {
            name: format!("{} {}", index + 1, name.unwrap_or(file_name)),
            preview: Some((level.grid.clone(), level.about.theme)),
            notes: vec![(shell.text(NOT_FLOWN), palette::DIM)],
            medals: [Some(0), None],
        };
        if let Some(record) = shell.store.record(&level) {
            let ticks = record.flight.ticks();
            let best = time(ticks, language) + if record.assisted { " *" } else { "" };
            card.notes =
                vec![(best, palette::GOOD), (language.money(record.earned), palette::GOOD)];
            card.medals = [
                Some(Medal::won(&level, ticks) as usize),
                campaign::beats_autopilot(&level, ticks).then_some(AUTOPILOT_MARK),
            ];
            self.earned = self.earned.saturating_add(record.earned);
        } else {
            self.open += 1;
        }
        self.theme = level.about.theme;
        self.cards.push((index, Rc::new(card)));
    }
}
