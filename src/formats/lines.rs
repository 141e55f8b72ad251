//! What replays and saves have in common: a first line with the kind and the version, and comments.

/// The version in a first line such as `moontaxi replay 1`, if that names this `kind` of file.
pub fn version(first_line: &str, kind: &str) -> Option<u32> {
    let line = without_comment(first_line).to_ascii_lowercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["moontaxi", found, version] if found == kind => whole_number(version),
        _ => None,
    }
}

pub fn without_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default().trim()
}

/// Digits and nothing else. Too many of them give the largest number there is.
pub fn whole_number(text: &str) -> Option<u32> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u32::MAX))
}
