//! Opening and saving, and the backup that follows every change until it is saved.

use super::shelf::{Backup, Entry, Home, Kind};
use super::{Editor, views::View};
use crate::controls::Controls;
use crate::formats::{LevelId, LevelSource, level_source::MAX_BYTES};
use crate::game::{Game, source::Place};
use crate::platform::{IS_WEB, Storage, StorageError, files};
use crate::rules::{Cell, Spot};
use crate::text::{editor::*, mistakes::TOO_LARGE};

/// How long a change may go without a backup.
const BACKUP_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Keeper {
    pub home: Home,
    /// The hash of what was in the home when it was last read or saved.
    seen: Option<LevelId>,
    /// The text that needs no saving: as it was opened, or last saved.
    saved: String,
    /// The text that storage was last asked to keep, and what it answered.
    offered: String,
    trouble: Option<StorageError>,
    /// The key of the backup, if there is one.
    backup: Option<String>,
    seconds_waited: f32,
}

impl Keeper {
    /// Brings the backup up to date. The old one goes only once the new one is there.
    pub fn back_up(&mut self, storage: &Storage, text: &str) -> Result<(), StorageError> {
        // Another copy of the game may have gone on from the same backup, and removed it.
        let is_gone = self.backup.as_ref().is_some_and(|key| storage.read(key) == Ok(None));
        if text == self.offered && self.trouble.is_none() && !is_gone {
            return Ok(());
        }
        (self.offered, self.seconds_waited, self.trouble) = (text.to_owned(), 0.0, None);
        let mut new_key = None;
        if text != self.saved {
            let backup = Backup::text(&self.home, self.seen, text);
            let key = new_key.insert(Backup::new_key(storage, &backup));
            storage.write(key, &backup).inspect_err(|&error| self.trouble = Some(error))?;
        }
        let old_key = std::mem::replace(&mut self.backup, new_key);
        if let Some(old_key) = old_key.filter(|old| Some(old) != self.backup.as_ref()) {
            let _ = storage.remove(&old_key); // at worst, "My levels" shows a draft too many
        }
        Ok(())
    }

    pub fn is_saved(&self, text: &str) -> bool {
        text == self.saved
    }

    pub fn state(&self, text: &str) -> &'static str {
        match self.trouble {
            _ if self.is_saved(text) => "saved",
            None if text == self.offered => "kept",
            _ => "changed",
        }
    }
}

pub fn tell_trouble(game: &mut Game, error: StorageError) {
    game.say(if error == StorageError::Full { NO_ROOM_TO_KEEP } else { NO_WAY_TO_KEEP });
}

/// From the title screen: the latest unsaved work, or else a new level.
pub fn make_a_level(game: &mut Game) {
    match Entry::find(&game.progress.storage, Kind::Unsaved, &|_| true) {
        Some(entry) => edit_entry(game, entry),
        None => start_afresh(game),
    }
}

pub fn start_afresh(game: &mut Game) {
    edit_home(game, Home::None, None);
}

/// A file is edited itself, and so is a level made here. Of any other, a copy is.
pub fn edit_this_level(game: &mut Game) {
    let mut draft = game.source.draft.clone();
    let home = match &game.source.place {
        Place::Trial(_) => return super::come_back(game),
        Place::Files(files) if !IS_WEB => Home::file(files.path()),
        Place::Campaign(_) => {
            // The copy has one name and one prompt: those that the player has just seen.
            let (about, language) = (&game.level.about, game.language());
            draft.set("name", about.name_in(language));
            draft.set("prompt", about.prompt_in(language));
            draft.set("name-de", "");
            draft.set("prompt-de", "");
            Home::None
        }
        _ => {
            let is_it = |kept: &Backup| kept.draft == draft;
            let find = |kind| Entry::find(&game.progress.storage, kind, &is_it);
            match find(Kind::Unsaved).or(find(Kind::Made)) {
                Some(entry) => return edit_entry(game, entry),
                None => Home::None,
            }
        }
    };
    edit_home(game, home, Some(draft));
}

pub fn edit_entry(game: &mut Game, entry: Entry) {
    let Some(backup) = entry.content else { return };
    if entry.kind != Kind::Unsaved {
        return edit_home(game, backup.home, Some(backup.draft));
    }
    // Undo leads back to the level as it is saved.
    let saved = read(game, &backup.home).map(|read| read.0);
    let keeper = Keeper {
        home: backup.home,
        seen: backup.seen,
        saved: saved.as_ref().map(LevelSource::to_string).unwrap_or_default(),
        offered: backup.draft.to_string(),
        backup: Some(entry.key),
        ..Keeper::default()
    };
    let mut editor = Editor::new(saved.unwrap_or(backup.draft.clone()), keeper);
    editor.document.draft = backup.draft;
    editor.document.commit();
    editor.show(game);
    game.say(WORK_IS_BACK);
}

