use super::lasers::Phase;
use crate::rules::tests::{fly, level, seeded, ticks_of};
use crate::rules::*;
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;

fn crashed(crash: Crash) -> Option<Outcome> {
    Some(Outcome::Crashed(crash))
}

#[test]
fn an_empty_tank_gives_no_thrust_and_landing_on_it_strands_at_once() {
    let level = level("fuel: 0.5\nlanding-speed: 100", &[(10, 10, "1"), (10, 11, "###")]);
    assert_eq!(ticks_of(Event::FuelLow, &level, "900 U"), [23]);
    assert_eq!(ticks_of(Event::FuelGone, &level, "900 U"), [30]);
    assert_eq!(fly(&level, "90 U").taxi, fly(&level, "30 U, 60 -").taxi);
    assert_eq!(fly(&level, "900 U").outcome, crashed(Crash::Stranded));
    assert_eq!(ticks_of(Event::Crashed, &level, "900 U"), ticks_of(Event::Landed, &level, "900 U"));
}

#[test]
fn a_fuel_pad_under_any_part_of_the_taxi_fills_the_tank() {
    let level = level("fuel: 0.5\nlanding-speed: 100", &[(10, 10, "1"), (10, 11, "##=")]);
    let end = fly(&level, "30 U, 900 -");
    assert_eq!((end.outcome, end.tank.share()), (None, Some(1.0)));
}

#[test]
fn fuel_burns_by_the_jet_and_not_on_the_ground() {
    let level = level("fuel: 10", &[(10, 10, "1"), (10, 11, "###")]);
    let burnt = |runs| 60_000 - fly(&level, runs).tank.left;
    assert_eq!(
        [burnt("10 LD"), burnt("10 U"), burnt("10 UR"), burnt("10 U50")],
        [0, 1000, 2000, 500]
    );
}

#[test]
fn the_hull_lets_a_mine_pass_an_empty_corner_of_the_box() {
    let taxi = Taxi::at(Vec2::ZERO, false);
    let mine = |x, y| Circle { centre: vec2(x, y), radius: 8.0 };
    assert!(!taxi.touches(mine(-3.0, -3.0)));
    assert!(taxi.touches(mine(-7.0, 15.0)) && taxi.touches(mine(25.0, -7.0)));
    assert_eq!(
        fly(&level("", &[(10, 2, "1"), (11, 8, "*")]), "600 -").outcome,
        crashed(Crash::Mine)
    );
}

#[test]
fn a_meteor_hits_a_parked_taxi_unless_it_has_a_roof() {
    let parked = [(10, 10, "1"), (10, 11, "###"), (11, 2, "m")];
    assert_eq!(fly(&level("", &parked), "900 -").outcome, crashed(Crash::Meteor));
    assert_eq!(fly(&level("", &[&parked[..], &[(10, 8, "###")]].concat()), "900 -").outcome, None);
}

#[test]
fn a_meteor_starts_in_its_cell_and_comes_round_again() {
    let level = level("meteor-x: -30", &[(2, 2, "1"), (20, 8, "m")]);
    let meteor = level.parts.meteors[0];
    assert!(meteor.at(0).centre.distance(Spot { column: 20, row: 8 }.centre()) < 0.01);
    assert_eq!(meteor.at(meteor.period + 7), meteor.at(7));
}

#[test]
fn wind_pushes_a_flying_taxi_and_leaves_a_parked_one() {
    let flying = level("gravity: 0\nwind: 6", &[(10, 10, "1>>")]);
    assert!(fly(&flying, "60 -").taxi.velocity.abs_diff_eq(vec2(6.0, 0.0), 0.001));
    let parked = level("wind: 200", &[(10, 10, "1^^"), (10, 11, "###")]);
    assert_eq!(fly(&parked, "60 -").taxi, Attempt::new(&parked).taxi);
}

#[test]
fn a_well_pulls_within_its_range_and_its_core_is_deadly() {
    let with_well_at =
        |column| fly(&level("gravity: 0", &[(10, 10, "1"), (column, 10, "@")]), "900 -");
    assert_eq!(with_well_at(16).outcome, crashed(Crash::Well));
    assert_eq!(with_well_at(17).taxi.velocity, Vec2::ZERO);
}

#[test]
fn a_laser_warns_for_a_second_before_it_fires() {
    let level = level("gravity: 0\nlaser-off: 3\nlaser-on: 1", &[(10, 10, "1-----")]);
    assert_eq!(ticks_of(Event::LaserWarned, &level, "900 -"), [120]);
    let end = fly(&level, "900 -");
    assert_eq!((end.outcome, end.tick), (crashed(Crash::Laser), 180));
}

