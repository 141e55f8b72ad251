use crate::campaign::BUILT_IN;
use crate::formats::share::{self, ShareError, Shared};
use crate::formats::{Flight, LevelSource};
use crate::rules::tests::{any_draft, any_flight, seeded};
use proptest::prelude::*;

const LEVEL: &str = include_str!("../../../tests/cases/two-pads.txt");

fn code() -> String {
    let draft = LevelSource::parse(LEVEL.as_bytes()).unwrap();
    let flight = Flight::parse(
        include_bytes!("../../../tests/cases/whole-fare.replay"),
        &draft.level().unwrap(),
    );
    share::encode(&draft, Some(&flight.unwrap())).unwrap()
}

fn read(text: &str) -> Result<Shared, ShareError> {
    share::read(text.as_bytes())
}

#[test]
fn a_typical_code_is_short_and_only_letters_and_digits() {
    assert!(code().len() <= 600, "{}", code().len());
    assert!(code().bytes().all(|byte| byte.is_ascii_alphanumeric()));
}

#[test]
fn every_built_in_level_can_be_shared_with_its_flight() {
    for stage in BUILT_IN {
        let (level, draft) = stage.read().unwrap();
        let shared = read(&share::encode(&draft, stage.flight(&level).as_ref()).unwrap()).unwrap();
        assert_eq!(
            shared.flight.map(|flight| flight.runs),
            stage.flight(&level).map(|flight| flight.runs)
        );
        assert_eq!(shared.level, level);
    }
}

#[test]
fn a_code_is_found_in_a_link_and_across_lines() {
    let (code, expected) = (code(), read(&code()).unwrap());
    let (head, tail) = code.split_at(70);
    for pasted in [
        format!(" {head}\r\n  {tail}\n"),
        format!("`{code}`"),
        format!("<https://example.org/moon/?a=1#{head}%0A{tail}>."),
        format!("#{code}"),
    ] {
        assert_eq!(read(&pasted).as_ref(), Ok(&expected), "{pasted}");
    }
    assert_eq!(read(LEVEL), Ok(Shared { flight: None, ..expected }));
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let code = code();
    for length in 3..code.len() {
        assert_eq!(read(&code[..length]), Err(ShareError::Cut), "{length}");
    }
    for place in 0..code.len() {
        let mut altered = code.clone().into_bytes();
        altered[place] = if altered[place] == b'A' { b'B' } else { b'A' };
        assert!(share::read(&altered).is_err(), "{place}");
    }
    for extra in ["0", "00000000000"] {
        assert_eq!(read(&format!("{code}{extra}")), Err(ShareError::Altered));
    }
}

#[test]
fn other_refusals_name_their_cause() {
    assert_eq!(read(&code().replacen("MT1", "MT2", 1)), Err(ShareError::Newer));
    assert_eq!(read(""), Err(ShareError::NotACode));
    assert_eq!(read("Hello, have a look"), Err(ShareError::NotACode));
    assert_eq!(read(&format!("MT1{}", "A".repeat(share::MAX_LENGTH))), Err(ShareError::TooLarge));
    assert!(matches!(read(&LEVEL.replace('2', "?")), Err(ShareError::Level(_))));

    let unpacks_large = share::pack(&vec![b'.'; 5_000_000]);
    assert!(unpacks_large.len() < share::MAX_LENGTH);
    assert_eq!(read(&unpacks_large), Err(ShareError::TooLarge));
}

#[test]
fn no_code_is_made_that_could_not_be_read() {
    let long_title = [&[0xfc; 40_000][..], b"\n", LEVEL.as_bytes()].concat();
    assert_eq!(
        share::encode(&LevelSource::parse(&long_title).unwrap(), None),
        Err(ShareError::TooLarge)
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_level_and_its_flight_come_back(mut draft in any_draft("##%+,*m<^-!"), mut flight in any_flight(), name in "\\PC{1,30}") {
        draft.set("name", &name);
        let level = draft.level().unwrap();
        flight.level = Some(level.id());
        let shared = read(&share::encode(&draft, Some(&flight)).unwrap()).unwrap();
        prop_assert_eq!(shared.draft.to_string(), draft.to_string());
        prop_assert_eq!((shared.level, shared.flight), (level, Some(flight)));
    }
}
