//! The game without a window: tests make up the controls and read the feedback.

use super::*;
use super::{source::read_level, start::Opened};
use crate::controls::Pointer;
use crate::platform::Storage;
use crate::rules::tests::{FARE, text};
use crate::rules::{Crash, Input};
use crate::sound::Sound;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

pub const UP: Input = Input { x: 0, y: -100 };
pub const RIGHT: Input = Input { x: 100, y: 0 };
pub const TWO_PADS: &str = include_str!("../../tests/cases/two-pads.txt");
pub const WHOLE_FARE: &str = include_str!("../../tests/cases/whole-fare.replay");

/// A game with a folder of its own for levels and saves.
pub struct Rig {
    pub game: Game,
    pub folder: TempDir,
}

impl Rig {
    pub fn at_title() -> Rig {
        Rig::start(tempfile::tempdir().unwrap(), Start::default())
    }

    /// Playing `level1.txt`, `level2.txt` and so on, and recording to `out.replay`.
    pub fn playing(levels: &[&str]) -> Rig {
        let folder = tempfile::tempdir().unwrap();
        let paths: Vec<_> = (1..=levels.len())
            .map(|number| folder.path().join(format!("level{number}.txt")))
            .collect();
        for (path, text) in paths.iter().zip(levels) {
            fs::write(path, text).unwrap();
        }
        let (level, draft) = read_level(levels[0].as_bytes()).unwrap();
        let record = Some(folder.path().join("out.replay"));
        Rig::start(
            folder,
            Start { files: Some(Opened { paths, level, draft }), record, ..Start::default() },
        )
    }

    pub fn start(folder: TempDir, start: Start) -> Rig {
        let mut game = Game::with_storage(start, Storage::in_folder(folder.path().join("data")));
        if game.progress.is_on(Preference::German) {
            game.progress.step(Preference::German, false); // the tests' machine may be German
        }
        let mut rig = Rig { game, folder };
        rig.wait(1);
        rig
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// One frame of a sixtieth of a second.
    pub fn frame(&mut self, controls: Controls) {
        self.game.update(&Controls { seconds: 1.0 / 60.0, ..controls });
    }

    pub fn hold(&mut self, thrust: Input, frames: u32) {
        for _ in 0..frames {
            self.frame(Controls { thrust, ..Controls::default() });
        }
    }

    pub fn wait(&mut self, frames: u32) {
        self.hold(Input::NONE, frames);
    }

    pub fn press(&mut self, action: Action) {
        let mut controls = Controls::default();
        controls.pressed.add(action);
        controls.repeated.add(action);
        self.frame(controls);
    }

    pub fn click(&mut self, at: Vec2) {
        let pointer = Pointer { at, moved: true, pressed: true, held: true, other_held: false };
        self.frame(Controls { pointer, ..Controls::default() });
    }

    /// Moves the focus to the button with this text, and presses it.
    pub fn choose(&mut self, text: &str) {
        for _ in 0..40 {
            self.game.notice = None;
            self.wait(1);
            if self.game.feedback.announcement == text {
                return self.press(Action::Confirm);
            }
            self.press(Action::Next);
        }
        panic!("no button says {text:?} on the {} screen", self.screen());
    }

    pub fn paste(&mut self, text: &str) {
        self.frame(Controls { received: Some(text.into()), ..Controls::default() });
    }

    /// Starts with Enter and flies a replay's inputs by hand, after `delay` ticks of nothing.
    pub fn fly(&mut self, replay: &str, delay: u32) {
        self.press(Action::Confirm);
        self.wait(delay);
        for input in Flight::parse(replay.as_bytes(), &self.game.level).unwrap().inputs() {
            self.hold(input, 1);
        }
    }

    pub fn screen(&self) -> &'static str {
        self.game.screen.name()
    }

    pub fn message(&self) -> &str {
        &self.game.feedback.announcement
    }
}

fn open_sky() -> String {
    text("", &[FARE[0], FARE[1], (10, 5, "1")])
}

/// The taxi stands beside the guest, and one short hop delivers them.
pub fn one_hop() -> String {
    text("", &[(2, 10, "123"), (2, 11, "######")])
}
pub const HOP: &str = "moontaxi replay 1\n1 -\n25 UR\n140 -";

