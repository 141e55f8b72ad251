//! What the game remembers. Each kind of save is text, with its kind and version in the first line.
//!
//! People open these files in editors, and other releases write them too. So all of them are read
//! by [`body`] and [`key_and_value`], and a bad line costs only that line.

mod daily_result;
mod draft;
mod export;
mod logged_flight;
mod options;
mod record;
mod shift_log;

pub use daily_result::{DailyResult, JOBS_PER_DAY};
pub use draft::{Draft, SaveTarget};
pub use export::Export;
pub use logged_flight::LoggedFlight;
pub use options::{Options, Preference};
pub use record::Record;
pub use shift_log::ShiftLog;

use super::encoding::decode;
use super::lines::{version, without_comment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    Newer,
}

/// What follows the first line, if that names this `kind` of save and a version that we know.
fn body(bytes: &[u8], kind: &str) -> Result<String, SaveError> {
    // A newer game may write anything after its first line, so one bad byte must not hide that.
    let lossy = || String::from_utf8_lossy(bytes).replace('\0', "");
    let text = decode(bytes).unwrap_or_else(lossy);
    let mut lines = text.split_inclusive('\n');
    let first_line = lines.find(|line| !without_comment(line).is_empty()).unwrap_or_default();
    match version(first_line, kind) {
        Some(1) => Ok(lines.collect()),
        Some(2..) => Err(SaveError::Newer),
        Some(0) | None => Err(SaveError::Damaged),
    }
}

/// A line's first word in lower case, and the rest. `Speed: 70` and `speed = 70` are `speed 70`.
fn key_and_value(line: &str) -> (String, &str) {
    let is_gap = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let (key, value) = line.trim().split_once(is_gap).unwrap_or((line.trim(), ""));
    (key.to_ascii_lowercase(), value.trim_start_matches(is_gap))
}
