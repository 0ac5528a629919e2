#!/bin/sh
# Plays simulated players against a server on loopback, with twists in a tenth of
# the rooms. It prints their report, the server's peak memory, and the CPU time
# that each side takes for a player. Linux only.
#
#   scripts/bench-load.sh [PLAYERS [SECONDS]]
set -eu
players=${1:-5000}
seconds=${2:-60}
cd "$(dirname "$0")/.."

work=$(mktemp -d)
server=
tool=
trap 'kill $server $tool 2>/dev/null || true; wait; rm -rf "$work"' EXIT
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

# cpu prints the clock ticks that a process has used.
cpu() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

"$work/snake-tool" load --server "$url" --players "$players" --twisted 10 --duration "${seconds}s" &
tool=$!
# CPU time is taken over half of the run, once every player is in and has been counted in.
until [ "$(grep -c '"msg":"joined"' "$work/log")" -ge "$players" ]; do
	kill -0 "$tool" 2>/dev/null || { wait "$tool" || exit; }
	sleep 0.5
done
sleep 3
window=$((seconds / 2))
before="$(cpu "$server") $(cpu "$tool")"
sleep "$window"
after="$(cpu "$server") $(cpu "$tool")"
wait "$tool"
tool=

awk '/^VmHWM/ { printf "The server peaked at %d MB.\n", $2 / 1024 }' "/proc/$server/status"
echo "$before $after" | awk -v ticks="$((window * $(getconf CLK_TCK)))" -v players="$players" '
	function show(who, used) { printf "%s took %.0f µs of CPU a second for each player: %.2f cores.\n", who, 1e6 * used / ticks / players, used / ticks }
	{ show("The server", $3 - $1); show("The load tool", $4 - $2) }'