#[test]
fn the_same_keys_give_the_same_flight_at_any_frame_rate() {
    let flight_at = |rate: u32| {
        let mut rig = Rig::playing(&[&open_sky()]);
        for frame in 0..3 * rate {
            let thrust =
                [UP, RIGHT, Input::NONE, Input::new(-100, -100)][(frame * 6 / rate % 4) as usize];
            rig.game.update(&Controls {
                seconds: 1.0 / rate as f32,
                thrust,
                ..Controls::default()
            });
        }
        (rig.game.flight.clone(), rig.game.attempt)
    };
    assert_eq!(flight_at(60).1.tick, 180);
    assert_eq!(flight_at(30), flight_at(60));
    assert_eq!(flight_at(144), flight_at(60));
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let mut rig = Rig::playing(&[&open_sky()]);
    rig.press(Action::Confirm);
    rig.game.update(&Controls { seconds: 0.001, thrust: RIGHT, ..Controls::default() });
    assert_eq!(rig.game.attempt.tick, 0);
    rig.wait(3);
    assert_eq!(rig.game.flight.runs, [(1, RIGHT), (2, Input::NONE)]);
}

#[test]
fn a_stall_or_a_broken_clock_never_jumps_the_taxi_ahead() {
    let mut rig = Rig::playing(&[&open_sky()]);
    rig.press(Action::Confirm);
    for seconds in [300.0, -5.0, 0.0, f32::NAN] {
        rig.game.update(&Controls { seconds, ..Controls::default() });
    }
    assert_eq!(rig.game.attempt.tick, 4);
}

#[test]
fn the_taxi_is_drawn_between_its_last_two_ticks() {
    let mut rig = Rig::playing(&[&open_sky()]);
    rig.hold(RIGHT, 60);
    let (before, after) = (rig.game.taxi_before, rig.game.attempt.taxi.position);
    assert!(before.x < after.x);
    assert!(rig.game.scene().taxi_at.abs_diff_eq(before.lerp(after, 0.5), 0.001));
}

#[test]
fn game_speed_spaces_the_ticks_and_leaves_the_physics() {
    let after = |steps: u32, up, frames| {
        let mut rig = Rig::playing(&[&open_sky()]);
        (0..steps).for_each(|_| rig.game.progress.step(Preference::Speed, up));
        rig.hold(RIGHT, frames);
        (rig.game.attempt, rig.game.tries.assisted)
    };
    let (normal, _) = after(0, true, 60);
    assert_eq!(after(99, false, 120), (normal, true));
    assert_eq!(after(99, true, 30), (normal, false));
}

#[test]
fn a_level_waits_and_its_first_key_is_never_a_trap() {
    let mut rig = Rig::playing(&[&text("", &[FARE[0], FARE[1], (7, 0, "1")])]);
    rig.wait(30);
    rig.hold(UP, 30);
    assert_eq!((rig.game.state, rig.game.attempt.tick), (State::Ready, 0));
    assert!(rig.message().starts_with("No room that way"));
    rig.press(Action::Confirm);
    rig.wait(5);
    assert_eq!(rig.game.flight.runs, [(5, Input::NONE)]);
}

#[test]
fn a_crash_says_why_and_the_restart_waits_for_a_fresh_key() {
    let mut rig = Rig::playing(&[include_str!("../../tests/cases/high.txt")]);
    rig.press(Action::Confirm);
    rig.wait(201);
    assert_eq!(rig.message(), "Too fast: 32, limit 20");
    assert!(rig.game.feedback.sounds.contains(&Sound::Crash) && rig.game.feedback.rumble > 0.0);

    rig.hold(RIGHT, 59);
    assert_eq!((rig.game.state, rig.game.attempt), (State::Ready, Attempt::new(&rig.game.level)));
    rig.hold(RIGHT, 30);
    assert!(rig.game.state == State::Ready && rig.message().starts_with("Too fast"));
    rig.wait(1);
    rig.hold(RIGHT, 1);
    assert_eq!(rig.game.state, State::Flying);
    rig.press(Action::Retry);
    assert!(!rig.message().contains("Too fast"));
}

