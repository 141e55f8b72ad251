//! Changing a level's text, and writing it out again.

use super::{LevelSource, Line, LineKind, looks_like_title};
use crate::formats::encoding::{decode_exactly, encode_like, printable};
use crate::formats::level_settings;
use crate::rules::parts::groups;
use crate::rules::{About, COLUMNS, Grid, ROWS, Settings, Spot};
use std::fmt;

impl LevelSource {
    /// Nothing but space.
    pub fn blank() -> LevelSource {
        let row = |row| Line { kind: LineKind::Row(row), text: ".".repeat(COLUMNS) };
        LevelSource { grid: Grid::EMPTY, lines: (0..ROWS).map(row).collect() }
    }

    /// A setting's value as it was written.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(self.lines[self.line_of_setting(key)?].setting()?.1)
    }

    /// Changes a setting where it stands, or adds it above the grid. An empty value removes it.
    pub fn set(&mut self, key: &str, value: &str) {
        let value = printable(value.trim());
        let line = Line { kind: LineKind::Setting, text: format!("{key}: {value}") };
        match (self.line_of_setting(key), value.is_empty()) {
            (Some(index), false) => self.lines[index] = line,
            (Some(index), true) => drop(self.lines.remove(index)),
            (None, false) => self.lines.insert(self.line_of(LineKind::Row(0)).unwrap_or(0), line),
            (None, true) => {}
        }
    }

    /// The name, the theme and so on, leaving out whatever has a mistake.
    pub fn about(&self) -> About {
        self.readable_settings().1
    }

    /// The grid with each group's letter replaced by what it stands for.
    pub fn drawn(&self) -> Grid {
        groups::resolve(&self.grid, &self.readable_settings().0)
    }

    /// Leaving out whatever has a mistake.
    pub fn readable_settings(&self) -> (Settings, About) {
        let mut settings = Settings::default();
        let mut about = About { name: self.title().unwrap_or_default(), ..About::default() };
        for setting in level_settings::SETTINGS {
            if let Some(value) = self.get(setting.key) {
                let _ = setting.read(value, &mut settings, &mut about);
            }
        }
        (settings, about)
    }

    /// Turns the first setting that has a mistake into a comment.
    pub fn comment_out_bad_setting(&mut self) {
        if let Err((_, index, _)) = self.read_settings() {
            let text = format!("// {}", self.lines[index].text);
            self.lines[index] = Line { kind: LineKind::Skipped, text };
        }
    }

    pub fn without_comments(&self) -> LevelSource {
        let mut source = self.clone();
        source.lines.retain(|line| line.kind != LineKind::Skipped);
        source
    }

    /// The file's new contents. All that has not changed stays as it is in `original`, down to
    /// the encoding, the line ends and the indentation.
    pub fn to_bytes_like(&self, original: &[u8]) -> Vec<u8> {
        let (Ok(old), Some(exact)) = (LevelSource::parse(original), decode_exactly(original))
        else {
            return self.to_string().into_bytes();
        };
        let old_lines = lines_and_ends(&exact);
        let usual_end = old_lines[0].1;
        let (mut text, mut last_end, mut next_old) = (String::new(), "", 0);
        for line in &self.lines {
            let is_same = |other: &Line| match line.kind {
                LineKind::Row(_) => other.kind == line.kind,
                _ => printable(&other.text) == printable(&line.text),
            };
            let twin = old.lines[next_old..].iter().position(is_same).map(|index| next_old + index);
            let (written, end) = twin.map_or((line.text.as_str(), usual_end), |it| old_lines[it]);
            if !text.is_empty() && last_end.is_empty() {
                text += usual_end; // the old file's last line had none
            }
            text += &match line.kind {
                LineKind::Row(row) if self.row_text(row) != old.row_text(row) => {
                    written.replacen(written.trim(), &self.row_text(row), 1)
                }
                _ => written.to_owned(),
            };
            text += end;
            (last_end, next_old) = (end, twin.map_or(next_old, |it| it + 1));
        }
        // Another encoding can be longer, or read back as other letters.
        let bytes = encode_like(original, &text);
        let reads_back =
            LevelSource::parse(&bytes).is_ok_and(|it| it.to_string() == self.to_string());
        if reads_back { bytes } else { self.to_string().into_bytes() }
    }

    fn row_text(&self, row: usize) -> String {
        (0..COLUMNS).map(|column| self.grid[Spot { column, row }].to_char()).collect()
    }
}

impl fmt::Display for LevelSource {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A top row full of wind or steel would be the title to release 1, unless there is one.
        if self.title().is_none() && looks_like_title(&self.row_text(0)) {
            writeln!(out, "Level")?;
        }
        for line in &self.lines {
            match line.kind {
                LineKind::Row(row) => writeln!(out, "{}", self.row_text(row))?,
                _ => writeln!(out, "{}", printable(&line.text))?,
            }
        }
        Ok(())
    }
}

/// Each line, and what ends it: `\r\n`, `\n`, `\r`, or for the last perhaps nothing.
fn lines_and_ends(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let (end, rest) =
            rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        lines.push((line, end));
        text = rest;
    }
    lines
}
