//! Feeds libFuzzer's bytes to the parser named in `PARSER`. See `tools/fuzz.sh`.
#![no_main]

use moontaxi::fuzzing;
use std::sync::LazyLock;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("level") => fuzzing::level,
    Ok("replay") => fuzzing::replay,
    Ok("code") => fuzzing::code,
    Ok("save") => fuzzing::save,
    _ => panic!("set PARSER to level, replay, code or save"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
