//! The player's options: a key and a value on each line.
//!
//! Release 1 sets the whole file aside over a key that it does not know, so new options belong
//! in another file.

use super::{SaveError, body, key_and_value};
use crate::formats::printable;
use crate::input::Bindings;
use std::fmt;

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

/// Each preference in order, with its key, its least and greatest value, and the step between values.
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
    pub fn key(self) -> &'static str {
        PREFERENCES[self as usize].1
    }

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
    /// Lines that a later release, or a person, may have written. They are carried along.
    unknown: Vec<String>,
}

impl Options {
    pub fn parse(bytes: &[u8]) -> Result<Options, SaveError> {
        let mut options = Options::default();
        for line in body(bytes, "options")?.lines() {
            options.apply(line);
        }
        Ok(options)
    }

    /// The lines for what is chosen here and not in `other`.
    pub fn lines_missing_in(&self, other: &Options) -> Vec<String> {
        let (text, other, default) =
            (self.to_string(), other.to_string(), Options::default().to_string());
        let is_chosen = |line: &&str| !default.lines().any(|usual| usual == *line);
        let taken: Vec<_> =
            other.lines().filter(is_chosen).map(|line| key_and_value(line).0).collect();
        let lines =
            text.lines().filter(is_chosen).filter(|line| !taken.contains(&key_and_value(line).0));
        lines.map(str::to_owned).collect()
    }

    /// Takes in one line. One with a bad value changes nothing.
    pub fn apply(&mut self, line: &str) {
        let (key, value) = key_and_value(line);
        if let Some(&(preference, _, least, most, _)) = PREFERENCES.iter().find(|row| row.1 == key)
        {
            let value = value.parse().ok().filter(|value| (least..=most).contains(value));
            self.chosen[preference as usize] = value.or(self.chosen[preference as usize]);
        } else if key == "keys" {
            let keys: Vec<_> = value.split_whitespace().collect();
            self.bindings = Bindings::from_keys(&keys).unwrap_or(self.bindings);
        } else if key == "resume" {
            self.resume = printable(value);
        } else if !key.is_empty() {
            self.unknown.push(printable(line.trim()));
        }
    }
}

impl fmt::Display for Options {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "moontaxi options 1")?;
        for (preference, key, ..) in PREFERENCES {
            if let Some(value) = self.chosen[preference as usize] {
                writeln!(out, "{key} {value}")?;
            }
        }
        if !self.resume.is_empty() {
            writeln!(out, "resume {}", printable(&self.resume))?;
        }
        for line in &self.unknown {
            writeln!(out, "{line}")?;
        }
        writeln!(out, "keys {}", self.bindings.keys().join(" "))
    }
}
