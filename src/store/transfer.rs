//! Takes a player's progress and levels to another browser or computer.
//!
//! Importing only adds. A record can be trusted only once its flight has been flown, which needs
//! its level, so imported ones are kept under keys of their own and merged when they are asked for.

use super::library::{self, KeptLevel, Origin};
use super::{OPTIONS_KEY, Store, daily, shifts};
use crate::formats::save::{Draft, Export, Options, Record, SaveTarget};
use crate::formats::{LevelId, LevelSource};
use crate::platform::{Storage, StorageError};
use crate::rules::Level;

const IMPORTED: &str = "imported";

/// How much an import has added.
#[derive(Default)]
pub struct Imported {
    pub records: usize,
    pub levels: usize,
}

impl Store {
    pub fn export(&mut self) -> Export {
        self.finish_saving();
        let mut export = Export::default();
        // From memory, in case storage has failed: that is when an export is needed most.
        export.0.push((OPTIONS_KEY.to_owned(), self.options.to_string()));
        for (id, record) in &self.own_records {
            export.0.push((format!("{IMPORTED}/{id}.txt"), record.to_string()));
        }
        for log in &self.own_shift_logs {
            export.0.push((shifts::key(log), log.to_string()));
        }
        for result in &self.own_daily_results {
            export.0.push((daily::key(result.date), result.to_string()));
        }
        for folder in
            ["records", IMPORTED, shifts::FOLDER, daily::FOLDER, "levels", "drafts", "proofs"]
        {
            for key in self.storage.list(folder) {
                if let Ok(Some(bytes)) = self.storage.read(&key) {
                    export.add(key, &bytes);
                }
            }
        }
        export
    }

    /// No key in the file is used as it stands, so it cannot replace anything.
    pub fn import(&mut self, export: &Export) -> Result<Imported, StorageError> {
        self.finish_saving();
        let mut imported = Imported::default();
        for (key, text) in &export.0 {
            let (folder, name) = key.split_once('/').unwrap_or(("", key));
            match (folder, name.get(..16).and_then(LevelId::parse)) {
                ("", _) if key == OPTIONS_KEY => self.import_options(text),
                ("records" | IMPORTED, Some(id)) if name.ends_with(".txt") => {
                    imported.records += usize::from(import_record(&self.storage, id, text)?);
                }
                (shifts::FOLDER, _) if name.ends_with(".txt") => {
                    imported.records += usize::from(shifts::import(&self.storage, text)?);
                }
                (daily::FOLDER, _) if name.ends_with(".txt") => {
                    imported.records += usize::from(self.import_daily_result(text));
                }
                ("proofs", Some(id)) => add_new(&self.storage, &library::proof_key(id), text)?,
                ("levels" | "drafts", _) if name.ends_with(".txt") => {
                    let flight = export.0.iter().find(|it| it.0 == library::flight_key(key));
                    let is_new = import_level(&self.storage, key, text, flight.map(|it| &*it.1))?;
                    imported.levels += usize::from(is_new);
                }
                _ => {}
            }
        }
        Ok(imported)
    }

    /// What the player has chosen here stays.
    fn import_options(&mut self, text: &str) {
        let Ok(theirs) = Options::parse(text.as_bytes()) else { return };
        for line in theirs.lines_missing_in(&self.options) {
            self.set_option(line);
        }
    }
}

/// The imported records for `level` whose flights really win it.
pub fn imported_records(storage: &Storage, level: &Level) -> Vec<Record> {
    let prefix = format!("{IMPORTED}/{}", level.id());
    let keys = storage.list(IMPORTED).into_iter().filter(|key| key.starts_with(&prefix));
    keys.filter_map(|key| Record::parse(&storage.read(&key).ok()??, level).ok()).collect()
}

/// Returns true if it was not here yet.
fn import_record(storage: &Storage, id: LevelId, text: &str) -> Result<bool, StorageError> {
    let key = format!("{IMPORTED}/{id}-{}.txt", LevelId::of_bytes(text.as_bytes()));
    let own = storage.read(&super::saving::record_key(id))?;
    let is_new = own.as_deref() != Some(text.as_bytes()) && storage.read(&key)?.is_none();
    if is_new {
        storage.write(&key, text)?;
    }
    Ok(is_new)
}

/// Returns true if it was not here yet.
fn import_level(
    storage: &Storage,
    key: &str,
    text: &str,
    flight: Option<&str>,
) -> Result<bool, StorageError> {
    let theirs = KeptLevel::parse(key.to_owned(), text.as_bytes());
    let Some(Draft { source, .. }) = theirs.draft else { return Ok(false) };
    let is_same = |own: &LevelSource| own.to_string() == source.to_string();
    let own =
        library::find(storage, &|origin, draft| origin == theirs.origin && is_same(&draft.source));
    let key = match (&own, theirs.origin) {
        (Some(own), _) => own.key.clone(),
        // Its target is a place on the other machine, so here it is a copy.
        (None, Origin::Unsaved) => {
            library::add_draft(storage, &Draft { target: SaveTarget::None, seen: None, source })?
        }
        (None, Origin::Made) => library::new_level_key(storage),
        (None, Origin::Received) => library::received_key(text),
    };
    add_new(storage, &key, text)?;
    if let Some(flight) = flight {
        add_new(storage, &library::flight_key(&key), flight)?;
    }
    Ok(own.is_none())
}

fn add_new(storage: &Storage, key: &str, text: &str) -> Result<(), StorageError> {
    if storage.read(key)?.is_none() { storage.write(key, text) } else { Ok(()) }
}
