//! The levels that are built in, and the medals to be won in them.
//!
//! The build script lists `levels/`, so a level is added by putting its file there.

use crate::formats::{Draft, Flight, LevelError};
use crate::game::source::{Place, Source, read_level};
use crate::rules::{Level, TICKS_PER_SECOND, ticks_in};

/// In natural order of their file names.
pub const STAGES: &[Stage] = &include!(concat!(env!("OUT_DIR"), "/stages.rs"));
pub const STAGES_PER_SHIFT: usize = 8;

/// The level that the autopilot flies behind the title screen.
pub const TITLE: Stage = Stage {
    name: "title",
    text: include_bytes!("../../assets/title.txt"),
    replay: include_bytes!("../../assets/title.replay"),
};

/// A built-in level.
pub struct Stage {
    /// Its file's name, without `.txt`.
    pub name: &'static str,
    text: &'static [u8],
    /// Empty if there is no flight beside it.
    replay: &'static [u8],
}

impl Stage {
    pub fn read(&self) -> Result<(Level, Draft), LevelError> {
        read_level(self.text)
    }

    /// The careful autopilot's flight, unless the level has been changed since.
    pub fn flight(&self, level: &Level) -> Option<Flight> {
        Flight::parse(self.replay, level).ok().filter(|flight| flight.winning_tick(level).is_some())
    }
}

/// The place in `STAGES` of the level with this file name.
pub fn number_of(name: &str) -> Option<usize> {
    STAGES.iter().position(|stage| stage.name == name)
}

pub fn title_scene() -> (Level, Source) {
    let Ok((level, draft)) = TITLE.read() else {
        panic!("assets/title.txt has a mistake: `moontaxi check` tells which")
    };
    (level, Source::new(Place::Title, draft))
}

/// In the order of the frames in `medal.png`, after the empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

impl Medal {
    pub const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    /// The time that wins it, in ticks. The careful autopilot flies as a person could, but it
    /// never hesitates, so even gold allows more than its time. Without a `par` there is none.
    pub fn limit(self, level: &Level) -> Option<u32> {
        let percent_of_par = match self {
            Medal::Gold => 130,
            Medal::Silver => 190,
            Medal::Bronze => 300,
        };
        let ticks = ticks_in(level.about.par) * percent_of_par / 100;
        (ticks > 0).then(|| ticks.next_multiple_of(TICKS_PER_SECOND))
    }

    pub fn won(level: &Level, ticks: u32) -> Option<Medal> {
        Medal::BEST_FIRST.into_iter().find(|medal| medal.limit(level) >= Some(ticks))
    }
}

pub fn beats_autopilot(level: &Level, ticks: u32) -> bool {
    ticks < ticks_in(level.about.record)
}

#[cfg(test)]
mod tests;
