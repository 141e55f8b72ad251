//! Where levels are kept: the player's own files, and these keys in [`Storage`].
//!
//! | Key | What |
//! | --- | --- |
//! | `levels/made-NUMBER.txt` | a level saved in the editor, as plain level text |
//! | `levels/received-HASH.txt` | a level that somebody sent, with any flight beside it |
//! | `drafts/NUMBER-HASH.txt` | unsaved work: a [`Backup`] |

use crate::formats::{Flight, LevelId, LevelSource, level_source::MAX_BYTES, printable};
use crate::platform::{IS_WEB, Storage, files};
use crate::rules::Level;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;

const MADE: &str = "levels/made-";
const DRAFTS: &str = "drafts/";
const BACKUP_HEADER: &str = "moontaxi draft 1\n";

/// Where "Save" writes.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Home {
    /// A new level, or a copy.
    #[default]
    None,
    /// Under this key.
    Stored(String),
    /// Not a `PathBuf`: comparing those adds a kilobyte to a web build that has no files.
    File(OsString),
}

impl Home {
    /// A key that no level has yet. It is made of a number, never of the level's name.
    pub fn new(storage: &Storage) -> Home {
        let mut number = next_number(storage, "levels", MADE);
        loop {
            let home = Home::Stored(format!("{MADE}{number:06}.txt"));
            // A deleted level's unsaved work still belongs to its key.
            if Entry::find(storage, Kind::Unsaved, &|backup| backup.home == home).is_none() {
                return home;
            }
            number += 1;
        }
    }

    /// Drafts remember their file, and may be opened from any other folder.
    pub fn file(path: &Path) -> Home {
        let absolute = if IS_WEB { None } else { std::path::absolute(path).ok() };
        Home::File(absolute.as_deref().unwrap_or(path).into())
    }

    /// What is there now. What cannot be read is there all the same, and reads as empty.
    pub fn read(&self, storage: &Storage) -> Option<Vec<u8>> {
        match self {
            Home::None => None,
            Home::Stored(key) => storage.read(key).unwrap_or(Some(Vec::new())),
            Home::File(path) => match files::read_limited(Path::new(path), MAX_BYTES) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                result => Some(result.unwrap_or_default()),
            },
        }
    }

    /// Its file, if it is one, fit to be shown.
    pub fn path(&self, storage: &Storage) -> Option<String> {
        let path = match self {
            Home::Stored(key) if !IS_WEB => storage.path_of(key)?,
            Home::File(path) if !IS_WEB => path.into(),
            _ => return None,
        };
        Some(printable(&path.to_string_lossy()))
    }
}

/// Unsaved work. After the header comes a line with its home, a line with the hash of what was
/// there, and then the level's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub home: Home,
    /// What was in the home when it was last read or saved, to notice if it changes.
    pub seen: Option<LevelId>,
    pub draft: LevelSource,
}

impl Backup {
    pub fn text(home: &Home, seen: Option<LevelId>, level: &str) -> String {
        let (kind, place) = match home {
            Home::Stored(key) => ("stored", key.as_str()),
            // A name that does not fit on a line is left out, and the draft will be a copy.
            Home::File(path) if !IS_WEB => match path.to_str() {
                Some(path) if printable(path) == path => ("file", path),
                _ => ("copy", ""),
            },
            _ => ("copy", ""),
        };
        let seen = seen.map(|hash| hash.to_string()).unwrap_or_default();
        format!("{BACKUP_HEADER}{kind} {place}\nseen {seen}\n{level}")
    }

    pub fn parse(bytes: &[u8]) -> Option<Backup> {
        let text = str::from_utf8(bytes).ok()?.strip_prefix(BACKUP_HEADER)?;
        let (home, rest) = text.split_once('\n')?;
        let (seen, level) = rest.split_once('\n')?;
        let home = match home.split_once(' ') {
            Some(("stored", key)) if key.starts_with(MADE) => Home::Stored(key.to_owned()),
            Some(("file", path)) if !IS_WEB => Home::File(path.into()),
            _ => Home::None,
        };
        let seen = seen.strip_prefix("seen ").and_then(LevelId::parse);
        Some(Backup { home, seen, draft: LevelSource::parse(level.as_bytes()).ok()? })
    }

    /// Each version of a draft has a key of its own, so two open copies of the game never write
    /// to the same one. The number puts the newest last.
    pub fn new_key(storage: &Storage, text: &str) -> String {
        let number = next_number(storage, "drafts", DRAFTS);
        format!("{DRAFTS}{number:06}-{}.txt", LevelId::of_bytes(text.as_bytes()))
    }
}

fn next_number(storage: &Storage, folder: &str, prefix: &str) -> u32 {
    let number = |key: &String| key.strip_prefix(prefix)?.get(..6)?.parse::<u32>().ok();
    storage.list(folder).iter().filter_map(number).max().unwrap_or(0) + 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Unsaved,
    Made,
    Received,
}

/// One of "My levels".
#[derive(Clone)]
pub struct Entry {
    pub key: String,
    pub kind: Kind,
    /// `None` if it is damaged or from a newer game. Then it is left as it is.
    pub content: Option<Backup>,
}

/// Drafts and then the player's own levels, each with the newest first, and then the rest.
pub fn keys(storage: &Storage) -> Vec<String> {
    let (mut own, mut received) = (Vec::new(), Vec::new());
    for key in storage.list("levels").into_iter().chain(storage.list("drafts")) {
        match kind_of(&key) {
            _ if !key.ends_with(".txt") => {}
            Kind::Received => received.push(key),
            _ => own.insert(0, key),
        }
    }
    own.append(&mut received);
    own
}

pub fn kind_of(key: &str) -> Kind {
    match key {
        _ if key.starts_with(DRAFTS) => Kind::Unsaved,
        _ if key.starts_with(MADE) => Kind::Made,
        _ => Kind::Received,
    }
}

impl Entry {
    pub fn read(storage: &Storage, key: String) -> Entry {
        let (kind, bytes) = (kind_of(&key), storage.read(&key).ok().flatten().unwrap_or_default());
        let content = if kind == Kind::Unsaved {
            Backup::parse(&bytes)
        } else {
            let home = if kind == Kind::Made { Home::Stored(key.clone()) } else { Home::None };
            LevelSource::parse(&bytes).ok().map(|draft| Backup { home, seen: None, draft })
        };
        Entry { key, kind, content }
    }

    /// The first entry of this kind that can be read and `fits`.
    pub fn find(storage: &Storage, kind: Kind, fits: &dyn Fn(&Backup) -> bool) -> Option<Entry> {
        let of_kind = keys(storage).into_iter().filter(|key| kind_of(key) == kind);
        let mut entries = of_kind.map(|key| Entry::read(storage, key));
        entries.find(|entry| entry.content.as_ref().is_some_and(fits))
    }

    pub fn flight_key(&self) -> String {
        format!("{}replay", self.key.strip_suffix("txt").unwrap_or_default())
    }

    /// The flight that came with it.
    pub fn flight(&self, storage: &Storage, level: &Level) -> Option<Flight> {
        Flight::parse(&storage.read(&self.flight_key()).ok()??, level).ok()
    }
}
