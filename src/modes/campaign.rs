//! The built-in levels, one after the other.

use super::standing::{self, Standing};
use crate::campaign::{self, BUILT_IN, BuiltInLevel};
use crate::formats::{Flight, LevelBundle, LevelSource};
use crate::store::Store;
use crate::text::Language;

pub struct Campaign {
    /// Its index in `BUILT_IN`.
    pub number: usize,
    pub bundle: LevelBundle,
    /// As it was when the level was opened.
    pub standing: Standing,
    /// This was the last level in which guests were waiting, and now it has been won.
    has_completed: bool,
}

impl Campaign {
    /// The level with this number, or what is wrong with it: a hobbyist may have changed it.
    pub fn open(number: usize, store: &mut Store) -> Result<Campaign, String> {
        let built_in = BUILT_IN.get(number).ok_or("levels/ is empty")?;
        let (level, source) =
            built_in.read().map_err(|error| error.message(built_in.name, store.language()))?;
        let standing = Standing::read(built_in, &level, store);
        let bundle = LevelBundle { source, level, flight: None };
        Ok(Campaign { number, bundle, standing, has_completed: false })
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

    /// Flying an old level again for a better time leaves "Continue" where it is.
    pub(super) fn on_win(&mut self, store: &mut Store) {
        let was_open = self.standing.medal.is_none();
        if !was_open && store.resume() != self.built_in().name {
            return;
        }
        let mut later = (self.number + 1..BUILT_IN.len()).chain(0..self.number);
        let next_open = later.find(|&number| standing::is_open(number, store));
        self.has_completed = was_open && next_open.is_none();
        let next = next_open.unwrap_or((self.number + 1) % BUILT_IN.len());
        store.resume_at(BUILT_IN[next].name);
    }

    pub(super) fn next(&self) -> Option<usize> {
        Some(self.number + 1).filter(|&next| next < BUILT_IN.len() && !self.has_completed)
    }

    /// A copy to edit. It has the texts that the player has just seen, and no medal
    /// times, which the first change would make wrong.
    pub(super) fn copy(&self, language: Language) -> LevelSource {
        let (mut source, about) = (self.bundle.source.clone(), &self.bundle.level.about);
        source.set("name", about.name_in(language));
        source.set("prompt", about.prompt_in(language));
        if language == Language::German && !about.say_de.is_empty() {
            source.set("say", &about.say_de);
        }
        for key in ["name-de", "prompt-de", "say-de", "par", "record"] {
            source.set(key, "");
        }
        source
    }
}
