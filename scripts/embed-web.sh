#!/bin/sh
# Builds the browser game for programs to carry, and prints the folder in which
# it has put web.zip, and overlay.json for `go build -overlay`.
# SNAKE_WEB_ARCHIVE names a web.zip to use instead of building one.
set -eu
cd "$(dirname "$0")/.."

# Each quality keeps its own work, so that make run does not undo make install's.
folder=${1:-.tools/web-${BROTLI:-11}}
mkdir -p "$folder"
if [ -n "${SNAKE_WEB_ARCHIVE:-}" ]; then
	cp "$SNAKE_WEB_ARCHIVE" "$folder/web.zip"
else
	scripts/package-web.sh "$folder/site" "$folder/web.zip" >&2
fi
echo "{\"Replace\": {\"internal/online/webapp/builtin/web.zip\": \"$folder/web.zip\"}}" >"$folder/overlay.json"
echo "$folder"
