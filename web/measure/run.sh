#!/usr/bin/env bash
# Builds the game and the floor, and measures them side by side. Options go to web-measure.mjs.
# Needs what web/build.sh needs, and Chromium, Python and `npm ci`.
set -euo pipefail
cd "$(dirname "$0")/../.."
web/build.sh
[[ -f target/floor/floor.wasm ]] || web/measure/floor/build.sh target/floor
node web/measure/web-measure.mjs --runs 9 "$@" target/web target/floor