#[test]
fn pausing_and_losing_the_focus_stop_the_taxi_and_the_jets() {
    let interrupted = Controls { interrupted: true, ..Controls::default() };
    for pause in [Some(Action::Pause), Some(Action::Back), None] {
        let mut rig = Rig::playing(&[&open_sky()]);
        rig.hold(UP, 10);
        assert_eq!(rig.game.feedback.mix.jets, 1.0);
        match pause {
            Some(action) => rig.press(action),
            None => rig.frame(interrupted.clone()),
        }
        rig.hold(UP, 10);
        let feedback = &rig.game.feedback;
        assert_eq!((rig.game.attempt.tick, feedback.idle, feedback.mix.jets), (10, true, 0.0));
        rig.press(Action::Step);
        rig.press(Action::Pause);
        rig.wait(1);
        assert_eq!(rig.game.attempt.tick, 12);
    }
}

#[test]
fn a_folder_is_played_through_to_the_ending() {
    let mut rig = Rig::playing(&[TWO_PADS, &one_hop()]);
    for (replay, name) in [(WHOLE_FARE, "level1.txt"), (HOP, "level2.txt")] {
        assert_eq!(rig.game.level_name(), name);
        rig.fly(replay, 0);
        rig.wait(60);
        assert_eq!(rig.screen(), "results");
        rig.press(Action::Confirm);
    }
    assert_eq!(rig.screen(), "ending");

    rig.press(Action::Confirm);
    rig.press(Action::Pause);
    rig.choose("Levels");
    rig.press(Action::Back);
    assert_eq!((rig.screen(), rig.game.level_name().as_str()), ("pause", "level2.txt"));
}

#[test]
fn a_recorded_win_is_not_replaced_by_a_later_crash() {
    let mut rig = Rig::playing(&[&one_hop()]);
    let recorded = |rig: &Rig| {
        Flight::parse(&fs::read(rig.path("out.replay")).unwrap(), &rig.game.level).unwrap()
    };
    rig.hold(UP, 20);
    rig.press(Action::Retry);
    assert_eq!(recorded(&rig).runs, [(20, UP)]);

    rig.fly(HOP, 0);
    rig.press(Action::Retry);
    rig.hold(UP, 300);
    rig.frame(Controls { closing: true, ..Controls::default() });
    assert!(rig.game.tries.crashes == 1 && !rig.game.is_running());
    assert!(recorded(&rig).fly(&rig.game.level).is_delivered());
}

#[test]
fn a_saved_file_is_taken_up_and_a_mistake_leaves_the_last_good_level() {
    let mut rig = Rig::playing(&[&open_sky()]);
    fs::write(rig.path("new.tmp"), one_hop()).unwrap();
    fs::rename(rig.path("new.tmp"), rig.path("level1.txt")).unwrap();
    rig.wait(30);
    assert!(rig.game.attempt.taxi.landed);

    fs::write(rig.path("level1.txt"), one_hop().replace('3', "?")).unwrap();
    rig.wait(30);
    assert!(
        rig.message().starts_with("level1.txt:11:5: unknown character '?'"),
        "{}",
        rig.message()
    );
    fs::remove_file(rig.path("level1.txt")).unwrap();
    rig.wait(30);
    assert!(rig.game.attempt.taxi.landed && rig.message().contains("cannot be read"));

    fs::write(rig.path("level1.txt"), open_sky()).unwrap();
    rig.press(Action::Retry);
    assert!(!rig.game.attempt.taxi.landed && !rig.message().contains("level1.txt"));
}

#[test]
fn the_best_flight_comes_back_as_a_ghost_with_time_differences() {
    let mut rig = Rig::playing(&[&one_hop()]);
    assert_eq!(rig.game.scene().ghost, None);
    rig.fly(HOP, 0);
    rig.press(Action::Retry);
    assert!(rig.game.scene().ghost.is_some());
    rig.fly(HOP, 30);
    assert_eq!(rig.message(), "0.50 s behind the ghost");

    rig.press(Action::Retry);
    rig.game.progress.step(Preference::Ghost, false);
    assert_eq!(rig.game.scene().ghost, None);
}

#[test]
fn after_three_crashes_the_autopilot_shows_how_and_sets_no_record() {
    let mut rig = Rig::playing(&[&one_hop()]);
    for _ in 0..3 {
        rig.press(Action::Next);
        assert_eq!(rig.screen(), "play");
        rig.hold(UP, 400);
    }
    assert!(matches!(rig.game.tries.last_crash, Some((Crash::Border, _))));
    rig.press(Action::Next);
    for _ in 0..10_000 {
        rig.wait(1);
    }
    assert!(rig.screen() == "watch" && rig.game.attempt.is_delivered());
    rig.press(Action::Back);
    assert_eq!((rig.screen(), rig.game.flight_to_beat()), ("play", None));
}

