//! The runs of "Work a shift", each under a key of its own.

use super::Store;
use super::saving::Change;
use crate::formats::save::ShiftLog;
use crate::platform::{Storage, StorageError};

pub const FOLDER: &str = "shifts";

pub fn key(log: &ShiftLog) -> String {
    format!("{FOLDER}/{}-{}.txt", log.shift + 1, log.started)
}

impl Store {
    /// Every run that is stored, or has been flown since the game was opened.
    pub fn shift_logs(&mut self) -> Vec<ShiftLog> {
        let mut logs = self.own_shift_logs.clone();
        for key in self.storage.list(FOLDER).iter().filter(|key| key.ends_with(".txt")) {
            if let Ok(Some(log)) = self.saves().load(key, &ShiftLog::parse) {
                merge(&mut logs, log);
            }
        }
        logs
    }

    pub fn save_shift_log(&mut self, log: &ShiftLog) {
        merge(&mut self.own_shift_logs, log.clone());
        self.unsaved.push(Change::Shift(log.clone()));
    }

    pub fn remove_shift_log(&mut self, log: &ShiftLog) {
        self.own_shift_logs.retain(|own| !own.is_same_run(log));
        let _ = self.storage.remove(&key(log)); // one that stays only takes up room
    }
}

fn merge(logs: &mut Vec<ShiftLog>, new: ShiftLog) {
    match logs.iter_mut().find(|log| log.is_same_run(&new)) {
        Some(log) if new.is_ahead_of(log) => *log = new,
        Some(_) => {}
        None => logs.push(new),
    }
}

/// Returns true if the run was not here yet, or had not got as far.
pub fn import(storage: &Storage, text: &str) -> Result<bool, StorageError> {
    let Ok(theirs) = ShiftLog::parse(text.as_bytes()) else { return Ok(false) };
    let is_behind = |own: Vec<u8>| ShiftLog::parse(&own).is_ok_and(|own| theirs.is_ahead_of(&own));
    let is_new = storage.read(&key(&theirs))?.is_none_or(is_behind);
    if is_new {
        storage.write(&key(&theirs), text)?;
    }
    Ok(is_new)
}
