//! What the game keeps between visits, in the browser's `localStorage`.
//!
//! The quad-storage crate would panic on a damaged value, and cannot report a full storage.

use super::page::{self, collect, collect_text};
use crate::platform::StorageError;
use std::path::PathBuf;

/// Texts kept under keys such as `records/0123abcd.txt`.
#[derive(Clone, Debug)]
pub struct Storage;

impl Storage {
    pub fn open() -> Storage {
        Storage
    }

    pub fn path_of(&self, _key: &str) -> Option<PathBuf> {
        None
    }

    pub fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        checked(page::storage_read(key.as_ptr(), key.len())).map(collect)
    }

    pub fn write(&self, key: &str, value: &str) -> Result<(), StorageError> {
        checked(page::storage_write(key.as_ptr(), key.len(), value.as_ptr(), value.len())).map(drop)
    }

    pub fn remove(&self, key: &str) -> Result<(), StorageError> {
        checked(page::storage_remove(key.as_ptr(), key.len())).map(drop)
    }

    /// The old key goes last, so that a failure loses nothing.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let value = collect_text(page::storage_read(from.as_ptr(), from.len()));
        self.write(to, &value.ok_or(StorageError::Blocked)?)?;
        self.remove(from)
    }

    /// The browser says itself where the file went, or why not.
    pub fn download(&self, name: &str, text: &str) -> std::io::Result<Option<PathBuf>> {
        page::page_download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
        Ok(None)
    }

    pub fn newest_download(&self, _name: &str, _max_bytes: usize) -> Option<Vec<u8>> {
        None
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let keys = collect_text(page::storage_list(folder.as_ptr(), folder.len()));
        keys.unwrap_or_default().lines().map(str::to_owned).collect()
    }
}

fn checked(answer: i32) -> Result<i32, StorageError> {
    match answer {
        page::BLOCKED => Err(StorageError::Blocked),
        page::FULL => Err(StorageError::Full),
        length => Ok(length),
    }
}
