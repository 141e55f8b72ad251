//! `--daily --out FOLDER`: a date's jobs as level files, each with a flight that wins it.

use super::disk::{self, about};
use super::{Answer, Refusal, commands::describe, print};
use crate::daily::{self, JOBS_PER_DAY, proofs};
use crate::formats::{Date, printable};
use crate::platform::files;
use std::fs;
use std::path::Path;

pub fn parse_date(text: &str) -> Result<Date, Refusal> {
    Date::parse(text).map_err(|error| format!("moontaxi: --daily '{}': {error}", printable(text)))
}

/// A file that is there already must be the same, so the command can be run twice.
pub fn write(date: Date, folder: &Path) -> Result<Answer, Refusal> {
    let (mut wanted, mut report) = (Vec::new(), String::new());
    for tier in 0..JOBS_PER_DAY {
        let job = daily::level(date, tier);
        let path = folder.join(format!("{date}-{}.txt", tier + 1));
        let replay = path.with_extension("replay");
        report += &about(&path, describe(&job.level) + "\n");
        report += &about(&replay, "a flight that wins it\n");
        wanted.extend([(path, job.source.to_string()), (replay, proofs::replay(date, tier))]);
    }
    wanted.retain(|(path, text)| !holds(path, text));
    if let Some((taken, _)) = wanted.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let why = "already exists and is different, so nothing was written; choose another folder";
        return Err(about(taken, why));
    }
    fs::create_dir_all(folder)
        .map_err(|error| about(folder, format!("cannot be made a folder: {error}")))?;
    wanted.iter().try_for_each(|(path, text)| disk::create(path, text))?;
    print(&report).map(|()| Answer::Yes)
}

fn holds(path: &Path, text: &str) -> bool {
    // Reading a named pipe would wait for ever.
    path.is_file() && files::read_limited(path, text.len()).is_ok_and(|old| old == text.as_bytes())
}
