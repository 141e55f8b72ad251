#!/usr/bin/env bash
# Draws the campaign's levels as docs/images/levels.png. Needs ImageMagick, and no display.
# The full-size pictures stay in target/levels/.
set -euo pipefail
cd "$(dirname "$0")/.."

rm -rf target/levels
cargo test --lib campaign::tests::photograph_the_campaign -- --ignored

# Four to a row makes two rows of each shift. Without dithering, the palette packs far smaller.
montage target/levels/*.png -filter box -tile 4x -geometry 320x240+2+2 -background '#05050f' miff:- |
  convert - +dither -colors 256 -strip -quality 90 PNG8:target/levels.png
mv target/levels.png docs/images/levels.png
echo "Wrote docs/images/levels.png"
