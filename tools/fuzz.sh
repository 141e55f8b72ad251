#!/usr/bin/env bash
# Fuzzes the level, replay, code and save parsers, starting from the frozen samples.
#
#   tools/fuzz.sh [SECONDS_EACH]    needs: cargo install cargo-fuzz
#
# A finding is saved in target/fuzz. Turn it into a test in src/formats/tests.
set -euo pipefail
cd "$(dirname "$0")/.."

# The crate is made here: a second program in the repository would confuse `cargo install --git`.
mkdir -p target/fuzz/crate
cat >target/fuzz/crate/Cargo.toml <<'TOML'
package = { name = "moontaxi-fuzz", edition = "2024", metadata = { cargo-fuzz = true } }
dependencies = { libfuzzer-sys = "0.4", moontaxi = { path = "../../.." } }
bin = [{ name = "parsers", path = "../../../tools/fuzz.rs" }]
workspace = {}
TOML
cargo fuzz build --fuzz-dir target/fuzz/crate --sanitizer none --debug-assertions \
  --target-dir target/fuzz parsers
fuzzer=target/fuzz/$(rustc --print host-tuple)/release/parsers
for parser in level replay code save; do
  echo "== $parser"
  corpus=target/fuzz/$parser
  mkdir -p "$corpus"
  find tests/frozen tests/cases -type f -exec cp {} "$corpus" \;
  PARSER=$parser "$fuzzer" "$corpus" -max_total_time="${1-60}" -max_len=4096 -timeout=10 \
    -artifact_prefix="target/fuzz/$parser-" -verbosity=0 -print_final_stats=1 2>&1 |
    sed '/^#* Recommended dictionary/,/^#* End of/d'
done
