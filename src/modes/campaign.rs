//! The built-in levels, one after the other.

use crate::campaign::{self, BUILT_IN, BuiltInLevel};
use crate::formats::{Flight, LevelBundle, LevelSource};
use crate::store::Store;
use crate::text::Language;

pub struct Campaign {
    /// Its index in `BUILT_IN`.
    pub number: usize,
    pub bundle: LevelBundle,
}

impl Campaign {
    /// The level with this number, or what is wrong with it: a hobbyist may have changed it.
    pub fn open(number: usize, language: Language) -> Result<Campaign, String> {
        let built_in = BUILT_IN.get(number).ok_or("levels/ is empty")?;
        let (level, source) =
            built_in.read().map_err(|error| error.message(built_in.name, language))?;
        Ok(Campaign { number, bundle: LevelBundle { source, level, flight: None } })
    }

    pub fn built_in(&self) -> &'static BuiltInLevel {
        &BUILT_IN[self.number]
    }

    /// The careful autopilot's flight.
    pub fn demonstration(&self) -> Option<Flight> {
        self.built_in().flight(&self.bundle.level)
    }

    /// "Continue" follows the player forwards, but not back to a level that is only looked at.
    pub(super) fn on_start(&self, store: &mut Store) {
        if campaign::number_of(store.resume()).is_none_or(|resumed| resumed < self.number) {
            store.resume_at(self.built_in().name);
        }
    }

    pub(super) fn on_win(&self, store: &mut Store) {
        if let Some(next) = self.next() {
            store.resume_at(BUILT_IN[next].name);
        }
    }

    pub(super) fn next(&self) -> Option<usize> {
        Some(self.number + 1).filter(|&next| next < BUILT_IN.len())
    }

    /// A copy to edit. It has the name and prompt that the player has just seen, and no medal
    /// times, which the first change would make wrong.
    pub(super) fn copy(&self, language: Language) -> LevelSource {
        let (mut source, about) = (self.bundle.source.clone(), &self.bundle.level.about);
        source.set("name", about.name_in(language));
        source.set("prompt", about.prompt_in(language));
        for key in ["name-de", "prompt-de", "par", "record"] {
            source.set(key, "");
        }
        source
    }
}
