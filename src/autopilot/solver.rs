//! The search as the game uses it: the careful style first, and the fast one if that finds nothing.

use super::{Failure, Reason, Search, SearchProgress, Style};
use crate::formats::Flight;
use crate::rules::Level;

pub struct Solver {
    level: Level,
    style: Style,
    search: Search,
}

impl Solver {
    pub fn new(level: &Level) -> Solver {
        let style = Style::Careful;
        Solver { level: level.clone(), style, search: Search::new(level, style) }
    }

    /// Works for under a millisecond. In the end it gives a flight and its style, or a failure.
    pub fn work(&mut self) -> Option<Result<(Flight, Style), Failure>> {
        match self.search.work()? {
            Err(failure) if failure.reason == Reason::NoneFound && self.style == Style::Careful => {
                self.style = Style::Fast;
                self.search = Search::new(&self.level, self.style);
                None
            }
            result => Some(result.map(|flight| (flight, self.style))),
        }
    }

    pub fn progress(&self) -> SearchProgress {
        self.search.progress()
    }
}