#[test]
fn each_beam_fires_later_than_the_one_before() {
    let level = level("laser-delay: 1", &[(2, 2, "1"), (10, 5, "---.!"), (14, 6, "!")]);
    let [flat, upright] = level.parts.beams[..] else { panic!("two beams") };
    assert_eq!((flat.from, flat.to), (vec2(200.0, 110.0), vec2(260.0, 110.0)));
    assert_eq!((upright.from, upright.to), (vec2(290.0, 100.0), vec2(290.0, 140.0)));
    assert_eq!(
        [flat.phase(240), upright.phase(240), upright.phase(300)],
        [Phase::Firing, Phase::Warning, Phase::Firing]
    );
}

#[test]
fn a_teleporter_keeps_the_speed_and_does_not_send_the_taxi_straight_back() {
    let with = level("", &[(10, 2, "1"), (11, 5, "7"), (20, 5, "7")]);
    let without = level("", &[(10, 2, "1")]);
    assert_eq!(ticks_of(Event::Teleported, &with, "300 -").len(), 1);
    let (end, plain) = (fly(&with, "300 -"), fly(&without, "300 -"));
    assert_eq!((end.taxi.centre().x, end.taxi.velocity), (410.0, plain.taxi.velocity));
}

#[test]
fn an_endless_dive_through_teleporters_has_a_top_speed() {
    let level = level("gravity: 200\nthrust: 400", &[(10, 5, "1"), (11, 2, "7"), (11, 20, "7")]);
    let end = fly(&level, "20000 D");
    assert_eq!(end.outcome, None);
    assert!((600.0..1000.0).contains(&end.taxi.velocity.y), "{}", end.taxi.velocity);
}

#[test]
fn a_door_is_solid_until_its_own_switch_is_brushed() {
    let end = |switches| {
        let patches = [(10, 2, "1"), (11, 5, switches), (10, 9, "XXX"), (20, 9, "Y")];
        fly(&level("", &patches), "360 -").outcome
    };
    assert_eq!(end("x.........y"), None);
    assert_eq!(end("y.........x"), crashed(Crash::TooFast));
}

#[test]
fn a_timed_door_shuts_when_its_time_is_up() {
    let level = level("door-time: 2", &[(10, 2, "1x"), (25, 9, "X")]);
    let shut = ticks_of(Event::DoorShut, &level, "400 -");
    let left_switch = (1..400).find(|ticks| {
        !fly(&level, &format!("{ticks} -")).taxi.touches(level.parts.switches[0].circle)
    });
    assert_eq!(shut, [left_switch.unwrap() - 1 + 120]);
}

#[test]
fn a_door_waits_for_a_taxi_that_could_not_stop_or_is_in_the_doorway() {
    let level = level("door-time: 2", &[(10, 2, "1x"), (10, 9, "XXX")]);
    let shut = ticks_of(Event::DoorShut, &level, "200 D");
    assert_eq!(fly(&level, "200 D").outcome, None);
    assert!(fly(&level, &format!("{} D", shut[0])).taxi.position.y > 200.0);
}

proptest! {
    #![proptest_config(seeded(500))]

    /// Far faster than any setting or dive allows.
    #[test]
    fn nothing_passes_through_a_block_or_a_hazard(
        obstacle in proptest::sample::select(vec![
            ("#", Crash::TooFast), ("X", Crash::TooFast), ("*", Crash::Mine), ("@", Crash::Well), ("-", Crash::Laser), ("m", Crash::Meteor),
        ]),
        speed in 300.0..20_000_f32,
        offset in -20.0..20_f32,
    ) {
        let settings = "gravity: 0\nwell-pull: 0\nmeteor-y: -200\nlaser-on: 60\nlaser-off: 1";
        let level = level(settings, &[(10, 1, "1"), (11, 15, obstacle.0), (25, 1, "x.X")]);
        let mut attempt = Attempt::new(&level);
        attempt.tick = if obstacle.1 == Crash::Laser { 60 } else { 0 };
        attempt.taxi.position.x = 205.0 + offset;
        attempt.taxi.velocity.y = speed;
        while attempt.outcome.is_none() {
            tick(&level, &mut attempt, Input::NONE);
        }
        prop_assert_eq!(attempt.outcome, crashed(obstacle.1));
    }
}
