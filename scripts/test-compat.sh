#!/bin/sh
# Builds the first release from the repository's history, once, and has it meet
# today's programs and data. Further arguments go to `go test`.
set -eu
cd "$(dirname "$0")/.."

release=d69b44c
programs=${SNAKE_RELEASE_DIR:-$PWD/.tools/release-$release}

if [ ! -x "$programs/snake" ]; then
	if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
		echo "This clone lacks the release's commit $release. Run: git fetch --unshallow" >&2
		exit 1
	fi
	echo "Building the release. The first time, its graphics libraries take a few minutes."
	source=$(mktemp -d)
	trap 'rm -rf "$source"' EXIT
	git archive "$release" | tar -x -C "$source"
	# The game comes last, as the sign that all three are there.
	go build -C "$source" -o "$programs/" ./cmd/snake-server ./cmd/snake-tool
	go build -C "$source" -o "$programs/snake" .
fi

SNAKE_RELEASE_DIR=$programs SNAKE_TEST_STRICT=1 go test -count=1 -timeout 20m "$@" ./e2e/compat
