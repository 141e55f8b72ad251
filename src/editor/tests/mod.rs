//! The editor inside a whole game, worked by made-up controls.

mod keeping;
mod painting;

use super::*;
use crate::controls::Pointer;
use crate::formats::share;
use crate::game::Start;
use crate::game::tests::{HOP, Rig, one_hop};
use crate::rules::{Cell, Grid, Spot};
use crate::text::Phrase;
use crate::text::editor::*;
use macroquad::math::Vec2;
use std::fs;

fn spot((column, row): (usize, usize)) -> Spot {
    Spot { column, row }
}

impl Rig {
    fn making() -> Rig {
        let mut rig = Rig::at_title();
        rig.choose("Make a level");
        rig
    }

    /// `moontaxi edit level.txt`, with this in the file.
    fn editing(text: &str) -> Rig {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("level.txt"), text).unwrap();
        Rig::editing_in(folder)
    }

    fn editing_in(folder: tempfile::TempDir) -> Rig {
        let edit = Some(folder.path().join("level.txt"));
        Rig::start(folder, Start { edit, ..Start::default() })
    }

    fn editor(&self) -> &Editor {
        let Screen::Editor(editor) = &self.game.screen else { panic!("on {}", self.screen()) };
        editor
    }

    fn grid(&self) -> &Grid {
        &self.editor().document.draft.grid
    }

    fn text(&self) -> String {
        self.editor().document.text.clone()
    }

    fn type_in(&mut self, text: &str) {
        self.frame(Controls { typed: text.into(), ..Controls::default() });
    }

    /// Goes from cell to cell with the button down, a frame for each.
    fn drag(&mut self, cells: &[(usize, usize)]) {
        for (index, &cell) in cells.iter().enumerate() {
            let (at, pressed) = (spot(cell).centre(), index == 0);
            let pointer = Pointer { at, moved: true, pressed, held: true, other_held: false };
            self.frame(Controls { pointer, ..Controls::default() });
        }
        self.wait(1);
    }

    fn paint(&mut self, character: char, cells: &[(usize, usize)]) {
        obey(&mut self.game, Order::Pick(Cell::from_char(character).unwrap()));
        self.drag(cells);
    }

    /// Clicks on the button that gives this order.
    fn tap(&mut self, order: Order) {
        let buttons = self.editor().buttons(&self.game);
        let button = buttons.iter().find(|button| button.command == Command::Editor(order));
        self.click(button.unwrap_or_else(|| panic!("no button for {order:?}")).area.center());
        self.wait(1);
    }

    fn open_field(&mut self, key: &str) {
        let field = crate::formats::level_settings::SETTINGS.iter().position(|it| it.key == key);
        obey(&mut self.game, Order::ShowFields);
        self.tap(Order::Field(field.unwrap()));
    }

    /// Types a setting's value, and goes back to the grid.
    fn set(&mut self, key: &str, value: &str) {
        self.open_field(key);
        self.press(Action::Erase);
        self.type_in(value);
        self.press(Action::Confirm);
        obey(&mut self.game, Order::ShowBar);
        self.press(Action::Back);
    }

    fn prove(&mut self) {
        self.tap(Order::Prove);
        while self.editor().proof.is_searching() {
            self.wait(1);
        }
    }

    fn keys(&self, folder: &str) -> Vec<String> {
        self.game.progress.storage.list(folder)
    }

    fn notice(&self) -> &str {
        self.game.notice.as_ref().map_or("", |notice| &notice.text)
    }
}

