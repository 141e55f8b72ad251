#!/usr/bin/env bash
# Shows a flight as twelve pictures on one sheet. Needs ImageMagick.
#
#   tools/watch.sh levels/16-the-big-wheel.txt levels/16-the-big-wheel.replay wheel.png
#
# MOONTAXI_TESTS names the library's test program, to use in place of a build.
set -euo pipefail
MOONTAXI_LEVEL=$(realpath "$1") MOONTAXI_FLIGHT=$(realpath "$2") MOONTAXI_PHOTOS=$(mktemp -d)
export MOONTAXI_LEVEL MOONTAXI_FLIGHT MOONTAXI_PHOTOS
trap 'rm -rf "$MOONTAXI_PHOTOS"' EXIT

if [[ -n ${MOONTAXI_TESTS:-} ]]; then
  "$MOONTAXI_TESTS" -q --ignored photograph_a_flight
else
  cargo test --manifest-path "$(dirname "$0")/../Cargo.toml" --lib photograph_a_flight -- --ignored
fi
montage "$MOONTAXI_PHOTOS"/*.png -tile 4x -geometry 480x360+2+2 -background black "$3"