/// Opens the unsaved work on `home`, or what is in it, or `otherwise`, or a new level.
pub fn edit_home(game: &mut Game, home: Home, otherwise: Option<LevelSource>) {
    let belongs = |backup: &Backup| backup.home == home && home != Home::None;
    if let Some(entry) = Entry::find(&game.progress.storage, Kind::Unsaved, &belongs) {
        return edit_entry(game, entry);
    }
    let (draft, seen) = match read(game, &home) {
        Some((draft, hash)) => (draft, Some(hash)),
        None => (otherwise.unwrap_or_else(|| starter(game)), None),
    };
    // Written as UTF-8, a text that was read from another encoding can be longer.
    let saved = draft.to_string();
    if saved.len() > MAX_BYTES {
        return game.say(TOO_LARGE);
    }
    let keeper = Keeper { home, seen, offered: saved.clone(), saved, ..Keeper::default() };
    Editor::new(draft, keeper).show(game);
}

fn read(game: &Game, home: &Home) -> Option<(LevelSource, LevelId)> {
    let bytes = home.read(&game.progress.storage)?;
    Some((LevelSource::parse(&bytes).ok()?, LevelId::of_bytes(&bytes)))
}

/// A new level can be flown at once: ground, a taxi, a guest on a mound, and a goal on a ledge.
fn starter(game: &Game) -> LevelSource {
    let mut draft = LevelSource::blank();
    draft.set("name", game.language().say(MY_LEVEL));
    draft.set("walk", "yes");
    for spot in Spot::all() {
        draft.grid[spot] = match (spot.column, spot.row) {
            (_, 22..) | (12..=18, 21) | (22..=28, 13) | (23..=27, 14) => Cell::Rock,
            (3, 21) => Cell::Start,
            (15, 20) => Cell::Guest,
            (25, 12) => Cell::Goal,
            _ => Cell::Empty,
        };
    }
    draft
}

impl Editor {
    /// Makes the change under way one step. Medal times belong to the level that they were flown
    /// in, so they go when play changes, except from a file that its author keeps by hand.
    pub(super) fn commit(&mut self) {
        if !matches!(self.keeper.home, Home::File(_)) && self.document.changes_play() {
            self.document.draft.set("par", "");
            self.document.draft.set("record", "");
        }
        self.document.commit();
    }

    pub(super) fn back_up_when_due(&mut self, game: &mut Game, controls: &Controls) {
        let (keeper, text) = (&mut self.keeper, &self.document.text);
        if *text != keeper.offered {
            keeper.seconds_waited += controls.seconds.max(0.0);
        }
        if keeper.seconds_waited >= BACKUP_SECONDS || controls.interrupted || controls.closing {
            let is_news = keeper.trouble.is_none();
            match keeper.back_up(&game.progress.storage, text) {
                Err(error) if is_news => tell_trouble(game, error),
                _ => {}
            }
        }
    }

    /// Saves, unless somebody else has changed what is there: then it asks.
    pub(super) fn save(&mut self, game: &mut Game) {
        let there = self.keeper.home.read(&game.progress.storage);
        if there.is_some_and(|bytes| Some(LevelId::of_bytes(&bytes)) != self.keeper.seen) {
            self.turn_to(game, View::Conflict);
        } else {
            self.save_to(game, self.keeper.home.clone());
        }
    }

    pub(super) fn save_to(&mut self, game: &mut Game, home: Home) {
        self.turn_to(game, View::Grid);
        let (storage, language) = (&game.progress.storage, game.language());
        let text = &self.document.text;
        let home = if home == Home::None { Home::new(storage) } else { home };
        let path = home.path(storage);
        if let Home::Stored(key) = &home
            && let Err(error) = storage.write(key, text)
        {
            return tell_trouble(game, error);
        } else if !IS_WEB
            && let Home::File(file) = &home
            && let Err(error) = files::write_atomically(file.as_ref(), text.as_bytes())
        {
            return game.tell(language.fill(NOT_SAVED, &[&error, &path.unwrap_or_default()]));
        }

        let (seen, backup) = (Some(LevelId::of_bytes(text.as_bytes())), self.keeper.backup.take());
        self.keeper = Keeper { home, seen, saved: text.clone(), backup, ..Keeper::default() };
        let _ = self.keeper.back_up(storage, text); // this only removes the backup
        match path {
            Some(path) => game.tell(language.fill(SAVED_AS, &[&path])),
            None => game.say(SAVED_IN_BROWSER),
        }
    }
}
