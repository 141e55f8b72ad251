//! The whole game without a window: tests make up the controls and read the feedback.

mod campaign;
mod daily;
mod editor;
mod flying;
mod moving;
mod painting;
mod phones;
mod race;
mod safety;
mod saving;
mod screens;
mod shift;
mod watch;

use super::*;
use crate::editor::Editor;
use crate::formats::{Flight, LevelBundle, share};
use crate::input::{Action, Device, Pointer};
use crate::modes::Files;
use crate::platform::{Request, Storage};
use crate::play::State;
use crate::rules::tests::{FARE, text};
use crate::rules::{Attempt, Cell, Grid, Input, Spot};
use crate::text::{Phrase, editor::*, menus::*};
use macroquad::math::{Vec2, vec2};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const UP: Input = Input { x: 0, y: -100 };
const RIGHT: Input = Input { x: 100, y: 0 };
const TWO_PADS: &str = include_str!("../../../tests/cases/two-pads.txt");
const WHOLE_FARE: &str = include_str!("../../../tests/cases/whole-fare.replay");
const HOP: &str = "moontaxi replay 1\n1 -\n25 UR\n140 -";

/// The taxi stands beside the guest, and one short hop delivers them.
fn one_hop() -> String {
    text("", &[(2, 10, "123"), (2, 11, "######")])
}

fn open_sky() -> String {
    text("", &[FARE[0], FARE[1], (10, 5, "1")])
}

fn spot((column, row): (usize, usize)) -> Spot {
    Spot { column, row }
}

/// A code for `level`, with a flight that waits `delay` ticks and then hops.
fn code_with_hop(level: &str, delay: u32) -> String {
    let bundle = LevelBundle::parse(level.as_bytes()).unwrap();
    let replay = HOP.replace("\n1 -", &format!("\n{} -", 1 + delay));
    let flight = Flight::parse(replay.as_bytes(), &bundle.level).unwrap();
    share::encode(&bundle.source, Some(&flight)).unwrap()
}

/// A game with a folder of its own for levels and saves.
struct Rig {
    game: Game,
    folder: TempDir,
}

/// Starting.
impl Rig {
    fn at_title() -> Rig {
        Rig::start(tempfile::tempdir().unwrap(), Start::default())
    }

    /// Playing `level1.txt`, `level2.txt` and so on, and recording to `out.replay`.
    fn playing(levels: &[&str]) -> Rig {
        Rig::playing_in(tempfile::tempdir().unwrap(), levels)
    }

    fn playing_in(folder: TempDir, levels: &[&str]) -> Rig {
        let path = |number| folder.path().join(format!("level{number}.txt"));
        let paths: Vec<_> = (1..=levels.len()).map(path).collect();
        for (path, text) in paths.iter().zip(levels) {
            fs::write(path, text).unwrap();
        }
        let files = Some(Files::new(paths, LevelBundle::parse(levels[0].as_bytes()).unwrap()));
        let record = Some(folder.path().join("out.replay"));
        Rig::start(folder, Start { files, record, ..Start::default() })
    }

    fn making() -> Rig {
        let mut rig = Rig::at_title();
        rig.choose("Make a level");
        rig
    }

    /// `moontaxi edit level.txt`, with this in the file.
    fn editing(text: impl AsRef<[u8]>) -> Rig {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("level.txt"), text).unwrap();
        Rig::editing_in(folder)
    }

    fn editing_in(folder: TempDir) -> Rig {
        let edit = Some(folder.path().join("level.txt"));
        Rig::start(folder, Start { edit, ..Start::default() })
    }

    fn start(folder: TempDir, start: Start) -> Rig {
        let mut game = Game::with_storage(start, Storage::in_folder(folder.path().join("data")));
        if game.shell.store.is_on(Preference::German) {
            game.shell.store.step(Preference::German, false); // the tests' machine may be German
        }
        let mut rig = Rig { game, folder };
        rig.wait(1);
        rig
    }

    /// The next run of the game, with the same saves.
    fn restart(self) -> Rig {
        drop(self.game);
        Rig::start(self.folder, Start::default())
    }

    fn play_built_in(&mut self, number: usize) {
        let transition = Transition::campaign(number, &mut self.game.shell);
        self.game.apply(transition);
        self.wait(1);
    }

    /// Puts a file where the data folder should be.
    fn block_storage(&self) {
        let _ = fs::rename(self.path("data"), self.path("data-away"));
        fs::write(self.path("data"), "not a folder").unwrap();
    }
}

/// What the player does.
impl Rig {
    /// One frame: a sixtieth of a second, unless the controls say otherwise.
    fn frame(&mut self, mut controls: Controls) {
        if controls.delta_time == 0.0 {
            controls.delta_time = 1.0 / 60.0;
        }
        controls.new_thrust = controls.thrust.new_since(self.game.shell.controls.thrust);
        self.game.update(&controls);
        self.game.shell.store.finish_saving();
    }

    fn hold(&mut self, thrust: Input, frames: u32) {
        for _ in 0..frames {
            self.frame(Controls { thrust, ..Controls::default() });
        }
    }

    fn wait(&mut self, frames: u32) {
        self.hold(Input::NONE, frames);
    }

