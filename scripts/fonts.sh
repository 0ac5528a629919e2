#!/bin/sh
# Copies the fonts of other scripts into a folder. They are cut from the
# system's Noto packages once, and kept in .tools.
# Usage: fonts.sh FOLDER
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
recipe=$(cd "$root/internal" && cat fonts/pack/*.go fonts/index.go msg/locales/*.toml | cksum | cut -d ' ' -f 1)
kept=$root/.tools/fonts-$recipe
if [ ! -e "$kept/index.json" ]; then
	"$root/scripts/install-packages.sh" fonts
	(cd "$root" && go run ./packaging/fonts "$kept")
fi
mkdir -p "$1"
cp "$kept"/* "$1"
