//! Why a level is being played, and so what it is called, what a win means and what comes next.
//!
//! A new mode is a variant of [`Mode`], and the compiler names each question that it must answer.

mod campaign;
mod daily;
mod files;
mod ghosts;
pub mod race;
pub mod run;
mod shift;
pub mod standing;

pub use campaign::Campaign;
pub use daily::Daily;
pub use files::Files;
pub use run::Run;
pub use shift::OnShift;

use crate::formats::save::{LoggedFlight, Record, SaveTarget};
use crate::formats::{LevelBundle, LevelSource};
use crate::play::Play;
use crate::rules::Level;
use crate::store::Store;
use crate::text::{Language, menus::UNNAMED};

pub enum Mode {
    Campaign(Campaign),
    /// Levels named on the command line.
    Files(Files),
    /// Pasted, or picked from "My levels".
    Shared(LevelBundle),
    /// A test flight from the editor.
    Trial(LevelBundle),
    /// "Work a shift".
    Shift(OnShift),
    /// "Today's shift".
    Daily(Daily),
}

/// What comes after a level.
pub enum Next<'a> {
    /// The campaign's level with this number.
    Campaign(usize),
    Files(Box<Files>),
    /// The run's next level, or its pay slip.
    Shift(&'a Run),
    /// The job after this one, or the list of the date's jobs.
    Daily(&'a Daily),
    Ending,
    MyLevels,
    Editor,
}

impl Mode {
    pub fn bundle(&self) -> &LevelBundle {
        match self {
            Mode::Campaign(campaign) | Mode::Shift(OnShift { campaign, .. }) => &campaign.bundle,
            Mode::Files(files) => &files.bundle,
            Mode::Daily(daily) => &daily.bundle,
            Mode::Shared(bundle) | Mode::Trial(bundle) => bundle,
        }
    }

    pub fn level(&self) -> &Level {
        &self.bundle().level
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        match self {
            Mode::Campaign(campaign) | Mode::Shift(OnShift { campaign, .. }) => Some(campaign),
            Mode::Files(_) | Mode::Shared(_) | Mode::Trial(_) | Mode::Daily(_) => None,
        }
    }

    pub fn shift(&self) -> Option<&OnShift> {
        if let Mode::Shift(shift) = self { Some(shift) } else { None }
    }

    pub fn shift_mut(&mut self) -> Option<&mut OnShift> {
        if let Mode::Shift(shift) = self { Some(shift) } else { None }
    }

    pub fn daily(&self) -> Option<&Daily> {
        if let Mode::Daily(daily) = self { Some(daily) } else { None }
    }

    /// Whether the editor waits behind this level.
    pub fn is_trial(&self) -> bool {
        matches!(self, Mode::Trial(_))
    }

    /// In a shift, starting again costs a cab, and a level that is won is not flown again.
    pub fn is_retry_free(&self) -> bool {
        self.shift().is_none()
    }

    /// The level's name in the player's language, or else its file's.
    pub fn level_name(&self, language: Language) -> &str {
        let name = self.level().about.name_in(language);
        match self {
            _ if !name.is_empty() => name,
            Mode::Campaign(campaign) | Mode::Shift(OnShift { campaign, .. }) => {
                campaign.built_in().name
            }
            Mode::Files(files) => &files.name,
            Mode::Shared(_) | Mode::Trial(_) | Mode::Daily(_) => language.get(UNNAMED),
        }
    }

    /// Watches the level's file, if it has one. Returns true if the level has changed.
    pub fn update(&mut self, delta_time: f32, language: Language) -> bool {
        if let Mode::Files(files) = self { files.watch(delta_time, language) } else { false }
    }

    /// Why the level's file cannot be played as it now is.
    pub fn error(&self) -> Option<&str> {
        if let Mode::Files(files) = self { files.error.as_deref() } else { None }
    }

    /// Called before each attempt.
    pub fn on_start(&mut self, store: &mut Store) {
        match self {
            Mode::Campaign(campaign) => campaign.on_start(store),
            Mode::Shift(shift) => shift.is_counted = false,
            Mode::Files(files) => drop(files.reload(store.language())),
            Mode::Shared(_) | Mode::Trial(_) | Mode::Daily(_) => {}
        }
    }

    /// Called in the frame in which the player wins.
    pub fn on_win(&mut self, play: &Play, store: &mut Store) {
        if is_recorded(play) {
            let (flight, assisted) = (play.cabs[0].flight.clone(), play.stats.assisted);
            let earned = play.attempt().meter.earned;
            match self.daily() {
                Some(daily) => daily.on_win(LoggedFlight { flight, assisted }, store),
                None => store.submit(&play.level, Record { flight, assisted, earned }),
            }
        }
        match self {
            Mode::Campaign(campaign) | Mode::Shift(OnShift { campaign, .. }) => {
                campaign.on_win(store)
            }
            Mode::Files(_) | Mode::Shared(_) | Mode::Trial(_) | Mode::Daily(_) => {}
        }
    }

    pub fn next(&self) -> Next<'_> {
        match self {
            Mode::Campaign(campaign) => campaign.next().map_or(Next::Ending, Next::Campaign),
            Mode::Files(files) => files.next().map_or(Next::Ending, Next::Files),
            Mode::Shift(shift) => Next::Shift(&shift.run),
            Mode::Daily(job) => Next::Daily(job),
            Mode::Shared(_) => Next::MyLevels,
            Mode::Trial(_) => Next::Editor,
        }
    }

    /// What "Edit this level" opens, and where that is saved. Only a file is edited itself.
    pub fn for_editing(&self, language: Language) -> (LevelSource, SaveTarget) {
        let source = self.bundle().source.clone();
        match self {
            Mode::Campaign(campaign) | Mode::Shift(OnShift { campaign, .. }) => {
                (campaign.copy(language), SaveTarget::None)
            }
            Mode::Files(files) => (source, files.path().map_or(SaveTarget::None, SaveTarget::File)),
            Mode::Shared(_) | Mode::Trial(_) | Mode::Daily(_) => (source, SaveTarget::None),
        }
    }
}

/// A flight of over an hour is not recorded to its end, so it cannot be kept, watched or scored.
pub fn is_recorded(play: &Play) -> bool {
    play.cabs[0].flight.ticks() == play.attempt().tick
}