/// Goes from the title screen through every view of the editor and of "My levels".
pub fn tour(rig: &mut Rig, look: &mut dyn FnMut(&mut Rig, &str)) {
    let choose = |rig: &mut Rig, phrase: Phrase| rig.choose(rig.game.language().say(phrase));
    choose(rig, MY_LEVELS);
    look(rig, "my-levels-empty");
    choose(rig, NEW_LEVEL);
    rig.paint('#', &[(8, 8), (13, 13), (18, 13)]);
    look(rig, "editor");
    rig.prove();
    look(rig, "editor-won");
    rig.press(Action::TestFlight);
    look(rig, "editor-trial");
    rig.press(Action::Pause);
    look(rig, "editor-trial-pause");
    choose(rig, TO_EDITOR);
    rig.paint('%', &[(20, 21), (20, 5), (31, 5)]);
    rig.tap(Order::MoveBar);
    rig.prove();
    look(rig, "editor-failed");
    rig.tap(Order::MoveBar);
    rig.paint('2', &[(6, 12)]);
    rig.press(Action::TestFlight);
    look(rig, "editor-problem");
    rig.tap(Order::ShowPalette);
    look(rig, "editor-palette");
    rig.press(Action::Back);
    rig.tap(Order::ShowMenu);
    look(rig, "editor-menu");
    choose(rig, NAME_AND_SETTINGS);
    look(rig, "editor-fields");
    rig.open_field("gravity");
    look(rig, "editor-entry");
    for (view, name) in [(View::Conflict, "editor-conflict"), (View::Unkept, "editor-unkept")] {
        let Screen::Editor(editor) = &mut rig.game.screen else { panic!() };
        editor.view = view;
        look(rig, name);
    }

    rig.press(Action::Back);
    rig.press(Action::Save);
    rig.press(Action::Undo);
    rig.game.progress.storage.write("levels/received-0.txt", "damaged").unwrap();
    for number in 0..7 {
        let name = "Ein sehr langer Name für ein Level";
        let draft =
            LevelSource::parse(format!("name: {number} {name}\n{}", one_hop()).as_bytes()).unwrap();
        let flight = Flight::parse(HOP.as_bytes(), &draft.level().unwrap()).unwrap();
        rig.paste(&share::encode(&draft, Some(&flight)).unwrap());
    }
    rig.game.next_level();
    rig.game.notice = None;
    look(rig, "my-levels");
    rig.press(Action::Confirm);
    look(rig, "my-levels-chosen");
    choose(rig, DELETE);
    look(rig, "my-levels-delete");
}

#[test]
fn a_new_level_can_be_won_and_only_a_change_to_play_outdates_the_proof() {
    let mut rig = Rig::making();
    rig.prove();
    assert!(rig.message().starts_with("✓ Yes!"), "{}", rig.message());
    rig.set("name", "Proved");
    rig.paint(',', &[(5, 5), (9, 9)]);
    let (document, flight) = (&rig.editor().document, rig.editor().proof.flight().unwrap());
    assert!(flight.fly(document.level.as_ref().unwrap()).is_delivered());
    rig.press(Action::Copy);
    assert!(rig.notice().contains("races your ghost"));

    rig.paint('#', &[(5, 5)]);
    assert_eq!(rig.editor().proof.name(), "unknown");
    rig.press(Action::Copy);
    assert!(rig.notice().contains("no ghost"));
}

#[test]
fn the_leg_that_fails_is_named_and_a_search_can_be_given_up() {
    let mut rig = Rig::making();
    rig.paint('#', &[(20, 21), (20, 0)]);
    rig.prove();
    assert_eq!(rig.message(), "✗ The way from Guest to Goal is walled off.");

    rig.press(Action::Undo);
    let Screen::Editor(editor) = &mut rig.game.screen else { panic!() };
    editor.proof.toggle(editor.document.level.as_ref().unwrap());
    assert!(!rig.game.screen.is_still());
    let mut escape = Controls::default();
    escape.pressed.add(Action::Back);
    assert_eq!(rig.editor().shortcut(&escape), Some(Order::Prove));
    obey(&mut rig.game, Order::Prove);
    assert_eq!(rig.editor().proof.name(), "unknown");
}

