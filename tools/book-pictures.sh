#!/usr/bin/env bash
# Makes the pictures in docs/book/pictures, by running each example and pressing its keys.
# Needs ImageMagick, Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")/.."

# photograph EXAMPLE [XDOTOOL COMMANDS]
photograph() {
  local example=$1 game window
  shift
  "target/debug/examples/$example" &
  game=$!
  window=$(timeout 30 xdotool search --sync --onlyvisible --name . | head -n 1)
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window" sleep 1 "$@"
  import -silent -window "$window" -strip "PNG24:docs/book/pictures/$example.png"
  xdotool keyup Up keyup Down keyup Left keyup Right
  kill "$game"
  wait "$game" || true
}

if [[ ${1-} != on-own-display ]]; then
  cargo build --examples
  exec xvfb-run -a -s '-screen 0 640x480x24 -noreset' tools/book-pictures.sh on-own-display
fi

photograph step1_window
photograph step2_keys keydown Left keydown Down sleep 1.2
photograph step3_gravity keydown r keyup r sleep 2 keydown Up keydown Right sleep 1.5
photograph step4_level keydown r keyup r sleep 2.3
photograph step5_collision keydown Down sleep 1.5
photograph step6_landing keydown Right sleep 0.1 keyup Right sleep 2.5
photograph step7_guest
photograph minimal keydown Up keydown Right sleep 2.8
photograph circles mousemove 425 170 sleep 0.3
photograph figure_ticks
photograph figure_seam
