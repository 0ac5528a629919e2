#!/bin/sh
# Builds the browser game into a folder, dist/web unless another is given, and
# packs it as ARCHIVE if that is given. Usage: package-web.sh [FOLDER [ARCHIVE]]
# BROTLI is the quality of Brotli, 11 unless set. FONTS=no leaves out the fonts.
# SNAKE_LDFLAGS goes to the linker.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:-$root/dist/web}/locales"
out=$(cd "${1:-$root/dist/web}" && pwd)
cd "$root"

# install, since a toolchain in the module cache has read-only files.
install -m 644 packaging/web/* "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$out"
install -m 644 Icon.png "$out/icon.png"
install -m 644 internal/msg/locales/*.toml "$out/locales"
# The compressed copies stay, since most are still good.
[ ! -d "$out/fonts" ] || find "$out/fonts" -type f ! -name '*.gz' -delete
if [ "${FONTS:-yes}" != no ] && ! scripts/fonts.sh "$out/fonts"; then
	echo "This build lacks the fonts for Chinese, Japanese, Korean and emoji. See docs/packaging.md." >&2
fi
go run ./packaging/notices -platform js/wasm . >"$out/LICENSES.txt"

go run ./packaging/webbuild -brotli "${BROTLI:-11}" -ldflags "${SNAKE_LDFLAGS:-}" -archive "${2:-}" "$out"
