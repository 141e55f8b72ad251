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
    let (earlier, levels): (Vec<_>, Vec<_>) = paths.iter().partition(|path| is_earlier(path));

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

fn is_earlier(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.strip_prefix("levels").ok()?.to_str());
    folder.and_then(|name| name.strip_prefix("release-")).is_some_and(|n| n.parse::<f32>().is_ok())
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
