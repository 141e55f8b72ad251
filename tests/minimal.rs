//! `examples/minimal.rs` has a copy of the rules. This holds it to the real ones, tick by tick.

#[allow(dead_code)] // its window and drawing
#[path = "../examples/minimal.rs"]
mod minimal;

use macroquad::math::{Vec2, vec2};
use macroquad::rand::RandGenerator;
use minimal::{Game, State};
use moontaxi::{Attempt, Flight, Input, Level, Style, solve, tick};
use std::collections::BTreeSet;
use std::fs;

/// Each way to end: its name in `expected.tsv`, in the real game, and in the small one.
const ENDS: [(&str, &str, State); 5] = [
    ("border", "Crashed(Border)", State::Crashed("You left the screen")),
    ("side", "Crashed(Side)", State::Crashed("You hit a wall")),
    ("ceiling", "Crashed(Ceiling)", State::Crashed("You hit the ceiling")),
    ("too-fast", "Crashed(TooFast)", State::Crashed("Too fast")),
    ("delivered", "Some(Delivered)", State::Delivered),
];

fn case_file(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The jets of a flight that was flown with keys.
fn jets_of(flight: &Flight) -> Vec<(i8, i8)> {
    let keys = [-100, 0, 100].map(|x| [-100, 0, 100].map(|y| (x, y))).concat();
    let find = |input| *keys.iter().find(|&&(x, y)| Input::new(x, y) == input).unwrap();
    flight.inputs().map(find).collect()
}

/// Flies both games side by side, and names the end that they agree on.
fn fly_both(text: &str, level: &Level, jets: &[(i8, i8)]) -> &'static str {
    let (mut real, mut small, mut state) = (Attempt::new(level), Game::new(text), State::Flying);
    for (number, &(x, y)) in jets.iter().enumerate() {
        tick(level, &mut real, Input::new(x, y));
        state = small.tick(vec2(x.into(), y.into()) / 100.0);
        if state != State::Flying {
            break;
        }
        assert_eq!(small.taxi.position, Vec2::from(real.position()), "tick {}", number + 1);
    }
    // The library keeps these fields to itself, but prints them.
    let real = format!("{real:?}");
    assert!(real.contains(&format!("landed: {}", small.taxi.landed)) || state != State::Flying);
    match ENDS.iter().find(|(_, printed, _)| real.contains(printed)) {
        Some(&(name, _, expected)) => {
            assert_eq!(state, expected, "{real}");
            name
        }
        None => {
            assert_eq!(state, State::Flying, "{real}");
            assert!(real.contains(&format!("aboard: {}", small.taxi.has_guest)), "{real}");
            if small.taxi.landed { "landed" } else { "flying" }
        }
    }
}

#[test]
fn every_case_ends_as_in_the_real_game() {
    let table = case_file("expected.tsv");
    assert!(table.lines().count() > 19);
    for row in table.lines().skip(1) {
        let [case, level, outcome, cause, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let text = case_file(&format!("{level}.txt"));
        let level = Level::parse(text.as_bytes()).unwrap();
        let flight = Flight::parse(case_file(&format!("{case}.replay")).as_bytes(), &level);
        let end = fly_both(&text, &level, &jets_of(&flight.unwrap()));
        assert_eq!(end, if outcome == "crashed" { cause } else { outcome }, "{case}");
    }
}

#[test]
fn random_flights_end_as_in_the_real_game() {
    let random = RandGenerator::new();
    random.srand(1969);
    let mut ends = BTreeSet::new();
    let cases = ["room.txt", "low.txt", "ledge.txt", "parked.txt", "two-pads.txt"].map(case_file);
    for text in cases.iter().map(String::as_str).chain(minimal::LEVELS.iter().copied()) {
        let level = Level::parse(text.as_bytes()).unwrap();
        for _ in 0..300 {
            let mut jets = Vec::new();
            for _ in 0..random.gen_range(1, 60) {
                // More up than down, or few flights would last. 33 just lifts off, 32 does not.
                let x = [-100, -40, 0, 0, 40, 100][random.gen_range(0, 6)];
                let y = [-100, -100, -33, -32, 0, 0, 0, 100][random.gen_range(0, 8)];
                jets.extend(vec![(x, y); random.gen_range(1, 30)]);
            }
            ends.insert(fly_both(text, &level, &jets));
        }
    }
    for end in ["border", "side", "ceiling", "too-fast", "landed", "flying"] {
        assert!(ends.contains(end), "no random flight ended as {end}");
    }
}

#[test]
fn its_own_levels_can_be_won_with_care() {
    for text in minimal::LEVELS {
        let level = Level::parse(text.as_bytes()).unwrap();
        let flight = solve(&level, Style::Careful).unwrap();
        assert_eq!(fly_both(text, &level, &jets_of(&flight)), "delivered");
    }
}
