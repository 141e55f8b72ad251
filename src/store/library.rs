//! "My levels": what is kept under these keys in [`Storage`].
//!
//! | Key | What |
//! | --- | --- |
//! | `levels/made-NUMBER.txt` | a level saved in the editor, as plain level text |
//! | `levels/received-HASH.txt` | a level that somebody sent |
//! | the same, ending in `.replay` | a flight that came with it |
//! | `drafts/NUMBER-HASH.txt` | unsaved work: a [`Draft`] |
//! | `proofs/HASH.replay` | the autopilot's flight in the level with that hash |

use crate::formats::save::{Draft, SaveTarget};
use crate::formats::{Flight, LevelBundle, LevelId, LevelSource};
use crate::platform::{Storage, StorageError};
use crate::rules::Level;

const MADE: &str = Draft::STORED_PREFIX;
const DRAFTS: &str = "drafts/";

/// In the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Unsaved,
    Made,
    Received,
}

/// One of "My levels".
#[derive(Clone)]
pub struct KeptLevel {
    pub key: String,
    pub origin: Origin,
    /// `None` if it is damaged or from a newer game. Then it is left as it is.
    pub draft: Option<Draft>,
}

impl KeptLevel {
    pub fn read(storage: &Storage, key: String) -> KeptLevel {
        let bytes = storage.read(&key).ok().flatten().unwrap_or_default();
        KeptLevel::parse(key, &bytes)
    }

    pub fn parse(key: String, bytes: &[u8]) -> KeptLevel {
        let level = |target| {
            let source = LevelSource::parse(bytes).ok()?;
            Some(Draft { target, seen: Some(LevelId::of_bytes(bytes)), source })
        };
        let (origin, draft) = if key.starts_with(DRAFTS) {
            (Origin::Unsaved, Draft::parse(bytes))
        } else if key.starts_with(MADE) {
            (Origin::Made, level(SaveTarget::Stored(key.clone())))
        } else {
            (Origin::Received, level(SaveTarget::None))
        };
        KeptLevel { key, origin, draft }
    }

    /// The level with the flight that came with it, if it can be flown.
    pub fn bundle(&self, storage: &Storage) -> Option<LevelBundle> {
        let mut bundle = LevelBundle::new(self.draft.as_ref()?.source.clone()).ok()?;
        if let Ok(Some(replay)) = storage.read(&flight_key(&self.key)) {
            bundle.flight = Flight::parse(&replay, &bundle.level).ok();
        }
        bundle.flight = bundle.flight.or_else(|| proof(storage, &bundle.level));
        Some(bundle)
    }

    pub fn delete(&self, storage: &Storage) -> Result<(), StorageError> {
        storage.remove(&self.key)?;
        storage.remove(&flight_key(&self.key))
    }
}

pub(super) fn received_key(text: &str) -> String {
    format!("levels/received-{}.txt", LevelId::of_bytes(text.as_bytes()))
}

pub(super) fn proof_key(id: LevelId) -> String {
    format!("proofs/{id}.replay")
}

pub(super) fn flight_key(level_key: &str) -> String {
    format!("{}.replay", level_key.trim_end_matches(".txt"))
}

/// Unsaved work and then the player's own levels, each with the newest first, and then the rest.
pub fn list(storage: &Storage) -> Vec<KeptLevel> {
    let (mut own, mut received) = (Vec::new(), Vec::new());
    for key in storage.list("levels").into_iter().chain(storage.list("drafts")) {
        if key.ends_with(".txt") {
            let kept = KeptLevel::read(storage, key);
            if kept.origin == Origin::Received { received.push(kept) } else { own.push(kept) }
        }
    }
    own.into_iter().rev().chain(received).collect()
}

/// The first in the list that can be read and `fits`.
pub fn find(storage: &Storage, fits: &dyn Fn(Origin, &Draft) -> bool) -> Option<KeptLevel> {
    let is_it =
        |kept: &KeptLevel| kept.draft.as_ref().is_some_and(|draft| fits(kept.origin, draft));
    list(storage).into_iter().find(is_it)
}

/// The entry that has this text, comments apart, since a share code drops those.
pub fn find_same(storage: &Storage, source: &LevelSource) -> Option<KeptLevel> {
    let text = source.without_comments().to_string();
    find(storage, &|_, draft| draft.source.without_comments().to_string() == text)
}

/// Keeps a level that was pasted or opened, unless it is here already, and its fastest flight.
/// The key comes from the contents, never from its name, so it cannot point anywhere else.
pub fn receive(storage: &Storage, new: &LevelBundle) -> Result<(), StorageError> {
    let text = new.source.to_string();
    let (key, time_to_beat) = match find_same(storage, &new.source) {
        Some(kept) if kept.origin != Origin::Unsaved => {
            let time = kept.bundle(storage).and_then(|bundle| bundle.time_to_beat());
            (kept.key, time)
        }
        _ => {
            let key = received_key(&text);
            storage.write(&key, &text)?;
            (key, None)
        }
    };
    let is_faster = new.time_to_beat().unwrap_or(u32::MAX) <= time_to_beat.unwrap_or(u32::MAX);
    match &new.flight {
        Some(flight) if is_faster => storage.write(&flight_key(&key), &flight.to_string()),
        _ => Ok(()),
    }
}

pub fn keep_proof(storage: &Storage, level: &Level, flight: &Flight) -> Result<(), StorageError> {
    storage.write(&proof_key(level.id()), &flight.to_string())
}

/// A flight that the autopilot once found, if it still wins.
pub fn proof(storage: &Storage, level: &Level) -> Option<Flight> {
    let bytes = storage.read(&proof_key(level.id())).ok()??;
    Flight::parse(&bytes, level).ok().filter(|flight| flight.winning_tick(level).is_some())
}

/// A key that no level has yet. It is made of a number, never of the level's name.
pub fn new_level_key(storage: &Storage) -> String {
    let mut keys = storage.list("levels");
    // A deleted level's unsaved work still belongs to its key.
    for kept in list(storage) {
        if let Some(Draft { target: SaveTarget::Stored(key), .. }) = kept.draft {
            keys.push(key);
        }
    }
    format!("{MADE}{:06}.txt", next_number(&keys, MADE))
}

/// Stores unsaved work, and returns its key. Each version has a key of its own, so two open
/// copies of the game never write to the same one. The number puts the newest last.
pub fn add_draft(storage: &Storage, draft: &Draft) -> Result<String, StorageError> {
    let (number, text) = (next_number(&storage.list("drafts"), DRAFTS), draft.to_string());
    let key = format!("{DRAFTS}{number:06}-{}.txt", LevelId::of_bytes(text.as_bytes()));
    storage.write(&key, &text).map(|()| key)
}

fn next_number(keys: &[String], prefix: &str) -> u32 {
    let number = |key: &String| key.strip_prefix(prefix)?.get(..6)?.parse::<u32>().ok();
    keys.iter().filter_map(number).max().unwrap_or(0) + 1
}
