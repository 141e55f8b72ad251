//! `--export-progress` and `--import-progress`.

use super::{Answer, Refusal, disk, print};
use crate::formats::save::{Export, SaveError};
use crate::platform::Storage;
use crate::store::{self, Store};
use crate::text::{
    Language,
    menus::{EXPORT_NEWER, IMPORTED},
};
use std::path::Path;

const NOT_AN_EXPORT: &str = "not an export: the first line must be 'moontaxi export 1'";

pub fn export(path: &Path) -> Result<Answer, Refusal> {
    let mut store = Store::open(Storage::open());
    disk::create(path, &store.export().to_string())?;
    print(&format!("Wrote {}.\n", disk::name(path))).map(|()| Answer::Yes)
}

pub fn import(path: &Path) -> Result<Answer, Refusal> {
    let english = Language::English;
    let export =
        Export::parse(&disk::read(path, Export::MAX_BYTES)?).map_err(|error| match error {
            SaveError::Newer => disk::about(path, english.get(EXPORT_NEWER)),
            SaveError::Damaged => disk::about(path, NOT_AN_EXPORT),
        })?;
    let mut store = Store::open(Storage::open());
    let result = store.import(&export);
    store.finish_saving();
    match (result.map_err(store::warning_for), store.take_warning()) {
        (Ok(new), None) => print(&(english.fill(IMPORTED, &[&new.records, &new.levels]) + "\n"))?,
        (Err(warning), _) | (_, Some(warning)) => {
            return Err(disk::about(path, english.get(warning)));
        }
    }
    Ok(Answer::Yes)
}
