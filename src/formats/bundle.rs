//! A level with what travels with it.

use super::{Flight, LevelError, LevelSource};
use crate::rules::Level;

/// What a share code holds, and all that the game needs to play, share or edit a level.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelBundle {
    pub source: LevelSource,
    pub level: Level,
    /// A flight that came with the level, to race against.
    pub flight: Option<Flight>,
}

impl LevelBundle {
    pub fn new(source: LevelSource) -> Result<LevelBundle, LevelError> {
        Ok(LevelBundle { level: source.level()?, source, flight: None })
    }

    pub fn parse(bytes: &[u8]) -> Result<LevelBundle, LevelError> {
        LevelBundle::new(LevelSource::parse(bytes)?)
    }

    /// The time of its flight, if that wins. It comes from flying it: a code cannot claim one.
    pub fn time_to_beat(&self) -> Option<u32> {
        self.flight.as_ref()?.winning_tick(&self.level)
    }
}
