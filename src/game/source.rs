//! Where the level came from, and so what comes after it: the campaign, files, or a share code.

use super::{Game, Tries};
use crate::campaign::{self, BuiltInLevel};
use crate::editor::{self, Editor};
use crate::formats::{Flight, LevelError, LevelSource, level_source, printable, share};
use crate::platform::files;
use crate::rules::Level;
use crate::screens::{self, Screen};
use crate::sound::Sound;
use crate::text::menus::*;
use std::path::{Path, PathBuf};

/// How often a level's file is read to see whether it has changed.
const WATCH_SECONDS: f32 = 0.15;

pub struct Source {
    pub place: Place,
    /// The level's text, to share or to edit.
    pub draft: LevelSource,
    /// Somebody else's flight, to race in place of the player's own best.
    pub rival: Option<Flight>,
}

pub enum Place {
    /// The scene behind the title screen.
    Title,
    /// Its number in `campaign::BUILT_IN`.
    Campaign(usize),
    Files(Files),
    /// Pasted, or picked from "My levels".
    Kept,
    /// A test flight. The editor waits here.
    Trial(Box<Editor>),
}

/// Level files named on the command line.
#[derive(Clone, Default)]
pub struct Files {
    paths: Vec<PathBuf>,
    index: usize,
    /// What was in the file when it was last taken up, and at the last look. Comparing contents
    /// notices any way of saving, also writing a new file and renaming it.
    taken: Option<Vec<u8>>,
    glimpsed: Option<Vec<u8>>,
    seconds_since_look: f32,
    /// Why the file as it now is cannot be played.
    pub mistake: Option<String>,
}

impl Files {
    /// `paths` is not empty.
    pub fn new(paths: Vec<PathBuf>) -> Files {
        Files { paths, ..Files::default() }
    }

    pub fn path(&self) -> &Path {
        &self.paths[self.index]
    }

    fn name(&self) -> String {
        printable(&self.path().file_name().unwrap_or_default().to_string_lossy())
    }

    fn read(&self) -> Option<Vec<u8>> {
        files::read_limited(self.path(), level_source::MAX_BYTES).ok()
    }
}

impl Source {
    pub fn new(place: Place, draft: LevelSource) -> Source {
        Source { place, draft, rival: None }
    }
}

impl Game {
    /// Swaps the level. What to show is up to the caller.
    pub(crate) fn load(&mut self, level: Level, source: Source) {
        self.record_flight();
        self.flight = Flight::default();
        (self.level, self.source) = (level, source);
        self.tries = Tries::default();
        self.results = None;
        self.reset();
    }

    pub(crate) fn play_level(&mut self, level: Level, source: Source) {
        self.load(level, source);
        self.retry();
    }

    pub(crate) fn play_stage(&mut self, number: usize) {
        let Some(stage) = campaign::BUILT_IN.get(number) else { return };
        match stage.read() {
            Ok((level, draft)) => {
                self.progress.resume_at(stage.name);
                self.play_level(level, Source::new(Place::Campaign(number), draft));
            }
            Err(error) => self.tell(error.headline(stage.name, self.language())),
        }
    }

