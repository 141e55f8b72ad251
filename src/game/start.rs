//! How the game begins: what the command line asked for, and the `Game` made from it.

use super::{Game, Recorder};
use crate::campaign;
use crate::editor::Editor;
use crate::formats::{Date, LevelBundle, LevelSource};
use crate::input::Controls;
use crate::modes::{Files, Mode};
use crate::platform::Storage;
use crate::play::Play;
use crate::screens::{DailyBoard, Screen, Title, Transition, Watch};
use crate::store::Store;
use crate::text::menus::MY_TURN;
use crate::ui::{Menu, Shell};
use std::path::PathBuf;

/// What to show when the window opens.
#[derive(Default)]
pub struct Start {
    /// Without any, the title screen shows. If the level comes with a flight, that is watched.
    pub(crate) files: Option<Files>,
    /// The date whose jobs to show.
    pub(crate) daily: Option<Date>,
    pub(crate) record: Option<PathBuf>,
    /// A file for the editor. It need not exist yet.
    pub(crate) edit: Option<PathBuf>,
}

#[cfg(target_arch = "wasm32")]
impl Start {
    /// A page has no command line, so this is always the title screen.
    pub fn from_command_line() -> std::ops::ControlFlow<std::process::ExitCode, Start> {
        std::ops::ControlFlow::Continue(Start::default())
    }
}

impl Game {
    /// A game with the player's saved options and records.
    pub fn new(start: Start) -> Game {
        Game::with_storage(start, Storage::open())
    }

    pub(super) fn with_storage(start: Start, storage: Storage) -> Game {
        // Until a level is chosen, the title's stands in for it.
        let level = campaign::title_level();
        let mut game = Game {
            play: Play::new(level.clone()),
            mode: Mode::Shared(LevelBundle { level, source: LevelSource::blank(), flight: None }),
            screen: Screen::Title(Title::new()),
            below: Vec::new(),
            menu: Menu::new(),
            shell: Shell::new(Store::open(storage)),
            recorder: Recorder::new(start.record),
            is_running: true,
        };
        if let Some(files) = start.files {
            let LevelBundle { level, flight, .. } = files.bundle.clone();
            game.apply(Transition::Start(Box::new(Mode::Files(files))));
            if let Some(flight) = flight {
                game.apply(Transition::Push(Screen::Watch(Watch::flight(
                    &level, &flight, MY_TURN,
                ))));
            }
        }
        if let Some(date) = start.daily {
            let board = DailyBoard::new(date, None, &mut game.shell);
            game.apply(Transition::Push(Screen::Daily(board)));
        }
        if let Some(path) = start.edit {
            let editor = Editor::open_file(&path, &mut game.shell);
            game.apply(Transition::edit(editor));
        }
        game.end_frame(&Controls::default());
        game
    }
}