#[test]
fn one_key_flies_and_returns_from_play_pause_and_results_and_a_win_is_kept() {
    let mut rig = Rig::editing(&one_hop());
    rig.paint('#', &[(20, 20)]);
    let painted = rig.text();
    type Detour = fn(&mut Rig);
    let detours: [(&str, Detour); 3] = [
        ("play", |_| {}),
        ("pause", |rig| rig.press(Action::Pause)),
        ("results", |rig| {
            rig.fly(HOP, 0);
            rig.wait(60)
        }),
    ];
    for (screen, detour) in detours {
        rig.press(Action::TestFlight);
        assert!(!rig.game.feedback.typing);
        detour(&mut rig);
        assert_eq!(rig.screen(), screen);
        rig.press(Action::TestFlight);
        assert!(rig.text() == painted && rig.game.feedback.typing);
    }
    assert!(rig.message().contains("you did it in"));
    assert_eq!(rig.keys("records").len(), 1);
    rig.press(Action::Undo);
    assert_eq!(rig.text(), one_hop());
}

#[test]
fn a_finger_flies_and_returns_without_painting() {
    let mut rig = Rig::making();
    let before = rig.text();
    rig.tap(Order::Fly);
    rig.click(way_back(&rig.game).unwrap().area.center());
    rig.wait(1);
    assert_eq!(rig.text(), before);
}

#[test]
fn problems_are_those_of_check_and_keep_the_level_on_the_ground() {
    let mut rig = Rig::making();
    rig.paint('2', &[(6, 12)]);
    let check = crate::rules::Level::parse(rig.text().as_bytes()).unwrap_err();
    assert_eq!(rig.editor().document.problems[0].fault, check.fault);
    assert_eq!(rig.editor().document.problems[0].spot(), Some(spot((6, 12))));
    rig.press(Action::TestFlight);
    assert_eq!(rig.screen(), "editor");
    assert!(rig.notice().contains("no landing place in reach of the guest"));
}

#[test]
fn settings_are_typed_checked_and_taken_away_again() {
    let mut rig = Rig::making();
    rig.set("name", "m <b>\u{1b}[2J");
    assert!(rig.text().contains("name: m <b>\u{fffd}[2J\n"));
    rig.set("fares", "A-B, B-A");
    rig.paint('A', &[(15, 20)]);
    rig.paint('B', &[(25, 12)]);
    assert_eq!(rig.editor().document.level.as_ref().unwrap().fares.len(), 2);

    rig.open_field("gravity");
    rig.type_in("900");
    rig.press(Action::Confirm);
    assert!(rig.notice().contains("from 0 to 200") && !rig.text().contains("gravity"));
    rig.press(Action::Down);
    rig.press(Action::Confirm);
    assert!(rig.text().contains("gravity: 200\n"));
    rig.set("gravity", "");
    assert!(!rig.text().contains("gravity"));

    rig.open_field("theme");
    rig.open_field("walk");
    assert!(rig.text().contains("theme: night\n") && rig.text().contains("walk: no\n"));
}

#[test]
fn a_misspelt_setting_is_shown_and_can_be_made_a_comment() {
    let mut rig = Rig::editing(&format!("gravty: 5\n{}", one_hop()));
    assert!(rig.message().contains("Did you mean 'gravity'?"));
    obey(&mut rig.game, Order::ShowFields);
    rig.tap(Order::Mend);
    assert_eq!(rig.text(), format!("// gravty: 5\n{}", one_hop()));
    assert!(rig.editor().document.level.is_some());
}

#[test]
fn a_copy_of_a_built_in_level_loses_its_medal_times_once_play_changes() {
    let mut rig = Rig::at_title();
    rig.choose("Play");
    rig.game.source.draft.set("par", "20");
    rig.game.source.draft.set("record", "10");
    rig.press(Action::Pause);
    rig.choose("Edit this level");
    assert_eq!(rig.grid(), &rig.game.level.grid);
    rig.set("name", "Mine now");
    assert!(rig.text().contains("par: 20\n") && !rig.text().contains("name-de"));
    rig.set("thrust", "333");
    assert!(!rig.text().contains("par:") && !rig.text().contains("record:"));
    rig.press(Action::Undo);
    assert!(rig.text().contains("par: 20\n"));
}
