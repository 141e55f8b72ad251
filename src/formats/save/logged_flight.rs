//! A flight within a save: a line that says whether it had aids, and then its inputs.

use super::{key_and_value, without_comment};
use crate::formats::Flight;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoggedFlight {
    pub flight: Flight,
    pub assisted: bool,
}

impl LoggedFlight {
    /// Takes in a line such as `assisted 1` or `30 UR`. Any other line is passed over.
    pub(super) fn read_line(&mut self, line: &str) {
        match key_and_value(without_comment(line)) {
            (key, value) if key == "assisted" => self.assisted = value != "0",
            _ => self.flight.read_run(line),
        }
    }
}

impl fmt::Display for LoggedFlight {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "assisted {}", u8::from(self.assisted))?;
        self.flight.write_runs(out)
    }
}
