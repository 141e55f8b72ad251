#!/usr/bin/env bash
# Builds the game and the floor, and measures them side by side: the game as it starts, and
# opened on its busiest level. Options go to web-measure.mjs.
# Needs what web/build.sh needs, and Chromium, Python and `npm ci --prefix tests`.
set -euo pipefail
cd "$(dirname "$0")/../.."
level=${LEVEL:-$(echo levels/28-*.txt)} # its frames take longest

web/build.sh
[[ -f target/floor/floor.wasm ]] || tests/measure/floor/build.sh target/floor

# A copy of the site that starts as if a link to the level had been followed.
code=$(cargo run -q -- share "$level")
rm -rf target/web-level
cp -r target/web target/web-level
sed "s|^<script>\$|<script>history.replaceState(null, '', '#$code');|" target/web/index.html >target/web-level/index.html

node tests/measure/web-measure.mjs --runs 21 "$@" target/web target/web-level target/floor
