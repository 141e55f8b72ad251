//! Decodes `assets/*.png` for `src/draw/atlas.rs` to embed. A PNG decoder in the game itself would
//! be a tenth of the web download, and three times the size of all its pictures.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub fn decode_all() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for entry in fs::read_dir("assets")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".png") && !name.starts_with('.') {
            let code = decode(&Path::new("assets").join(&name)).unwrap_or_else(|error| {
                format!("compile_error!({:?})", format!("{name}: {error}"))
            });
            fs::write(out.join(name + ".rs"), code)?;
        }
    }
    Ok(())
}

/// Rust code for a `Picture`: the colours that occur, and for each pixel the number of its colour.
fn decode(path: &Path) -> Result<String, Box<dyn std::error::Error>> {
    let image = image::open(path)?.into_rgba8();
    let (mut palette, mut numbers, mut pixels) = (Vec::new(), HashMap::new(), Vec::new());
    for &image::Rgba(color) in image.pixels() {
        let number = *numbers.entry(color).or_insert_with(|| {
            palette.push(color);
            palette.len() - 1
        });
        pixels.extend(u16::try_from(number).map_err(|_| "too many colours")?.to_le_bytes());
    }
    let (width, deflated) = (image.width(), miniz_oxide::deflate::compress_to_vec(&pixels, 10));
    Ok(format!("Picture {{ width: {width}, palette: &{palette:?}, deflated: &{deflated:?} }}"))
}
