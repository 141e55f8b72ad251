use super::*;
use crate::formats::LevelSource;
use crate::rules::meter::FULL_TIP_CENTS;
use crate::rules::tests::{any_flight, any_source, fly, level, seeded, ticks_of};
use crate::rules::{COLUMNS, Cell, Input, Outcome, ROWS, SCREEN_HEIGHT, Spot, tick};
use proptest::prelude::*;

const LIVELY: &str = "gravity: 25\nthrust: 80\nlanding-speed: 40";
/// Of an energy of some ten thousand, in an `f32`.
const ROUNDING: f32 = 0.01;

/// How a taxi fares that is thrown from `position`: the side that bounces first, or its end.
fn throw(settings: &str, position: (f32, f32), velocity: (f32, f32)) -> Result<Direction, Crash> {
    let level = level(settings, &[(14, 3, "1"), (10, 10, "##########")]);
    let mut attempt = Attempt::new(&level);
    attempt.taxi = Taxi { velocity: velocity.into(), ..Taxi::at(position.into(), false) };
    loop {
        tick(&level, &mut attempt, Input::NONE);
        assert!(attempt.tick < 60, "it touched nothing");
        if let Some(Outcome::Crashed(crash)) = attempt.outcome {
            return Err(crash);
        } else if let Some(bounce) = attempt.last_bounce {
            return Ok(bounce.side);
        }
    }
}

#[test]
fn each_kind_of_touch_bounces_below_its_limit_and_crashes_at_it() {
    for (position, (x, y), limit, side, crash) in [
        ((149.0, 195.0), (1.0, 0.0), 30.0, Direction::Right, Crash::Side),
        ((401.0, 195.0), (-1.0, 0.0), 30.0, Direction::Left, Crash::Side),
        ((300.0, 221.0), (0.0, -1.0), 30.0, Direction::Up, Crash::Ceiling),
        ((300.0, 174.0), (0.0, 1.0), 50.0, Direction::Down, Crash::TooFast),
        ((1.0, 100.0), (-1.0, 0.0), 30.0, Direction::Left, Crash::Border),
        ((589.0, 100.0), (1.0, 0.0), 30.0, Direction::Right, Crash::Border),
        ((300.0, 1.0), (0.0, -1.0), 30.0, Direction::Up, Crash::Border),
        ((300.0, 454.0), (0.0, 1.0), 50.0, Direction::Down, Crash::Border),
    ] {
        let at = |settings, speed: f32| throw(settings, position, (x * speed, y * speed));
        assert_eq!(at("gravity: 0\nbounce: 30", limit - 0.1), Ok(side));
        assert_eq!(at("gravity: 0\nbounce: 30", limit), Err(crash));
        assert_eq!(at("gravity: 0", 25.0), Err(crash));
    }
}

#[test]
fn only_the_speed_into_a_wall_counts_but_all_of_it_on_the_ground() {
    let settings = "gravity: 0\nbounce: 30";
    assert_eq!(throw(settings, (0.1, 100.0), (-10.0, 150.0)), Ok(Direction::Left));
    assert_eq!(throw(settings, (300.0, 174.9), (60.0, 10.0)), Err(Crash::TooFast));
}

#[test]
fn leaning_on_a_wall_is_one_bounce_and_the_taxi_slides_and_burns_fuel() {
    let level = level(&format!("{LIVELY}\nbounce: 30\nfuel: 10"), &[(0, 3, "1")]);
    assert_eq!(ticks_of(Event::Bounced, &level, "120 L"), [1]);
    let (leaning, free) = (fly(&level, "120 L"), fly(&level, "120 R"));
    assert_eq!((leaning.taxi.position.y, leaning.tank), (free.taxi.position.y, free.tank));
    assert_eq!(leaning.meter.tip(0), FULL_TIP_CENTS - BOUNCE_CENTS);
}

#[test]
fn hazards_are_never_forgiven_not_even_while_leaning() {
    let level = level("bounce: 200", &[(0, 3, "1"), (1, 6, "*")]);
    assert_eq!(fly(&level, "300 L").outcome, Some(Outcome::Crashed(Crash::Mine)));
}

#[test]
fn an_empty_tank_on_the_bottom_edge_is_stranded() {
    let level = level("bounce: 200\nfuel: 0.1", &[(14, 20, "1")]);
    assert_eq!(fly(&level, "600 U").outcome, Some(Outcome::Crashed(Crash::Stranded)));
}

fn forgiving(mut draft: LevelSource, gravity: u8) -> Level {
    draft.set("gravity", &gravity.to_string());
    for (key, value) in [("thrust", "300"), ("landing-speed", "20"), ("bounce", "200")] {
        draft.set(key, value);
    }
    draft.level().unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_bouncing_taxi_is_never_in_a_block_or_off_the_screen(
        draft in any_source("####%+<>^v"),
        gravity in 0..=200_u8,
        flight in any_flight(),
    ) {
        let level = forgiving(draft, gravity);
        let mut attempt = Attempt::new(&level);
        for input in flight.inputs() {
            tick(&level, &mut attempt, input);
            prop_assert!(attempt.has_crashed() || fits(&level, attempt.doors, &attempt.taxi));
        }
    }

    #[test]
    fn a_thrown_taxi_gains_no_energy_and_comes_to_rest(
        mut draft in any_source("#"),
        gravity in 5..=25_u8,
        velocity in (-90.0..90_f32, -90.0..90_f32),
    ) {
        for column in 0..COLUMNS {
            draft.grid[Spot { column, row: ROWS - 1 }] = Cell::Rock;
        }
        let level = forgiving(draft, gravity);
        let gravity = f32::from(gravity);
        let energy = |taxi: &Taxi| {
            taxi.velocity.length_squared() / 2.0 + gravity * (SCREEN_HEIGHT - taxi.position.y)
        };
        let mut attempt = Attempt::new(&level);
        attempt.taxi.velocity = velocity.into();
        while !attempt.taxi.landed {
            let before = energy(&attempt.taxi);
            tick(&level, &mut attempt, Input::NONE);
            prop_assert!(attempt.taxi.landed || energy(&attempt.taxi) <= before + ROUNDING);
            prop_assert!(!attempt.has_crashed() && attempt.tick < 90 * TICKS_PER_SECOND);
        }
    }
}
