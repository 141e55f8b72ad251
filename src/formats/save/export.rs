//! All of a player's saves in one file: `file KEY`, and then each of its lines behind a `|`.

use super::{SaveError, body, key_and_value};
use crate::formats::encoding::decode;
use std::fmt;

/// Each save's key and text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export(pub Vec<(String, String)>);

impl Export {
    /// Far more than any player's saves, in bytes.
    pub const MAX_BYTES: usize = 8 << 20;

    /// What is not text is left out.
    pub fn add(&mut self, key: String, bytes: &[u8]) {
        self.0.extend(decode(bytes).map(|text| (key, text)));
    }

    pub fn parse(bytes: &[u8]) -> Result<Export, SaveError> {
        let mut export = Export::default();
        for line in body(bytes, "export")?.lines() {
            match (line.trim_start().strip_prefix('|'), export.0.last_mut(), key_and_value(line)) {
                (Some(content), Some((_, text)), _) => *text += &format!("{content}\n"),
                (_, _, (word, key)) if word == "file" => {
                    export.0.push((key.to_owned(), String::new()))
                }
                _ => {}
            }
        }
        Ok(export)
    }
}

impl fmt::Display for Export {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "moontaxi export 1")?;
        for (key, text) in &self.0 {
            writeln!(out, "file {key}")?;
            text.lines().try_for_each(|line| writeln!(out, "|{line}"))?;
        }
        Ok(())
    }
}
