//! The player's options and records, kept safe between one game and the next.
//!
//! Each record is stored under a key of its own, and every change reads, merges and writes at
//! once, so two open copies add to each other's work. When storage fails, play goes on from memory.

#[cfg(test)]
mod tests;

use crate::bindings::Bindings;
use crate::draw::Canvas;
use crate::formats::save::{Options, Preference, Record, SaveError};
use crate::formats::{LevelId, share::Shared};
use crate::platform::{self, Storage, StorageError};
use crate::rules::Level;
use crate::text::{Language, Phrase, menus::*};

const OPTIONS_KEY: &str = "options.txt";

pub struct Progress {
    pub storage: Storage,
    options: Options,
    /// What the system prefers, for the choices that the player has not made.
    system: Options,
    /// The records made in this run, in case they could not be stored.
    records: Vec<(LevelId, Record)>,
    /// The last thing that went wrong, and whether the player has been told.
    trouble: Option<(Phrase, bool)>,
}

/// The stored value belongs to a newer game, or could not be read: it must not be written over.
struct HandsOff;

impl Progress {
    pub fn open(storage: Storage) -> Progress {
        let mut system = Options::default();
        for (choice, is_on) in [
            (Preference::German, Language::of_locale(&platform::locale()) == Language::German),
            (Preference::ReducedMotion, platform::prefers_reduced_motion()),
            (Preference::HighContrast, platform::prefers_contrast()),
        ] {
            system.chosen[choice as usize] = Some(is_on.into());
        }
        let options = Options::default();
        let mut progress =
            Progress { storage, options, system, records: Vec::new(), trouble: None };
        if let Ok(Some(options)) = progress.load(OPTIONS_KEY, &Options::parse) {
            progress.options = options;
        }
        progress
    }

    pub fn get(&self, choice: Preference) -> u16 {
        let default = match choice {
            Preference::Speed => 100,
            Preference::Effects | Preference::Voices => 80,
            Preference::Music => 60,
            Preference::Ghost => 1,
            _ => 0,
        };
        let index = choice as usize;
        self.options.chosen[index].or(self.system.chosen[index]).unwrap_or(default).into()
    }

    pub fn is_on(&self, choice: Preference) -> bool {
        self.get(choice) != 0
    }

    pub fn step(&mut self, choice: Preference, up: bool) {
        let value = choice.step(self.get(choice) as u8, up);
        self.change(&|options| options.chosen[choice as usize] = Some(value));
    }

    pub fn language(&self) -> Language {
        if self.is_on(Preference::German) { Language::German } else { Language::English }
    }

    /// Tells the canvas how the player wants things drawn.
    pub fn dress(&self, canvas: &mut Canvas) {
        canvas.language = self.language();
        canvas.high_contrast = self.is_on(Preference::HighContrast);
        canvas.reduced_motion = self.is_on(Preference::ReducedMotion);
    }

    pub fn bindings(&self) -> Bindings {
        self.options.bindings
    }

    pub fn rebind(&mut self, bindings: Bindings) {
        self.change(&|options| options.bindings = bindings);
    }

    /// The name of the campaign level that was played last.
    pub fn resume(&self) -> &str {
        &self.options.resume
    }

    pub fn resume_at(&mut self, name: &str) {
        self.change(&|options| options.resume = name.to_owned());
    }

    /// Makes one change, both here and to whatever is stored by now.
    fn change(&mut self, change: &dyn Fn(&mut Options)) {
        change(&mut self.options);
        if let Ok(stored) = self.load(OPTIONS_KEY, &Options::parse) {
            let mut stored = stored.unwrap_or_else(|| self.options.clone());
            change(&mut stored);
            self.store(OPTIONS_KEY, &stored.to_string());
        }
    }

    /// The player's best in `level`.
    pub fn record(&mut self, level: &Level) -> Option<Record> {
        let id = level.id();
        let stored = self.load_record(level, id).ok().flatten();
        self.with_own(id, stored)
    }

