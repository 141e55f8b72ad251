//! Lists `levels/**/NAME.txt`, each with its `NAME.replay`, for `src/campaign` to embed.
//! A file in `levels/release-N/` is no level of its own, but an earlier version of its namesake.

#[path = "../src/cli/natural_order.rs"]
mod natural_order;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub fn list() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let mut paths = Vec::new();
    find(Path::new("levels"), &mut paths)?;
    paths.sort_by_key(|path| (natural_order::key(&path.to_string_lossy()), path.clone()));
    let (mut earlier, levels): (Vec<_>, Vec<_>) =
        paths.iter().partition(|it| release(it).is_some());
    earlier.sort_by_key(|path| release(path));

    let mut list = String::from("[\n");
    for path in levels {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (text, replay) = (embed(path), embed(&path.with_extension("replay")));
        let versions = earlier.iter().rev().filter(|old| old.file_name() == path.file_name());
        let versions = versions.map(|old| embed(old)).collect::<Vec<_>>().join(", ");
        list += &format!("BuiltInLevel {{ name: {name:?}, text: {text}, replay: {replay}, ");
        list += &format!("earlier_texts: &[{versions}] }},\n");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("built_in.rs"), list + "]\n")
}

/// The number of the release whose folder a file is in, such as `[1, 1]`.
fn release(path: &Path) -> Option<Vec<u32>> {
    let folder = path.parent().and_then(|folder| folder.strip_prefix("levels").ok()?.to_str());
    folder?.strip_prefix("release-")?.split('.').map(|number| number.parse().ok()).collect()
}

fn find(folder: &Path, levels: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue; // hidden, such as an editor's lock file
        }
        if path.is_dir() {
            find(&path, levels)?;
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) {
            levels.push(path);
        }
    }
    Ok(())
}

/// Rust code for the file's bytes.
fn embed(path: &Path) -> String {
    if path.is_file() {
        format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))")
    } else {
        "&[]".to_owned()
    }
}
