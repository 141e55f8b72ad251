//! `moontaxi edit FILE`: what the editor could not open or never save is refused at once.

use super::{Refusal, disk::name};
use crate::formats::{Fault, LevelError, LevelSource, level_source::MAX_BYTES};
use crate::platform::files;
use std::io::ErrorKind;
use std::path::Path;

/// The file needs a grid, but need not be fit to fly, or even exist.
pub fn check_file(path: &Path) -> Result<(), Refusal> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let has_folder = path.file_name().is_some() && folder.is_none_or(Path::is_dir);
    let bytes = match files::read_limited(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound && has_folder => return Ok(()),
        Err(error) => return Err(format!("{}: cannot be read: {error}", name(path))),
    };
    let source = LevelSource::parse(&bytes).map_err(|error| error.report(&name(path)))?;
    if source.to_string().len() > MAX_BYTES {
        return Err(LevelError::from(Fault::TooLarge).report(&name(path)));
    }
    Ok(())
}
