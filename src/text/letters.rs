//! Stand-ins for the letters that the font, or a file's name, cannot have.

/// The letters from À to ž without their accents, in Unicode's order.
const WITHOUT_ACCENTS: &str = "\
    AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZz";

/// The ASCII character that looks most like this one, if any does.
pub fn nearest_ascii(character: char) -> Option<char> {
    match character {
        ' '..='~' => Some(character),
        'À'..='ž' => WITHOUT_ACCENTS.chars().nth(character as usize - 'À' as usize),
        '“' | '”' | '«' | '»' => Some('"'),
        '‘' | '’' | '‚' => Some('\''),
        '–' | '—' | '−' => Some('-'),
        '\u{a0}' | '\t' => Some(' '),
        _ => None,
    }
}

/// A level's name as a file's. It has only letters, digits and hyphens, so it is never a path.
pub fn file_name(name: &str) -> String {
    let mut file = String::from("moontaxi-");
    for character in name.chars().take(40) {
        match (character, nearest_ascii(character).filter(char::is_ascii_alphanumeric)) {
            ('ä' | 'Ä', _) => file += "ae",
            ('ö' | 'Ö', _) => file += "oe",
            ('ü' | 'Ü', _) => file += "ue",
            ('ß', _) => file += "ss",
            (_, Some(letter)) => file.push(letter.to_ascii_lowercase()),
            (_, None) if file.ends_with('-') => {}
            (_, None) => file.push('-'),
        }
    }
    format!("{}.txt", file.trim_end_matches('-'))
}