    pub(crate) fn stage(&self) -> Option<&'static BuiltInLevel> {
        if let Place::Campaign(number) = self.source.place {
            campaign::BUILT_IN.get(number)
        } else {
            None
        }
    }

    pub(crate) fn has_next_level(&self) -> bool {
        match &self.source.place {
            Place::Campaign(number) => number + 1 < campaign::BUILT_IN.len(),
            Place::Files(files) => files.index + 1 < files.paths.len(),
            Place::Title | Place::Kept | Place::Trial(_) => false,
        }
    }

    pub(crate) fn next_level(&mut self) {
        let has_next = self.has_next_level();
        match &mut self.source.place {
            Place::Campaign(number) if has_next => {
                let next = *number + 1;
                self.play_stage(next);
            }
            Place::Files(files) if has_next => {
                *files = Files { index: files.index + 1, ..Files::new(files.paths.clone()) };
                self.retry();
            }
            Place::Campaign(_) | Place::Files(_) => screens::ending::show(self),
            Place::Title => screens::title::show(self),
            Place::Kept => screens::my_levels::show(self),
            Place::Trial(_) => editor::come_back(self),
        }
    }

    /// The level's name in the player's language, or else its file's.
    pub(crate) fn level_name(&self) -> String {
        match (self.level.about.name_in(self.language()), &self.source.place) {
            ("", Place::Files(files)) => files.name(),
            ("", _) => {
                self.stage().map_or(self.language().say(UNNAMED), |stage| stage.name).to_owned()
            }
            (name, _) => name.to_owned(),
        }
    }

    /// Takes up the level's file if it has changed. With a mistake in it, the last good level stays.
    pub(super) fn read_file_again(&mut self) -> bool {
        let language = self.language();
        let Place::Files(files) = &mut self.source.place else { return false };
        files.taken = files.read();
        let Some(bytes) = &files.taken else {
            files.mistake = Some(language.fill(FILE_GONE, &[&files.name()]));
            return false;
        };
        let (level, draft) = match read_level(bytes) {
            Ok(read) => read,
            Err(error) => {
                let headline = error.headline(&files.name(), language);
                files.mistake = Some(format!("{headline}\n{}", error.explain(language).1));
                return false;
            }
        };
        files.mistake = None;
        self.source.draft = draft;
        if level.id() != self.level.id() {
            self.source.rival = None;
            self.tries = Tries::default();
        }
        let has_changed = level != self.level;
        self.level = level;
        has_changed
    }

    pub(super) fn watch_file(&mut self, frame_seconds: f32) {
        let Place::Files(files) = &mut self.source.place else { return };
        files.seconds_since_look += frame_seconds.max(0.0);
        let may_restart = self.screen.shows_level() || matches!(self.screen, Screen::Ending(_));
        if files.seconds_since_look < WATCH_SECONDS || !may_restart {
            return;
        }
        files.seconds_since_look = 0.0;
        // An editor may be halfway through saving, so act on what is there twice in a row.
        let now = files.read();
        let has_settled = now == files.glimpsed;
        files.glimpsed = now;
        if !has_settled || files.glimpsed == files.taken {
            return;
        }
        if self.read_file_again() {
            self.retry();
            self.say(RELOADED);
        }
        if let Some(doubt) = self.source.draft.doubt(self.language()) {
            self.tell(doubt);
        }
    }

    /// Plays a pasted code, link or level, and keeps it for "My levels".
    pub(crate) fn receive(&mut self, pasted: &[u8]) {
        match share::read(pasted) {
            Ok(_) if !editor::secure_work(self) => {}
            Ok(shared) => {
                self.progress.keep_received(&shared);
                self.race(shared);
            }
            Err(_) if screens::my_levels::open_unfinished(self, pasted) => {}
            Err(error) => {
                self.tell(error.explain(self.language()));
                self.play(Sound::Refuse);
            }
        }
    }

    /// The time to beat comes from flying the flight: a code cannot claim one.
    pub(crate) fn race(&mut self, shared: share::Shared) {
        let time = shared.flight.as_ref().and_then(|flight| flight.winning_tick(&shared.level));
        let source = Source { place: Place::Kept, draft: shared.draft, rival: shared.flight };
        self.play_level(shared.level, source);
        if let Some(ticks) = time {
            self.tell(self.language().fill(TIME_TO_BEAT, &[&self.language().seconds(ticks)]));
        }
    }
}

pub fn read_level(bytes: &[u8]) -> Result<(Level, LevelSource), LevelError> {
    let draft = LevelSource::parse(bytes)?;
    Ok((draft.level()?, draft))
}

pub fn title_scene() -> (Level, Source) {
    (campaign::title_level(), Source::new(Place::Title, LevelSource::blank()))
}
