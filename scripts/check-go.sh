#!/bin/sh
# Fails, saying what to do, unless Go is at least the version in go.mod.
set -eu
cd "$(dirname "$0")/.."

needed=$(sed -n 's/^go //p' go.mod)
# Run in the module, Go 1.21 and later fetch the needed version by themselves.
found=$(go version | sed -n 's/^go version [a-z ]*go\([0-9.]*\).*/\1/p')
oldest=$(printf '%s\n' "$needed" "$found" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)

if [ "$oldest" != "$needed" ]; then
	echo "Snake needs Go $needed or later, and found ${found:-none that works}. Install it from https://go.dev/dl/" >&2
	exit 1
fi
