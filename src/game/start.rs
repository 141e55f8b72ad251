//! How the game begins: what the command line asked for, and the `Game` made from it.

use super::source::{Files, Place, Source};
use super::{Game, Recorder, State};
use crate::editor::{self, shelf::Home};
use crate::formats::{Flight, LevelSource};
use crate::platform::Storage;
use crate::progress::Progress;
use crate::rules::{Attempt, Level};
use crate::screens::{self, Screen};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

/// What to show when the window opens.
#[derive(Default)]
pub struct Start {
    /// Without any, the title screen shows.
    pub(crate) files: Option<Opened>,
    /// A flight to watch in that level.
    pub(crate) watch: Option<Flight>,
    pub(crate) record: Option<PathBuf>,
    /// A file for the editor. It need not exist yet.
    pub(crate) edit: Option<PathBuf>,
}

/// Level files, and the first of them as it was read.
pub struct Opened {
    pub paths: Vec<PathBuf>,
    pub level: Level,
    pub draft: LevelSource,
}

impl Start {
    /// Reads the program's arguments. Breaks with an exit status if they asked for something
    /// that needs no window, which is then done, or if they were wrong.
    pub fn from_command_line() -> ControlFlow<ExitCode, Start> {
        #[cfg(not(target_arch = "wasm32"))]
        return crate::cli::run();
        #[cfg(target_arch = "wasm32")]
        return ControlFlow::Continue(Start::default());
    }
}

impl Game {
    /// A game with the player's saved options and records.
    pub fn new(start: Start) -> Game {
        Game::with_storage(start, Storage::open())
    }

    pub(crate) fn with_storage(start: Start, storage: Storage) -> Game {
        let (level, source) = match start.files {
            Some(Opened { paths, level, draft }) => {
                (level, Source::new(Place::Files(Files::new(paths)), draft))
            }
            None => crate::game::source::title_scene(),
        };
        let attempt = Attempt::new(&level);
        let mut game = Game {
            flight: Flight::new(&level),
            taxi_before: attempt.taxi.position,
            level,
            attempt,
            state: State::Ready,
            screen: Screen::Play,
            clock: Default::default(),
            tries: Default::default(),
            ghost: None,
            results: None,
            source,
            progress: Progress::open(storage),
            recorder: Recorder::to(start.record),
            focus: 0,
            inspecting: false,
            notice: None,
            effects: Default::default(),
            feedback: Default::default(),
            controls: Default::default(),
            running: true,
        };
        match (start.watch, &game.source.place) {
            (Some(flight), _) => {
                screens::watch::show(&mut game, &flight);
                game.source.rival = Some(flight);
            }
            (None, Place::Title) => screens::title::show(&mut game),
            (None, _) => game.retry(),
        }
        if let Some(path) = start.edit {
            editor::edit_home(&mut game, Home::file(&path), None);
        }
        game
    }
}
