//! Reading and writing the files that the command line names, with refusals that name them too.

use super::{Refusal, natural_order, remark};
use crate::formats::{Flight, FlightError, LevelBundle, LevelSource, level_source, printable};
use crate::modes::Files;
use crate::platform::files;
use crate::rules::Level;
use crate::text::Language;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn read(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Refusal> {
    files::read_limited(path, max_bytes)
        .map_err(|error| format!("{}: cannot be read: {error}", name(path)))
}

pub fn read_level(path: &Path) -> Result<(Level, LevelSource), Refusal> {
    let bytes = read(path, level_source::MAX_BYTES)?;
    let LevelBundle { level, source, .. } =
        LevelBundle::parse(&bytes).map_err(|error| error.report(&name(path)))?;
    if let Some(title_warning) = source.title_warning(Language::English) {
        remark(&format!("{}: note: {title_warning}", name(path)));
    }
    Ok((level, source))
}

pub fn read_flight(path: &Path, level: &Level) -> Result<Flight, Refusal> {
    Flight::parse(&read(path, Flight::MAX_BYTES)?, level).map_err(|error: FlightError| match error
        .line()
    {
        Some(line) => format!("{}:{line}: {error}", name(path)),
        None => format!("{}: {error}", name(path)),
    })
}

/// The file itself, or a folder's `.txt` files in natural order. Never none.
pub fn level_paths(path: &Path) -> Result<Vec<PathBuf>, Refusal> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries: io::Result<Vec<_>> = fs::read_dir(path).and_then(Iterator::collect);
    let entries = entries.map_err(|error| format!("{}: cannot be read: {error}", name(path)))?;
    let is_level = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden
            && path.is_file()
            && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
    };
    let mut paths: Vec<_> = entries.iter().map(fs::DirEntry::path).filter(is_level).collect();
    paths.sort_by_cached_key(|path| (natural_order::key(&path.to_string_lossy()), path.clone()));
    if paths.is_empty() {
        return Err(format!("{}: this folder has no levels (files ending in .txt)", name(path)));
    }
    Ok(paths)
}

/// Checks every level before the window opens, so that none fails in the middle of play.
pub fn open_levels(path: &Path) -> Result<Files, Refusal> {
    let paths = level_paths(path)?;
    let (level, source) = read_level(&paths[0])?;
    for later in &paths[1..] {
        read_level(later)?;
    }
    Ok(Files::new(paths, LevelBundle { source, level, flight: None }))
}

/// `--record` may replace an older flight, but never anything else, such as the level.
pub fn check_record_file(path: &Path) -> Result<(), Refusal> {
    if path.exists() {
        let start = read(path, 64)?;
        if !start.is_empty() && !start.starts_with(b"moontaxi replay") {
            return Err(format!(
                "{}: exists and is not a replay, so --record will not replace it",
                name(path)
            ));
        }
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let probe = tempfile::tempfile_in(folder.unwrap_or(Path::new(".")));
    probe.map(drop).map_err(|error| format!("{}: cannot be written: {error}", name(path)))
}

pub fn check_is_free(path: &Path) -> Result<(), Refusal> {
    match path.symlink_metadata() {
        Ok(_) => Err(format!(
            "{}: already exists, so nothing was written; choose another name",
            name(path)
        )),
        Err(_) => Ok(()),
    }
}

pub fn create(path: &Path, text: &str) -> Result<(), Refusal> {
    check_is_free(path)?;
    files::write_new(path, text.as_bytes())
        .map_err(|error| format!("{}: cannot be written: {error}", name(path)))
}
