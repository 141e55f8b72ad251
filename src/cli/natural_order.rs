//! Sorts names as people do: `level2` before `level10`. The build script shares this file.

/// A key to sort by: the name in lower case, with every number padded to one length.
pub fn key(name: &str) -> String {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match String::from_iter(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>40}"),
        other => other,
    })
    .collect()
}
