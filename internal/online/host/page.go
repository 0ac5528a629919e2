package host

import (
	"fmt"
	"html"
	"net/http"

	"github.com/snake/snake/internal/online/wire"
)

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Join a game of Snake</title>
<style>
body { background: #0E1915; color: #EAF4EE; font: 1.1rem/1.5 system-ui, sans-serif; max-width: 34rem; margin: 3rem auto; padding: 0 1rem }
code { background: #172821; color: #6BEA8F; display: block; padding: .8rem; overflow-wrap: anywhere; user-select: all }
</style>
<h1>Room %[1]s</h1>
<p>You are invited to a game of Snake. Open the game, choose Multiplayer and Join a room, and paste this link:</p>
<code>%[2]s</code>
<p>Or, from a terminal:</p>
<code>snake --join %[2]s</code>
`

// servePage answers alike whether or not the room exists, so that it is no way
// to try codes.
func servePage(w http.ResponseWriter, r *http.Request) {
	code, ok := wire.ParseCode(r.PathValue("code"))
	if !ok {
		http.Error(w, "That is not a room's code. Check the link.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	_, _ = fmt.Fprintf(w, page, code, html.EscapeString(code.Link("http://"+r.Host))) // The reader may have gone.
}
