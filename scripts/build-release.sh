#!/bin/sh
# Builds the first release's three programs from the repository's history, once,
# and prints the folder that holds them.
set -eu
cd "$(dirname "$0")/.."

release=d69b44c
programs=${SNAKE_RELEASE_DIR:-$PWD/.tools/release-$release}

if [ ! -x "$programs/snake" ]; then
	if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
		echo "This clone lacks the release's commit $release. Run: git fetch --unshallow" >&2
		exit 1
	fi
	echo "Building the release. The first time, its graphics libraries take a few minutes." >&2
	source=$(mktemp -d)
	trap 'rm -rf "$source"' EXIT
	git archive "$release" | tar -x -C "$source"
	# The game comes last, as the sign that all three are there.
	go build -C "$source" -o "$programs/" ./cmd/snake-server ./cmd/snake-tool
	go build -C "$source" -o "$programs/snake" .
fi
echo "$programs"
