//! Building the list of fares from the stops that are on the grid.

use super::{Editor, View};
use crate::draw::{Align, palette};
use crate::formats::level_settings::{MAX_FARES, write_fares};
use crate::rules::Cell;
use crate::text::{Language, editor::*, settings::*};
use crate::ui::{Face, Frame, Page, Section};
use macroquad::math::vec2;

impl Editor {
    fn stops(&self) -> Vec<Cell> {
        let grid = &self.document.source.grid;
        Cell::all().filter(|&cell| cell.is_stop() && !grid.find(cell).is_empty()).collect()
    }

    pub(super) fn unused_stops(&self) -> Vec<Cell> {
        let (mut stops, fares) = (self.stops(), &self.document.fares);
        stops.retain(|&stop| fares.iter().all(|&(from, to)| stop != from && stop != to));
        stops
    }

    pub(super) fn fares_in_words(&self, language: Language) -> String {
        let fare =
            |&(from, to)| format!("{} → {}", cell_name(from, language), cell_name(to, language));
        self.document.fares.iter().map(fare).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn describe_fares(&mut self, page: &mut Page) {
        let (language, theme, stops) = (page.language, self.document.theme, self.stops());
        page.titled("fares", Frame::Sky(theme), FARES);
        page.text(language.get(ABOUT_FARES), palette::TEXT);
        let mut fares = self.document.fares.clone();
        // The footer comes first, so that its buttons keep the focus when a fare is added.
        if page.back() {
            self.view = View::Fields;
        }
        if stops.len() > 1 && fares.len() < MAX_FARES && page.button(ADD_A_FARE) {
            fares.push(self.suggest_a_fare(&stops));
        }
        page.section(Section::Body);
        page.focus_next();
        let stop_width = if page.is_small { 80.0 } else { 100.0 };
        let stop_button = |page: &mut Page, stop| {
            let face = Face::Cell(stop, theme);
            page.and().width(stop_width).pressable(face, cell_name(stop, language))
        };
        for (index, &(from, to)) in self.document.fares.iter().enumerate() {
            page.row(1, vec2(18.0, 46.0));
            page.show(Face::Text(palette::DIM, Align::Left), format!("{}.", index + 1));
            if stop_button(page, from) {
                fares[index] = with_next_start((from, to), &stops);
            }
            page.and().width(18.0).show(Face::Text(palette::TEXT, Align::Centre), "→");
            if stop_button(page, to) {
                let (to, from) = with_next_start((to, from), &stops);
                fares[index] = (from, to);
            }
            if fares.len() > 1 && page.and().button(REMOVE) {
                fares.remove(index);
            }
        }
        if fares != self.document.fares {
            self.document.set("fares", &write_fares(&fares, ", "));
        }
    }

    /// Between stops that no fare has yet, or on from where the last one ends.
    fn suggest_a_fare(&self, stops: &[Cell]) -> (Cell, Cell) {
        let last_stop =
            self.document.fares.last().map(|fare| fare.1).filter(|it| stops.contains(it));
        let from = last_stop.unwrap_or(stops[0]);
        match self.unused_stops()[..] {
            [first, second, ..] => (first, second),
            [only] if only != from => (from, only),
            _ => (from, stop_after(from, stops)),
        }
    }
}

fn stop_after(stop: Cell, stops: &[Cell]) -> Cell {
    let mut later = stops.iter().skip_while(|&&other| other != stop).skip(1);
    *later.next().or(stops.first()).unwrap_or(&stop)
}

/// The fare, beginning at the next stop. If that is where it ends, the two change places.
fn with_next_start((from, to): (Cell, Cell), stops: &[Cell]) -> (Cell, Cell) {
    let next = stop_after(from, stops);
    if next == to { (to, from) } else { (next, to) }
}
