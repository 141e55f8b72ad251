//! Saving, backups and "My levels": nothing is lost.

use super::*;
use crate::editor::shelf::{Backup, Home};
use crate::formats::level_source::MAX_BYTES;
use crate::platform::Storage;

fn file(rig: &Rig) -> String {
    fs::read_to_string(rig.path("level.txt")).unwrap()
}

/// Another copy of the game, on the same storage.
fn twin(rig: &Rig) -> Rig {
    let game = Game::with_storage(Start::default(), Storage::in_folder(rig.path("data")));
    Rig { game, folder: tempfile::tempdir().unwrap() }
}

fn drafts(rig: &Rig) -> Vec<String> {
    let read = |key| shelf::Entry::read(&rig.game.progress.storage, key).content.unwrap();
    rig.keys("drafts").into_iter().map(|key| read(key).draft.to_string()).collect()
}

#[test]
fn a_file_keeps_its_title_and_comments_and_a_missing_one_is_made_on_saving() {
    let head = "Level 3: The Cave\n// Mind the roof.\n\npar: 20\n";
    let mut rig = Rig::playing(&[&format!("{head}{}", one_hop())]);
    rig.press(Action::Pause);
    rig.choose("Edit this level");
    rig.paint('*', &[(20, 20)]);
    rig.press(Action::Save);
    let saved = fs::read_to_string(rig.path("level1.txt")).unwrap();
    assert!(saved.starts_with(head) && saved.contains('*') && rig.notice().ends_with("level1.txt"));

    let mut rig = Rig::editing_in(rig.folder);
    assert!(!rig.path("level.txt").exists());
    rig.press(Action::Save);
    assert_eq!(file(&rig), rig.text());
    assert!(rig.keys("drafts").is_empty() && rig.keys("levels").is_empty());
}

#[test]
fn a_file_that_changed_meanwhile_is_overwritten_only_on_request() {
    let mut rig = Rig::editing(&one_hop());
    rig.paint('#', &[(20, 20)]);
    fs::write(rig.path("level.txt"), "theirs").unwrap();
    rig.press(Action::Save);
    rig.press(Action::Confirm); // the first button is the harmless one
    assert_eq!(file(&rig), "theirs");
    rig.press(Action::Save);
    rig.tap(Order::Overwrite);
    assert_eq!(file(&rig), rig.text());

    fs::write(rig.path("level.txt"), "theirs again").unwrap();
    rig.press(Action::Save);
    rig.tap(Order::SaveCopy);
    assert_eq!(file(&rig), "theirs again");
    assert_eq!(fs::read_to_string(rig.path("data/levels/made-000001.txt")).unwrap(), rig.text());
}

#[test]
fn unsaved_work_survives_a_kill_and_undo_leads_back_to_the_file() {
    let mut rig = Rig::editing(&one_hop());
    rig.paint('#', &[(20, 20)]);
    rig.wait(40);
    let work = rig.text();
    let mut rig = Rig::editing_in(rig.folder);
    assert_eq!((rig.text(), file(&rig)), (work, one_hop()));
    assert_eq!(rig.notice(), "Your unsaved work is back.");
    rig.press(Action::Undo);
    rig.wait(40);
    assert!(rig.text() == one_hop() && rig.keys("drafts").is_empty());
}

#[test]
fn a_restored_draft_still_knows_that_its_file_has_changed() {
    let mut rig = Rig::editing(&one_hop());
    rig.paint('#', &[(20, 20)]);
    rig.wait(40);
    fs::write(rig.path("level.txt"), format!("// new\n{}", one_hop())).unwrap();
    let mut rig = Rig::editing_in(rig.folder);
    rig.press(Action::Save);
    assert!(matches!(rig.editor().view, View::Conflict));
}

#[test]
fn closing_even_in_mid_stroke_keeps_the_work() {
    for (closing, interrupted) in [(true, false), (false, true)] {
        let mut rig = Rig::making();
        rig.click(spot((9, 9)).centre());
        let pointer = Pointer { held: true, ..Pointer::default() };
        rig.frame(Controls { closing, interrupted, pointer, ..Controls::default() });
        let mut rig = Rig::start(rig.folder, Start::default());
        rig.choose("Make a level");
        assert_eq!(rig.grid()[spot((9, 9))], Cell::Rock);
    }
}

#[test]
fn neither_a_new_level_nor_a_pasted_one_nor_a_second_copy_destroys_a_draft() {
    let mut rig = Rig::making();
    rig.paint('#', &[(9, 9)]);
    let first = rig.text();
    rig.tap(Order::ShowMenu);
    rig.tap(Order::New);
    rig.paint('%', &[(9, 9)]);
    let second = rig.text();
    rig.paste(&one_hop());
    assert_eq!((rig.screen(), drafts(&rig)), ("play", vec![first.clone(), second.clone()]));

    let mut twins = [twin(&rig), twin(&rig), twin(&rig)];
    twins.iter_mut().for_each(|twin| make_a_level(&mut twin.game));
    twins[0].paint('+', &[(9, 9)]);
    twins[1].paint('*', &[(9, 9)]);
    twins.iter_mut().for_each(|twin| twin.frame(Controls { closing: true, ..Controls::default() }));
    assert_eq!(drafts(&rig), [first, twins[0].text(), twins[1].text(), second]);
}

