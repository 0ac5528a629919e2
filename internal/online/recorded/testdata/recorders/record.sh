#!/bin/sh
# Records the conversations again, from the first release's own client and server.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
release=$(mktemp -d)
trap 'rm -rf "$release"' EXIT
git -C "$here/../../../../.." archive d69b44c | tar -x -C "$release"
cd "$release"
cp "$here/room_test.go" internal/online/client/record_test.go
cp "$here/leaderboard_test.go" cmd/snake-server/internal/scores/record_test.go
RECORDING="$here/../room-v1.txt" go test -count=1 -run '^TestRecord$' ./internal/online/client
RECORDING="$here/../leaderboard-v1.json" go test -count=1 -run '^TestRecord$' ./cmd/snake-server/internal/scores
