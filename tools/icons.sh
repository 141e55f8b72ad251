#!/usr/bin/env bash
# Enlarges assets/icon.png for the installed web page and for Windows. Needs ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

# A phone may cut the icon to a circle, so the picture keeps to the middle.
for size in 192 512; do
  convert assets/icon.png -sample $((size * 2 / 3 / 32 * 32)) -background '#0b0a1a' -gravity center \
    -extent ${size}x$size -strip PNG8:web/icon-$size.png
done
convert assets/icon.png \( -clone 0 -resize 16 \) \( -clone 0 -sample 64 \) \( -clone 0 -sample 256 \) \
  -strip build-script/icon.ico
