#!/bin/sh
# Times a step with no twist in the first release's engine, and then in today's.
set -eu
cd "$(dirname "$0")/.."

release=d69b44c
source=$(mktemp -d)
trap 'rm -rf "$source"' EXIT
git archive -o "$source/release.tar" "$release"
tar -x -C "$source" -f "$source/release.tar"

echo "The release:"
go test -C "$source" -run '^$' -bench '^BenchmarkStep$' -count 3 ./engine
echo "Today:"
go test -run '^$' -bench '^BenchmarkStep$' -count 3 ./engine
