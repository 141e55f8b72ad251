#!/usr/bin/env bash
# Packs the files of a folder into a ZIP, with whichever tool this computer has.
#
#   tools/zip.sh ZIP FOLDER
set -euo pipefail
zip_file=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
windows_tar=${SYSTEMROOT-}/System32/tar.exe # Git Bash has no zip, and its own tar writes none

cd "$2"
rm -f "$zip_file"
if command -v zip >/dev/null; then
  zip -qr9 "$zip_file" -- *
elif [[ -x $windows_tar ]]; then
  "$windows_tar" -acf "$zip_file" -- *
elif python3 -c '' 2>/dev/null; then
  python3 -m zipfile -c "$zip_file" -- *
else
  echo "tools/zip.sh: neither zip nor python3 works here, so there is no $1" >&2
  exit 1
fi
