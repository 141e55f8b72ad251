//! Lets Linux build the game without ALSA's development package, and even without ALSA.
//!
//! quad-snd links with `-lasound`, which looks for `libasound.so`. Only the development package
//! has that name, but it is a mere pointer to `libasound.so.2`, so we write such a pointer.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const LIBRARY_INDEX: &str = "/etc/ld.so.cache";

/// Points the linker at ALSA, or sets `cfg(no_alsa)` to build a silent game.
pub fn link() {
    println!("cargo::rustc-check-cfg=cfg(no_alsa)");
    if !env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        return;
    }
    let Some(library) = find_library() else {
        println!("cargo::warning=libasound.so.2 is not installed, so the game will be silent");
        println!("cargo::rustc-cfg=no_alsa");
        // Installing any library rewrites this file, and then we look again.
        if Path::new(LIBRARY_INDEX).exists() {
            println!("cargo::rerun-if-changed={LIBRARY_INDEX}");
        }
        return;
    };
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("libasound.so"), format!("INPUT(\"{}\")\n", library.display()))
        .expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search=native={}", folder.display());
}

/// Asks the linker, which knows where the target's libraries are.
fn find_library() -> Option<PathBuf> {
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    let answer = Command::new(linker).arg("-print-file-name=libasound.so.2").output().ok()?;
    let path = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim());
    // It repeats the bare name when it finds nothing.
    path.is_absolute().then_some(path)
}