#[test]
fn with_storage_blocked_editing_goes_on_and_leaving_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), "a file where the folder should be").unwrap();
    let mut rig = Rig::start(folder, Start::default());
    make_a_level(&mut rig.game);
    rig.paint('#', &[(9, 9)]);
    rig.wait(40);
    assert!(rig.notice().contains("your work is not kept"));
    rig.game.notice = None;
    rig.paint('#', &[(10, 9)]);
    rig.wait(40);
    assert_eq!(rig.notice(), "");

    rig.press(Action::Save);
    assert!(rig.notice().contains("your work is not kept"));
    rig.press(Action::TestFlight);
    rig.paste(&one_hop());
    rig.press(Action::TestFlight);
    assert_eq!(rig.grid()[spot((10, 9))], Cell::Rock);
    rig.tap(Order::ShowMenu);
    rig.tap(Order::Leave);
    rig.tap(Order::LeaveAnyway);
    assert_eq!(rig.screen(), "my-levels");
}

#[test]
fn no_change_makes_a_level_too_large_to_open_again() {
    let padding = "x".repeat(MAX_BYTES - one_hop().len() - 3);
    let mut rig = Rig::editing(&format!("//{padding}\n{}", one_hop()));
    rig.open_field("theme");
    assert!(rig.notice().contains("64 KiB") && rig.text().len() == MAX_BYTES);
    rig.press(Action::Back);
    rig.paint('#', &[(20, 20)]);
    rig.wait(40);
    assert_eq!(drafts(&rig), [rig.text()]);
}

#[test]
fn a_name_is_never_part_of_a_key_or_a_path() {
    let mut rig = Rig::making();
    rig.set("name", "../../Über <b>.exe");
    rig.press(Action::Save);
    assert_eq!(rig.keys("levels"), ["levels/made-000001.txt"]);
    assert!(rig.notice().ends_with("made-000001.txt"));
    assert_eq!(rig.editor().file_name(), "moontaxi-ber-b-exe.txt");
}

#[test]
fn my_levels_plays_edits_and_deletes_what_was_made_and_received() {
    let mut rig = Rig::making();
    rig.press(Action::Save);
    let draft = LevelSource::parse(format!("name: Gift\n{}", one_hop()).as_bytes()).unwrap();
    let flight = Flight::parse(HOP.as_bytes(), &draft.level().unwrap()).unwrap();
    rig.paste(&share::encode(&draft, Some(&flight)).unwrap());

    let mut rig = Rig::start(rig.folder, Start::default());
    for button in ["My levels", "Gift", "Play"] {
        rig.choose(button);
    }
    assert!(rig.notice().contains("time to beat") && rig.game.ghost.is_some());
    rig.game.next_level();
    for button in ["Gift", "Delete", "Cancel"] {
        rig.choose(button);
    }
    assert_eq!(rig.keys("levels").len(), 3);
    for button in ["Gift", "Delete", "Yes, delete it for good", "My level", "Play"] {
        rig.choose(button);
    }
    rig.press(Action::Pause);
    rig.choose("Edit this level");
    rig.paint('#', &[(9, 9)]);
    rig.press(Action::Save);
    assert_eq!(rig.keys("levels"), ["levels/made-000001.txt"]);
    assert_eq!(fs::read_to_string(rig.path("data/levels/made-000001.txt")).unwrap(), rig.text());
}

#[test]
fn my_levels_turns_pages_and_opens_an_unfinished_level_in_the_editor() {
    let mut rig = Rig::at_title();
    for number in 1..=9 {
        let (key, text) =
            (format!("levels/made-00000{number}.txt"), format!("name: No {number}\n"));
        rig.game.progress.storage.write(&key, &(text + &one_hop())).unwrap();
    }
    rig.choose("My levels");
    assert_eq!(rig.message(), "No 9");
    rig.choose("▶");
    assert_eq!(rig.message(), "No 1");
    rig.paste(&one_hop().replace('3', "."));
    assert!(rig.message().contains("the goal '3' is missing") && rig.screen() == "editor");
}

#[test]
fn a_damaged_draft_or_a_newer_one_is_left_alone() {
    let mut rig = Rig::at_title();
    let newer = Backup::text(&Home::None, None, &one_hop()).replace("draft 1", "draft 2");
    for (key, text) in [("drafts/000001-a.txt", "\0"), ("drafts/000002-b.txt", &newer)] {
        rig.game.progress.storage.write(key, text).unwrap();
    }
    rig.choose("Make a level");
    rig.paint('#', &[(9, 9)]);
    rig.wait(40);
    assert_eq!(rig.keys("drafts").len(), 3);
    obey(&mut rig.game, Order::Leave);
    rig.choose("Cannot be read");
    assert_eq!(rig.message(), "Delete");
}

#[test]
fn the_frozen_draft_opens_and_is_written_the_same() {
    let frozen = include_str!("../../../tests/frozen/draft-1.txt").replace('\r', "");
    let Backup { home, seen, draft } = Backup::parse(frozen.as_bytes()).unwrap();
    assert_eq!(home, Home::Stored("levels/made-000007.txt".into()));
    assert_eq!(draft.about().name, "Half done");
    assert_eq!(Backup::text(&home, seen, &draft.to_string()), frozen);
    for cut in 0..frozen.len() - 1 {
        assert_eq!(Backup::parse(&frozen.as_bytes()[..cut]), None);
    }
}

#[test]
fn a_new_level_never_takes_the_key_of_a_deleted_one_that_has_unsaved_work() {
    let mut rig = Rig::making();
    rig.press(Action::Save);
    rig.paint('*', &[(20, 5)]);
    rig.wait(60);
    let (storage, key) = (&rig.game.progress.storage, rig.keys("levels").remove(0));
    storage.remove(&key).unwrap();
    assert_ne!(Home::new(storage), Home::Stored(key));
}
