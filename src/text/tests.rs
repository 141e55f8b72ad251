use super::*;
use crate::draw::font;

fn groups() -> Vec<Group> {
    use {hud::*, menus::*, mistakes::*};
    vec![
        BUBBLES,
        STRIP,
        INSPECTOR,
        FAULTS,
        ADVICE,
        NOUNS,
        CODES,
        BUTTONS,
        SMALL_BUTTONS,
        HEADINGS,
        LINES,
        PARAGRAPHS,
        RESULT_NOTES,
        PRIZES,
        SUBTITLES,
        OPTIONS,
        race::WORDS,
        race::BUTTONS,
        race::PARAGRAPHS,
        daily::DAILY_PROMPTS,
        daily::DAILY_WORDS,
        daily::DAILY_LINES,
        settings::WORDS,
        settings::SENTENCES,
        shift::SHIFT_BUTTONS,
        shift::SLIP_WORDS,
        shift::SHIFT_LINES,
        shift::SHIFT_PARAGRAPHS,
        editor::TOOLS,
        editor::BUTTONS,
        editor::CARDS,
        editor::LINES,
        editor::PARAGRAPHS,
    ]
}

#[test]
fn every_phrase_exists_in_both_languages_and_fits_its_box() {
    for group in groups() {
        for &phrase in group.phrases {
            let [english, german] = phrase.0;
            assert_eq!(english.matches("{}").count(), german.matches("{}").count(), "{english}");
            for language in [Language::English, Language::German] {
                let text = language.fill(phrase, &[&88 as &dyn Display; 8]);
                let lines = font::wrap(&text, group.width).len();
                assert!(!text.is_empty() && lines <= group.lines, "{lines} lines: {text}");
                assert!(font::can_write(&text), "a letter is not in the font: {text}");
            }
        }
    }
}

#[test]
fn every_cells_name_fits_its_button_and_its_hint_can_be_written() {
    for cell in crate::rules::Cell::all() {
        for language in [Language::English, Language::German] {
            let name = editor::cell_name(cell, language);
            assert!(font::wrap(&name, 84.0).len() == 1 && font::can_write(&name), "{name}");
            assert!(font::can_write(editor::cell_hint(cell, language)), "{name}");
        }
    }
}

#[test]
fn values_go_in_their_places_and_stay_text() {
    assert_eq!(
        Language::English.fill(menus::TOO_FAST, &[&"{}", &20, &"spare"]),
        "Too fast: {}, limit 20"
    );
}

#[test]
fn numbers_and_locales_follow_the_language() {
    assert_eq!(
        [Language::English.seconds(1057), Language::German.money(1205)],
        ["17.62", "$12,05"]
    );
    let languages = ["de", "de_AT.UTF-8", "de-CH", "en-GB", "den", ""].map(Language::of_locale);
    assert_eq!(
        languages.map(|language| language == Language::German),
        [true, true, true, false, false, false]
    );
}

#[test]
fn every_setting_has_words_and_every_choice_is_a_valid_value() {
    use crate::formats::level_settings::SETTINGS;
    for setting in SETTINGS.iter().filter(|setting| setting.key != "format") {
        for language in [Language::English, Language::German] {
            let hint = settings::setting_hint(setting.key, language);
            assert!(!hint.is_empty() && font::can_write(hint), "{}", setting.key);
        }
        for (value, _) in settings::choices(setting.key) {
            assert!(setting.read(value, &mut Default::default(), &mut Default::default()).is_ok());
        }
    }
}

#[test]
fn a_name_from_any_european_language_can_be_shown_and_be_a_files() {
    assert!(font::can_write("Łódź, Noël, Dvořák, Ærø, Şişli"));
    assert_eq!(
        ["Größe", "Łódź / ../x", "月"].map(file_name),
        ["moontaxi-groesse.txt", "moontaxi-lodz-x.txt", "moontaxi.txt"]
    );
}
