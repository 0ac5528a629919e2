#!/bin/sh
# Plays 2,000 simulated players against a server on loopback for a minute, and
# prints their report and the server's peak memory. Linux only.
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" 2>/dev/null || true; wait; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
CGO_ENABLED=0 go build -o "$work" ./cmd/snake-server ./cmd/snake-tool

touch "$work/log" # which may be read before the server has started
"$work/snake-server" --listen 127.0.0.1:0 --database "$work/scores.db" --max-per-address 0 >"$work/log" 2>&1 &
server=$!
url=
while [ -z "$url" ]; do
	if ! kill -0 "$server" 2>/dev/null; then
		cat "$work/log" >&2
		exit 1
	fi
	sleep 0.1
	url=$(sed -n 's/.*"msg":"listening","url":"\([^"]*\)".*/\1/p' "$work/log")
done

"$work/snake-tool" load --server "$url" --players 2000 --duration 60s
awk '/^VmHWM/ { printf "The server peaked at %d MB.\n", $2 / 1024 }' "/proc/$server/status"
