//! Saving, and the draft that follows every change until it is saved.

use super::{Document, Editor, View};
use crate::formats::save::{Draft, SaveTarget};
use crate::formats::{LevelId, level_source::MAX_BYTES, printable};
use crate::platform::{IS_WEB, Storage, StorageError, files};
use crate::store::library;
use crate::text::{Phrase, editor::*};
use crate::ui::Shell;
use std::io::ErrorKind;

/// How long a change may go without a draft.
const DRAFT_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Autosave {
    pub target: SaveTarget,
    /// The hash of what was in the target when it was last read or saved.
    seen: Option<LevelId>,
    /// The text that needs no keeping: as it was opened or last saved, or that the author discarded.
    saved: String,
    /// The text that storage was last asked to keep, and why it did not.
    last_tried: String,
    error: Option<StorageError>,
    draft_key: Option<String>,
    seconds_waited: f32,
}

impl Autosave {
    pub fn saved(target: SaveTarget, seen: Option<LevelId>, text: String) -> Autosave {
        Autosave { target, seen, last_tried: text.clone(), saved: text, ..Autosave::default() }
    }

    pub fn resuming(draft: &Draft, key: String, saved: String) -> Autosave {
        let start = Autosave::saved(draft.target.clone(), draft.seen, saved);
        Autosave { last_tried: draft.source.to_string(), draft_key: Some(key), ..start }
    }

    /// Brings the draft up to date. The old one goes only once the new one is there.
    pub fn store_draft(
        &mut self,
        storage: &Storage,
        document: &Document,
    ) -> Result<(), StorageError> {
        // Another copy of the game may have gone on from the same draft, and removed it.
        let is_gone = self.draft_key.as_ref().is_some_and(|key| storage.read(key) == Ok(None));
        if document.text == self.last_tried && self.error.is_none() && !is_gone {
            return Ok(());
        }
        (self.last_tried, self.seconds_waited, self.error) = (document.text.clone(), 0.0, None);
        let mut new_key = None;
        if document.text != self.saved {
            let (target, source) = (self.target.clone(), document.committed().clone());
            let result = library::add_draft(storage, &Draft { target, seen: self.seen, source });
            new_key = Some(result.inspect_err(|&error| self.error = Some(error))?);
        }
        let old_key = std::mem::replace(&mut self.draft_key, new_key);
        if let Some(old_key) = old_key.filter(|old| Some(old) != self.draft_key.as_ref()) {
            let _ = storage.remove(&old_key); // at worst, "My levels" shows a draft too many
        }
        Ok(())
    }

    /// Stores the text as a draft of its own, which later changes do not replace.
    pub fn keep_separate_draft(&mut self, storage: &Storage, document: &Document) {
        if self.store_draft(storage, document).is_ok() {
            self.draft_key = None;
        }
    }

    /// The author has chosen to lose this text.
    pub fn discard(&mut self, text: &str) {
        (self.saved, self.last_tried, self.error) = (text.to_owned(), text.to_owned(), None);
        self.draft_key = None;
    }

    pub fn is_saved(&self, text: &str) -> bool {
        text == self.saved && self.seen.is_some()
    }

    pub fn state(&self, text: &str) -> &'static str {
        match self.error {
            _ if text == self.saved => "saved",
            None if text == self.last_tried => "kept",
            _ => "changed",
        }
    }
}

/// What is there now. What cannot be read is there all the same, and reads as empty.
pub fn read_target(target: &SaveTarget, storage: &Storage) -> Option<Vec<u8>> {
    match target {
        SaveTarget::None => None,
        SaveTarget::Stored(key) => storage.read(key).unwrap_or(Some(Vec::new())),
        SaveTarget::File(path) => match files::read_limited(path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            result => Some(result.unwrap_or_default()),
        },
    }
}

fn phrase_for(error: StorageError) -> Phrase {
    match error {
        StorageError::Full => NO_ROOM_TO_KEEP,
        StorageError::Blocked => NO_WAY_TO_KEEP,
    }
}

impl Editor {
    /// Stores a draft when one is due. Returns true if there is work that storage would not keep.
    pub fn autosave(&mut self, shell: &mut Shell) -> bool {
        if shell.controls.interrupted {
            self.brush.end_stroke(&mut self.document);
        }
        let autosave = &mut self.autosave;
        if self.document.text != autosave.last_tried {
            autosave.seconds_waited += shell.controls.delta_time.max(0.0);
        }
        if autosave.seconds_waited >= DRAFT_SECONDS || shell.controls.interrupted {
            let is_first_failure = autosave.error.is_none();
            match autosave.store_draft(&shell.store.storage, &self.document) {
                Err(error) if is_first_failure => shell.warn(shell.text(phrase_for(error))),
                _ => {}
            }
        }
        autosave.error.is_some()
    }

    /// Stores any unsaved work. If that fails, it asks the author, and returns false.
    pub fn may_close(&mut self, is_quitting: bool, shell: &mut Shell) -> bool {
        self.brush.end_stroke(&mut self.document);
        let is_kept = self.autosave.store_draft(&shell.store.storage, &self.document).is_ok();
        if !is_kept {
            self.view = View::NotStored { is_quitting };
        }
        is_kept
    }

    /// Saves, unless somebody else has changed what is there: then it asks.
    pub(super) fn save(&mut self, shell: &mut Shell) {
        let there = read_target(&self.autosave.target, &shell.store.storage);
        if there.is_some_and(|bytes| Some(LevelId::of_bytes(&bytes)) != self.autosave.seen) {
            self.view = View::Conflict;
        } else {
            self.save_to(self.autosave.target.clone(), shell);
        }
    }

    pub(super) fn save_to(&mut self, target: SaveTarget, shell: &mut Shell) {
        self.view = View::Grid;
        let (storage, language) = (&shell.store.storage, shell.language());
        let text = &self.document.text;
        let (path, bytes) = match &target {
            SaveTarget::None => {
                return self.save_to(SaveTarget::Stored(library::new_level_key(storage)), shell);
            }
            // A browser has no files, and this keeps the code that writes them out of its download.
            SaveTarget::File(_) if IS_WEB => return self.save_to(SaveTarget::None, shell),
            SaveTarget::Stored(key) => match storage.write(key, text) {
                Ok(()) => (storage.path_of(key), text.clone().into_bytes()),
                Err(error) => return shell.refuse(shell.text(phrase_for(error))),
            },
            SaveTarget::File(path) => {
                let before = read_target(&target, storage).unwrap_or_default();
                let bytes = self.document.committed().to_bytes_like(&before);
                if let Err(error) = files::write_atomically(path, &bytes) {
                    let path = printable(&path.to_string_lossy());
                    return shell.refuse(language.fill(NOT_SAVED, &[&error, &path]));
                }
                (Some(path.clone()), bytes)
            }
        };
        if let Some(key) = &self.autosave.draft_key {
            let _ = storage.remove(key); // at worst, "My levels" shows a draft too many
        }
        self.autosave = Autosave::saved(target, Some(LevelId::of_bytes(&bytes)), text.clone());
        shell.show_notice(match path {
            Some(path) => language.fill(SAVED_AS, &[&printable(&path.to_string_lossy())]),
            None => shell.text(SAVED_IN_BROWSER),
        });
    }
}
