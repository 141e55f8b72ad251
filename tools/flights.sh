#!/usr/bin/env bash
# Lets the autopilot fly the built-in levels again, and stores its flights and times.
#
#   tools/flights.sh                       every level, and the title scene
#   tools/flights.sh 04-the-bridge title   only these
#
# Beside levels/NAME.txt it writes NAME.replay (careful) and NAME.best.replay (the faster of the
# two styles), and into it `par:` and `record:`. MOONTAXI names a binary to use in place of a build.
set -euo pipefail
export LC_ALL=C # a decimal point, not a comma

root=$(cd "$(dirname "$0")/.." && pwd)
if [[ -z ${MOONTAXI:-} ]]; then
  cargo build --release --manifest-path "$root/Cargo.toml"
  MOONTAXI=${CARGO_TARGET_DIR:-$root/target}/release/moontaxi
fi

# Files are made here and then renamed, so that none is ever half written.
scratch=$(mktemp -d "$root/.flights.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# ticks LEVEL FLIGHT
ticks() {
  "$MOONTAXI" replay "$1" "$2" | sed -n 's/^delivered tick=\([0-9]*\).*/\1/p'
}

# A hundredth of a second is less than a tick, so two decimals give back the exact tick.
seconds() {
  awk -v ticks="$1" 'BEGIN { printf "%.2f", ticks / 60 }'
}

# with_times LEVEL PAR RECORD: the level's text, with its times as the last of its settings.
with_times() {
  awk -v times="par: $2\nrecord: $3" '
    NR == FNR { if (/^[ \t]*[A-Za-z-]+[ \t]*:/) last = FNR; next }
    FNR == 1 && !last { print times }
    tolower($0) !~ /^[ \t]*(par|record)[ \t]*:/ { print }
    FNR == last { print times }
  ' "$1" "$1"
}

fly_title() {
  "$MOONTAXI" solve --careful "$root/assets/title.txt" >"$scratch/careful" || return
  mv "$scratch/careful" "$root/assets/title.replay" && echo "title: done"
}

fly_level() {
  local level=$1 par record
  "$MOONTAXI" solve --careful "$level" >"$scratch/careful" || return
  par=$(ticks "$level" "$scratch/careful") || return
  if ! { "$MOONTAXI" solve "$level" >"$scratch/best" &&
    record=$(ticks "$level" "$scratch/best") && ((record < par)); }; then
    cp "$scratch/careful" "$scratch/best" || return
    record=$par
  fi
  par=$(seconds "$par") record=$(seconds "$record")
  with_times "$level" "$par" "$record" >"$scratch/level" &&
    mv "$scratch/careful" "${level%.txt}.replay" &&
    mv "$scratch/best" "${level%.txt}.best.replay" &&
    mv "$scratch/level" "$level" &&
    echo "$(basename "$level" .txt): par $par, record $record"
}

(($#)) || set -- "$root"/levels/*.txt title
status=0
for name; do
  name=$(basename "$name" .txt)
  if [[ $name == title ]]; then
    fly_title || status=1
  else
    fly_level "$root/levels/$name.txt" || status=1
  fi
done
exit "$status"