    fn press(&mut self, action: Action) {
        self.frame(Controls {
            pressed: action.into(),
            repeated: action.into(),
            ..Controls::default()
        });
    }

    /// A click so many seconds after the last frame.
    fn click_after(&mut self, delta_time: f32, at: Vec2) {
        let pointer = Pointer { at, moved: true, pressed: true, ..Pointer::default() };
        self.frame(Controls { pointer, delta_time, ..Controls::default() });
    }

    fn click(&mut self, at: Vec2) {
        self.click_after(0.45, at);
    }

    /// The middle of the first button whose text is this.
    fn button(&self, text: &str) -> Option<Vec2> {
        let mut widgets = self.game.menu.widgets().iter();
        Some(widgets.find(|it| it.button.is_some() && it.text == text)?.area.center())
    }

    fn tap(&mut self, phrase: Phrase) {
        self.tap_text(&self.game.shell.text(phrase));
    }

    fn tap_text(&mut self, text: &str) {
        self.click(self.button(text).unwrap_or_else(|| panic!("no {text:?} in {}", self.status())));
    }

    /// Moves the focus to the button with this text by keys, and presses it.
    fn choose(&mut self, text: &str) {
        for _ in 0..50 {
            if self.game.menu.focused().is_some_and(|button| button.text == text) {
                return self.press(Action::Confirm);
            }
            self.press(Action::Next);
        }
        panic!("no button says {text:?} in {}", self.status());
    }

    fn type_in(&mut self, text: &str) {
        self.frame(Controls { typed: text.into(), ..Controls::default() });
    }

    fn paste(&mut self, text: &str) {
        self.frame(Controls { received: Some(text.into()), ..Controls::default() });
    }

    fn close_window(&mut self) {
        self.frame(Controls { closing: true, ..Controls::default() });
    }

    /// Starts with Enter and flies a replay's inputs by hand, after `delay` ticks of nothing.
    fn fly(&mut self, replay: &str, delay: u32) {
        self.press(Action::Confirm);
        self.wait(delay);
        for input in Flight::parse(replay.as_bytes(), &self.game.play.level).unwrap().inputs() {
            self.hold(input, 1);
        }
    }

    /// Wins the campaign's level as the autopilot does, and waits for the results.
    fn win(&mut self, delay: u32) {
        self.fly(&self.demonstration().to_string(), delay);
        self.wait(60);
        assert_eq!(self.screen(), "results");
    }

    /// Goes from cell to cell with the button down, a frame for each.
    fn drag(&mut self, cells: &[(usize, usize)]) {
        for (index, &cell) in cells.iter().enumerate() {
            let (at, pressed) = (spot(cell).centre(), index == 0);
            let pointer = Pointer { at, moved: true, pressed, held: true, ..Pointer::default() };
            let delta_time = if pressed { 0.45 } else { 0.0 };
            self.frame(Controls { pointer, delta_time, ..Controls::default() });
        }
        self.wait(1);
    }

    fn paint(&mut self, character: char, cells: &[(usize, usize)]) {
        let Screen::Editor(editor) = &mut self.game.screen else { panic!("{}", self.status()) };
        editor.brush.pick(Cell::from_char(character).unwrap());
        self.drag(cells);
    }

    /// Presses a button of the editor's menu.
    fn tap_in_menu(&mut self, phrase: Phrase) {
        self.tap(MENU);
        self.tap(phrase);
    }

    fn prove(&mut self) {
        self.tap(PROVE);
        while self.editor().proof.is_searching() {
            self.wait(1);
        }
    }
}

/// What the player gets.
impl Rig {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn keys(&self, folder: &str) -> Vec<String> {
        self.game.shell.store.storage.list(folder)
    }

    fn screen(&self) -> &'static str {
        self.game.screen.properties().name
    }

    fn status(&self) -> &str {
        &self.game.feedback().status
    }

    /// The attempt that shows.
    fn attempt(&self) -> Attempt {
        *self.game.nearest_play().attempt()
    }

    fn demonstration(&self) -> Flight {
        self.game.mode.campaign().unwrap().demonstration().unwrap()
    }

    /// All the texts on the screen, but for the buttons' and the toast's.
    fn message(&self) -> String {
        let Game { play, mode, shell, menu, .. } = &self.game;
        if self.screen() == "play" {
            return crate::screens::flight::message(play, mode, shell);
        }
        let texts =
            menu.widgets().iter().filter(|it| it.button.is_none()).map(|it| it.text.as_str());
        texts.collect::<Vec<_>>().join("\n")
    }

    fn notice(&self) -> String {
        self.game.shell.notices.text()
    }

    /// What the last frame asked to have copied. The clipboard then takes it, or not.
    fn clipboard(&mut self, works: bool) -> String {
        let [Request::Copy(text)] = &self.game.feedback().requests.clone()[..] else { panic!() };
        self.frame(Controls { copied: Some(works), ..Controls::default() });
        text.clone()
    }

    fn editor(&self) -> &Editor {
        let Screen::Editor(editor) = &self.game.screen else { panic!("{}", self.status()) };
        editor
    }

    fn grid(&self) -> &Grid {
        &self.editor().document.source.grid
    }

    fn text(&self) -> String {
        self.editor().document.text.clone()
    }
}