#[test]
fn a_watched_flight_can_be_held_stepped_sped_up_and_rewound() {
    let mut rig = Rig::playing(&[TWO_PADS]);
    let flight = Flight::parse(WHOLE_FARE.as_bytes(), &rig.game.level).unwrap();
    screens::watch::show(&mut rig.game, &flight);
    let mut ticks_after = |action| {
        rig.press(action);
        rig.wait(10);
        rig.game.attempt.tick
    };
    use Action::{Faster, Pause, Retry, Step};
    assert_eq!([Pause, Step, Faster, Pause, Retry].map(&mut ticks_after), [1, 2, 2, 22, 20]);
}

#[test]
fn a_pasted_code_is_raced_and_its_time_comes_from_flying_it() {
    let (level, draft) = read_level(TWO_PADS.as_bytes()).unwrap();
    let padded = Flight::parse(format!("{WHOLE_FARE}600 -").as_bytes(), &level).unwrap();
    let code = crate::formats::share::encode(&draft, Some(&padded)).unwrap();

    let mut rig = Rig::at_title();
    rig.paste(&code[..50]);
    assert_eq!((rig.screen(), rig.message()), ("title", "This code is cut short. Copy all of it."));
    rig.paste(&code);
    assert!(rig.game.level == level && rig.game.scene().ghost.is_some());
    assert!(rig.message().contains("17.62 s"), "{}", rig.message());
}

#[test]
fn one_enter_is_in_play_and_the_next_game_resumes_after_the_last_win() {
    let mut rig = Rig::at_title();
    rig.wait(120);
    assert!(rig.game.attempt.tick > 100 && rig.game.feedback.sounds.is_empty());
    rig.press(Action::Confirm);
    assert_eq!((rig.screen(), rig.game.state), ("play", State::Ready));
    let flight = rig.game.stage().unwrap().flight(&rig.game.level).unwrap();
    rig.fly(&flight.to_string(), 0);

    let mut next = Rig::start(rig.folder, Start::default());
    next.choose("Continue");
    assert_eq!(next.game.stage().unwrap().name, crate::campaign::BUILT_IN[1].name);
}

/// Plays two levels by the careful autopilot's keys, and photographs every third frame.
#[test]
#[ignore = "makes pictures for tools/pictures.sh"]
fn film_for_the_readme() {
    let (mut rig, mut canvas, mut count) = (Rig::at_title(), Canvas::new(), 0);
    fs::create_dir_all("target/film").unwrap();
    for number in [3, 14] {
        rig.game.play_stage(number);
        let flight = rig.game.stage().unwrap().flight(&rig.game.level).unwrap();
        rig.press(Action::Confirm);
        for input in flight.inputs().chain([Input::NONE; 50]) {
            rig.hold(input, 1);
            count += 1;
            if count % 3 == 0 {
                canvas.clear();
                rig.game.draw(&mut canvas);
                canvas.save_png(format!("target/film/{count:05}.png"));
            }
        }
        assert!(rig.game.attempt.is_delivered());
    }
}

/// A hundred minutes of winning, crashing and retrying through the campaign, drawn but not shown.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "measures the whole process, so it must run alone"]
fn memory_stays_flat() {
    let resident_kib = || -> u32 {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
    };
    let (mut rig, mut canvas, mut sizes) = (Rig::at_title(), Canvas::new(), Vec::new());
    for minute in 0..100 {
        rig.game.play_stage(minute % crate::campaign::BUILT_IN.len());
        let flight = rig.game.stage().unwrap().flight(&rig.game.level).unwrap();
        rig.press(Action::Confirm);
        let mut inputs = flight.inputs();
        for _ in 0..3600 {
            if rig.screen() == "results" {
                rig.press(Action::Retry);
            }
            rig.hold(inputs.next().unwrap_or(UP), 1);
            canvas.clear();
            rig.game.draw(&mut canvas);
        }
        sizes.push(resident_kib());
    }
    println!("{} KiB after 10 minutes, {} KiB after 100", sizes[9], sizes[99]);
    assert!(sizes[99] < sizes[9] + 512, "{sizes:?}");
}
