//! Loads and stores options and records without ever writing over what it cannot read.
//!
//! Each record has a key of its own, and every change is merged into what is stored by now,
//! so two open copies of the game add to each other's work.

use crate::daily;
use crate::formats::save::{DailyResult, Options, Record, SaveError, ShiftLog};
use crate::formats::{Date, LevelId};
use crate::platform::{Storage, StorageError};
use crate::rules::Level;
use crate::text::{Phrase, menus::*};

pub const OPTIONS_KEY: &str = "options.txt";

pub enum Change {
    /// A line of the options.
    Option(String),
    Record(Box<Level>, Record),
    Shift(ShiftLog),
    Daily(DailyResult),
}

/// The stored value belongs to a newer game, or could not be read: it must not be written over.
pub struct Unreadable;

/// Storage, and where to note what goes wrong with it.
pub struct Saves<'a> {
    pub storage: &'a Storage,
    pub warnings: &'a mut Vec<Phrase>,
}

/// Stores the changes, and returns what to warn the player of.
pub fn save(storage: &Storage, changes: Vec<Change>) -> Vec<Phrase> {
    let mut warnings = Vec::new();
    let mut saves = Saves { storage, warnings: &mut warnings };
    for change in changes {
        let _ = saves.merge(change); // it has left a warning
    }
    warnings
}

pub fn record_key(id: LevelId) -> String {
    format!("records/{id}.txt")
}

pub fn warning_for(error: StorageError) -> Phrase {
    match error {
        StorageError::Full => STORAGE_FULL,
        StorageError::Blocked => STORAGE_BLOCKED,
    }
}

impl Saves<'_> {
    fn merge(&mut self, change: Change) -> Result<(), Unreadable> {
        let (key, text) = match change {
            Change::Option(line) => {
                let mut options = self.load(OPTIONS_KEY, &Options::parse)?.unwrap_or_default();
                options.apply(&line);
                (OPTIONS_KEY.to_owned(), options.to_string())
            }
            Change::Record(level, new) => {
                let best = match self.load_record(&level)? {
                    Some(stored) => stored.merged(new),
                    None => new,
                };
                (record_key(level.id()), best.to_string())
            }
            Change::Daily(new) => {
                let mut best = daily::verified(self.load_daily_result(new.date)?);
                best.merge(&new);
                (super::daily::key(new.date), best.to_string())
            }
            Change::Shift(log) => {
                let key = super::shifts::key(&log);
                if self.load(&key, &ShiftLog::parse)?.is_some_and(|it| !log.is_ahead_of(&it)) {
                    return Ok(());
                }
                (key, log.to_string())
            }
        };
        self.storage.write(&key, &text).map_err(|error| self.warn(warning_for(error)))
    }

    pub fn load_record(&mut self, level: &Level) -> Result<Option<Record>, Unreadable> {
        self.load(&record_key(level.id()), &|bytes| Record::parse(bytes, level))
    }

    /// Its flights have not been verified.
    pub fn load_daily_result(&mut self, date: Date) -> Result<DailyResult, Unreadable> {
        let parse = |bytes: &[u8]| match DailyResult::parse(bytes)? {
            result if result.date == date => Ok(result),
            _ => Err(SaveError::Damaged),
        };
        Ok(self.load(&super::daily::key(date), &parse)?.unwrap_or(DailyResult::new(date)))
    }

    pub fn load<T>(
        &mut self,
        key: &str,
        parse: &dyn Fn(&[u8]) -> Result<T, SaveError>,
    ) -> Result<Option<T>, Unreadable> {
        let bytes = self.storage.read(key).map_err(|error| self.warn(warning_for(error)))?;
        match bytes.map(|bytes| parse(&bytes)).transpose() {
            Ok(value) => Ok(value),
            Err(SaveError::Newer) => Err(self.warn(SAVE_NEWER)),
            Err(SaveError::Damaged) => {
                self.set_aside(key).map_err(|error| self.warn(warning_for(error)))?;
                self.warn(SAVE_DAMAGED);
                Ok(None)
            }
        }
    }

    /// Moves a damaged value to the first free `KEY.damaged-N`.
    fn set_aside(&self, key: &str) -> Result<(), StorageError> {
        let mut number = 1;
        while self.storage.read(&format!("{key}.damaged-{number}"))?.is_some() {
            number += 1;
        }
        self.storage.rename(key, &format!("{key}.damaged-{number}"))
    }

    fn warn(&mut self, warning: Phrase) -> Unreadable {
        self.warnings.push(warning);
        Unreadable
    }
}
