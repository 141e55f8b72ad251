//! What the game remembers: the player's options, and a record for each level.
//!
//! Both are text: a first line with the kind and the version, then a key and a value per line.

use super::Flight;
use super::encoding::{decode, printable};
use crate::bindings::Bindings;
use crate::rules::Level;
use std::fmt;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    Newer,
}

/// The options that are a number. A switch is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Speed,
    Effects,
    Voices,
    Music,
    Mute,
    Ghost,
    Path,
    ReducedMotion,
    HighContrast,
    German,
}

/// Each choice in order, with its key, its least and greatest value, and the step between values.
const PREFERENCES: [(Preference, &str, u8, u8, u8); 10] = [
    (Preference::Speed, "speed", 50, 200, 10),
    (Preference::Effects, "effects", 0, 100, 10),
    (Preference::Voices, "voices", 0, 100, 10),
    (Preference::Music, "music", 0, 100, 10),
    (Preference::Mute, "mute", 0, 1, 1),
    (Preference::Ghost, "ghost", 0, 1, 1),
    (Preference::Path, "path", 0, 1, 1),
    (Preference::ReducedMotion, "reduced-motion", 0, 1, 1),
    (Preference::HighContrast, "high-contrast", 0, 1, 1),
    (Preference::German, "german", 0, 1, 1),
];

impl Preference {
    pub fn is_switch(self) -> bool {
        PREFERENCES[self as usize].3 == 1
    }

    /// The next value up or down. A switch flips either way.
    pub fn step(self, value: u8, up: bool) -> u8 {
        let (_, _, least, most, step) = PREFERENCES[self as usize];
        match up {
            _ if self.is_switch() => 1 - value,
            true => most.min(value + step),
            false => least.max(value.saturating_sub(step)),
        }
    }
}

/// Only what the player has chosen: the rest follows the system, also when that changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub chosen: [Option<u8>; PREFERENCES.len()],
    pub bindings: Bindings,
    /// The file name of the campaign level to go on with.
    pub resume: String,
}

impl Options {
    pub fn parse(bytes: &[u8]) -> Result<Options, SaveError> {
        let mut options = Options::default();
        for line in body(bytes, "options")?.lines() {
            options.read_line(line.trim()).ok_or(SaveError::Damaged)?;
        }
        Ok(options)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ') {
            None => return line.is_empty().then_some(()),
            Some(("resume", name)) => self.resume = printable(name),
            Some(("keys", keys)) => {
                self.bindings = Bindings::from_keys(&keys.split_whitespace().collect::<Vec<_>>())?;
            }
            Some((key, value)) => {
                let &(choice, _, least, most, _) = PREFERENCES.iter().find(|row| row.1 == key)?;
                let value =
                    value.trim().parse().ok().filter(|value| (least..=most).contains(value))?;
                self.chosen[choice as usize] = Some(value);
            }
        }
        Some(())
    }
}

impl fmt::Display for Options {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "moontaxi options {VERSION}")?;
        for (choice, key, ..) in PREFERENCES {
            if let Some(value) = self.chosen[choice as usize] {
                writeln!(out, "{key} {value}")?;
            }
        }
        if !self.resume.is_empty() {
            writeln!(out, "resume {}", printable(&self.resume))?;
        }
        writeln!(out, "keys {}", self.bindings.keys().join(" "))
    }
}

/// The best that the player has done in one level.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The fastest winning flight.
    pub flight: Flight,
    /// Whether it was flown with the projected path or below full speed.
    pub assisted: bool,
    /// The most earned in any flight, in cents. The fastest is not always the best paid.
    pub earned: u32,
}

impl Record {
    pub fn parse(bytes: &[u8], level: &Level) -> Result<Record, SaveError> {
        Record::read(&body(bytes, "record")?, level).ok_or(SaveError::Damaged)
    }

    fn read(text: &str, level: &Level) -> Option<Record> {
        let mut lines = text.splitn(3, '\n');
        let mut number = |key| lines.next()?.strip_prefix(key)?.trim().parse::<u32>().ok();
        let (earned, assisted) = (number("earned ")?, number("assisted ")? != 0);
        let flight = Flight::parse(lines.next()?.as_bytes(), level).ok()?;
        // A record is only as good as its flight.
        let is_sound =
            flight.winning_tick(level) == Some(flight.ticks()) && earned <= level.best_pay();
        is_sound.then_some(Record { flight, assisted, earned })
    }

    /// The best of both. On equal times the unassisted flight counts, and else the older, `self`.
    pub fn merged(self, other: Record) -> Record {
        let earned = self.earned.max(other.earned);
        let rank = |record: &Record| (record.flight.ticks(), record.assisted);
        Record { earned, ..if rank(&other) < rank(&self) { other } else { self } }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "moontaxi record {VERSION}")?;
        writeln!(out, "earned {}", self.earned)?;
        writeln!(out, "assisted {}", u8::from(self.assisted))?;
        self.flight.fmt(out)
    }
}

/// What follows the first line, if that names this `kind` of save and a version that we know.
fn body(bytes: &[u8], kind: &str) -> Result<String, SaveError> {
    // A newer game may write anything after its first line, so look at that alone first.
    let first = bytes.split(|&byte| byte == b'\n').next().and_then(decode).unwrap_or_default();
    let version = first.strip_prefix(&format!("moontaxi {kind} ")).map(|rest| rest.trim().parse());
    match version {
        Some(Ok(VERSION)) => {
            let text = decode(bytes).ok_or(SaveError::Damaged)?;
            Ok(text.split_once('\n').ok_or(SaveError::Damaged)?.1.to_owned())
        }
        Some(Ok(newer)) if newer > VERSION => Err(SaveError::Newer),
        _ => Err(SaveError::Damaged),
    }
}
