//! A run of "Work a shift": its flights in order, and no figures, since flying them gives those.
//!
//! ```text
//! moontaxi shift 1
//! shift 2
//! started 1798212000
//! over 0
//! flight 0123456789abcdef
//! assisted 0
//! 30 UR
//! flying fedcba9876543210
//! assisted 1
//! 45 -
//! ```

use super::{LoggedFlight, SaveError, body, key_and_value, without_comment};
use crate::formats::LevelId;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShiftLog {
    /// From 0. The file counts from 1.
    pub shift: usize,
    /// In seconds since 1970. It tells this run from the others, also on another device.
    pub started: u32,
    pub is_over: bool,
    /// Each has won its level, or else cost a cab.
    pub ended: Vec<LoggedFlight>,
    /// The flight that is under way, which may be empty.
    pub current: LoggedFlight,
}

impl ShiftLog {
    pub fn parse(bytes: &[u8]) -> Result<ShiftLog, SaveError> {
        let (mut log, mut shift, mut started) = (ShiftLog::default(), None, None);
        let mut logged = &mut log.current;
        for line in body(bytes, "shift")?.lines() {
            let (key, value) = key_and_value(without_comment(line));
            match key.as_str() {
                "shift" => shift = value.parse::<u32>().ok().and_then(|it| it.checked_sub(1)),
                "started" => started = value.parse().ok(),
                "over" => log.is_over = value != "0",
                "flight" | "flying" => {
                    logged = if key == "flight" {
                        log.ended.push(LoggedFlight::default());
                        log.ended.last_mut().ok_or(SaveError::Damaged)?
                    } else {
                        &mut log.current
                    };
                    logged.flight.level = Some(LevelId::parse(value).ok_or(SaveError::Damaged)?);
                }
                _ if logged.flight.level.is_some() => logged.read_line(line),
                _ => {}
            }
        }
        let (shift, started) = shift.zip(started).ok_or(SaveError::Damaged)?;
        Ok(ShiftLog { shift: shift as usize, started, ..log })
    }

    pub fn is_same_run(&self, other: &ShiftLog) -> bool {
        (self.shift, self.started) == (other.shift, other.started)
    }

    /// Of two copies of one run, the one that has got further counts. So an old export or a
    /// second window can neither undo a crash nor take a win away.
    pub fn is_ahead_of(&self, other: &ShiftLog) -> bool {
        let progress = |log: &ShiftLog| {
            (log.is_over, log.ended.len(), log.current.flight.ticks(), log.current.assisted)
        };
        progress(self) > progress(other)
    }
}

impl fmt::Display for ShiftLog {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (shift, over) = (self.shift + 1, u8::from(self.is_over));
        writeln!(out, "moontaxi shift 1\nshift {shift}\nstarted {}\nover {over}", self.started)?;
        let ended = self.ended.iter().map(|logged| ("flight", logged));
        for (key, logged) in ended.chain([("flying", &self.current)]) {
            if let Some(level) = logged.flight.level {
                write!(out, "{key} {level}\n{logged}")?;
            }
        }
        Ok(())
    }
}
