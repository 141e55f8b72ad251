//! The levels that are built in, and the medals to be won in them.
//!
//! The build script lists `levels/`, so a level is added by putting its file there.

use crate::formats::{Flight, LevelError, LevelSource};
use crate::rules::{Level, TICKS_PER_SECOND, ticks_in};

/// In natural order of their file names.
pub const BUILT_IN: &[BuiltInLevel] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
pub const LEVELS_PER_SHIFT: usize = 8;

/// The level that the autopilot flies behind the title screen.
pub const TITLE: BuiltInLevel = BuiltInLevel {
    name: "title",
    text: include_bytes!("../../assets/title.txt"),
    replay: include_bytes!("../../assets/title.replay"),
    earlier_texts: &[],
};

/// A built-in level.
pub struct BuiltInLevel {
    /// Its file's name, without `.txt`.
    pub name: &'static str,
    text: &'static [u8],
    /// Empty if there is no flight beside it.
    replay: &'static [u8],
    /// The files of the same name in `levels/release-N/`, newest first.
    earlier_texts: &'static [&'static [u8]],
}

impl BuiltInLevel {
    pub fn read(&self) -> Result<(Level, LevelSource), LevelError> {
        let source = LevelSource::parse(self.text)?;
        Ok((source.level()?, source))
    }

    /// The level as earlier releases had it, newest first. Records go by a level's hash, so what
    /// a player earned there can only be found, checked and shown with these.
    pub fn earlier_versions(&self) -> Vec<Level> {
        self.earlier_texts.iter().filter_map(|text| Level::parse(text).ok()).collect()
    }

    /// The careful autopilot's flight, unless the level has been changed since.
    pub fn flight(&self, level: &Level) -> Option<Flight> {
        Flight::parse(self.replay, level).ok().filter(|flight| flight.winning_tick(level).is_some())
    }
}

/// The place in `BUILT_IN` of the level with this file name.
pub fn number_of(name: &str) -> Option<usize> {
    BUILT_IN.iter().position(|built_in| built_in.name == name)
}

/// The level behind the title screen.
pub fn title_level() -> Level {
    let Ok((level, _)) = TITLE.read() else {
        panic!("assets/title.txt has a mistake: `moontaxi check` tells which")
    };
    level
}

/// In the order of the frames in `medal.png`, after the empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

impl Medal {
    pub const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    /// The time that wins it, in ticks. The careful autopilot flies as a person could, but it
    /// never hesitates, so even gold allows more than its time. Bronze has no limit, and without
    /// a `par` it is the only medal.
    pub fn limit(self, level: &Level) -> Option<u32> {
        let percent_of_par = match self {
            Medal::Gold => 150,
            Medal::Silver => 200,
            Medal::Bronze => return None,
        };
        let ticks = ticks_in(level.about.par) * percent_of_par / 100;
        (ticks > 0).then(|| ticks.next_multiple_of(TICKS_PER_SECOND))
    }

    /// What a delivery after so many ticks earns.
    pub fn won(level: &Level, ticks: u32) -> Medal {
        let is_in_time = |medal: &Medal| medal.limit(level) >= Some(ticks);
        Medal::BEST_FIRST.into_iter().find(is_in_time).unwrap_or(Medal::Bronze)
    }
}

pub fn beats_autopilot(level: &Level, ticks: u32) -> bool {
    ticks < ticks_in(level.about.record)
}

#[cfg(test)]
pub mod tests;
