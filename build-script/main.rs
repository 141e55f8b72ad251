//! The build script. Each module does one job.

mod alsa;
mod icon;
mod levels;
mod sprites;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build-script");
    alsa::link();
    icon::embed();
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The page's scripts supply these functions when the game is loaded.
        println!("cargo::rustc-link-arg=--allow-undefined");
    }
    sprites::decode_all()?;
    levels::list()
}
