#!/usr/bin/env bash
# Fuzzes the level, replay, code and save parsers, starting from the frozen samples.
#
#   fuzz/run.sh [SECONDS_EACH]    needs: cargo install cargo-fuzz
#
# A finding is saved in target/fuzz. Turn it into a test in src/formats/tests.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fuzz build --sanitizer none --debug-assertions --target-dir target/fuzz parsers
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
