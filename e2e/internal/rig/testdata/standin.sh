#!/bin/sh
# Stands in for the game: counts its launches, logs, and prints its window's events.
echo launch >>"$XDG_CONFIG_HOME/launches"
cat >"$2" <<LOG
{"msg":"start","best":$(wc -l <"$XDG_CONFIG_HOME/launches")}
{"msg":"step","tick":1,"head":[3,4],"food":[[5,6]]}
{"msg":"step","tick":2}
LOG
printf '{"msg":"ov' >>"$2"
exec xev -geometry 300x200 -bw 0