    /// The best of what is stored and what was flown in this run.
    fn with_own(&self, id: LevelId, stored: Option<Record>) -> Option<Record> {
        let own = self.records.iter().find(|own| own.0 == id).map(|own| own.1.clone());
        stored.into_iter().chain(own).reduce(Record::merged)
    }

    /// Keeps whatever is better in `new` than in the record so far.
    pub fn submit(&mut self, level: &Level, new: Record) {
        let id = level.id();
        let loaded = self.load_record(level, id);
        let best = match self.with_own(id, loaded.as_ref().ok().cloned().flatten()) {
            Some(old) => old.merged(new),
            None => new,
        };
        if loaded.is_ok_and(|stored| stored.as_ref() != Some(&best)) {
            self.store(&record_key(id), &best.to_string());
        }
        self.records.retain(|own| own.0 != id);
        self.records.push((id, best));
    }

    /// Keeps a level that somebody sent, for "My levels". The key comes from the contents, never
    /// from its name, so it can neither point anywhere else nor replace a different level.
    pub fn keep_received(&mut self, shared: &Shared) {
        let level = shared.draft.to_string();
        let flight = shared.flight.as_ref().map(ToString::to_string).unwrap_or_default();
        let key =
            format!("levels/received-{}", LevelId::of_bytes(format!("{level}{flight}").as_bytes()));
        if self.storage.read(&format!("{key}.txt")).is_ok_and(|kept| kept.is_some()) {
            return;
        }
        if !flight.is_empty() {
            self.store(&format!("{key}.replay"), &flight);
        }
        self.store(&format!("{key}.txt"), &level);
    }

    fn load_record(&mut self, level: &Level, id: LevelId) -> Result<Option<Record>, HandsOff> {
        self.load(&record_key(id), &|bytes| Record::parse(bytes, level))
    }

    fn load<T>(
        &mut self,
        key: &str,
        parse: &dyn Fn(&[u8]) -> Result<T, SaveError>,
    ) -> Result<Option<T>, HandsOff> {
        let bytes = self.storage.read(key).map_err(|error| self.fail(error))?;
        match bytes.map(|bytes| parse(&bytes)).transpose() {
            Ok(value) => Ok(value),
            Err(SaveError::Newer) => Err(self.report(SAVE_NEWER)),
            Err(SaveError::Damaged) => self.set_aside(key).map(|()| None),
        }
    }

    /// Moves a damaged value to the first free `KEY.damaged-N`.
    fn set_aside(&mut self, key: &str) -> Result<(), HandsOff> {
        let mut aside = format!("{key}.damaged-1");
        for number in 2_u32.. {
            if self.storage.read(&aside).map_err(|error| self.fail(error))?.is_none() {
                break;
            }
            aside = format!("{key}.damaged-{number}");
        }
        self.storage.rename(key, &aside).map_err(|error| self.fail(error))?;
        self.report(SAVE_DAMAGED);
        Ok(())
    }

    fn store(&mut self, key: &str, text: &str) {
        if let Err(error) = self.storage.write(key, text) {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: StorageError) -> HandsOff {
        self.report(if error == StorageError::Full { STORAGE_FULL } else { STORAGE_BLOCKED })
    }

    /// The same trouble twice in a row is told once: storage that is blocked stays blocked.
    fn report(&mut self, phrase: Phrase) -> HandsOff {
        if self.trouble.is_none_or(|(last, _)| last != phrase) {
            self.trouble = Some((phrase, false));
        }
        HandsOff
    }

    /// What the player should be told now.
    pub fn take_trouble(&mut self) -> Option<Phrase> {
        let (phrase, was_told) = self.trouble.as_mut()?;
        (!std::mem::replace(was_told, true)).then_some(*phrase)
    }
}

fn record_key(id: LevelId) -> String {
    format!("records/{id}.txt")
}
