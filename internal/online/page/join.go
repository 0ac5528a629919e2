package page

import (
	"net/http"

	"github.com/snake/snake/internal/online/wire"
)

const invitation = `<main>
  <h1>Join room %[1]s</h1>
  <p class="muted">This server has no browser version of the game, so you need the Snake app.</p>
  <p>Open Snake, choose Multiplayer and Join a room, and paste this link:</p>
  <p><code>%[2]s</code></p>
  <p>Or, from a terminal:</p>
  <p><code>snake --join %[2]s</code></p>
</main>
`

// RegisterJoin adds the page at a room's link, which says how to enter from the
// app. It is the same whether or not the room exists, so it is no way to try codes.
func RegisterJoin(mux *http.ServeMux, baseURL func(*http.Request) string, button Button) {
	mux.HandleFunc("GET "+wire.LinkPath+"{code}", func(w http.ResponseWriter, r *http.Request) {
		code, ok := wire.ParseCode(r.PathValue("code"))
		if !ok {
			Notice("Not a room's link", "Check that the whole link was copied.").Write(w, http.StatusNotFound)
			return
		}
		Page{"Join a room", button, markup(invitation, string(code), code.Link(baseURL(r)))}.Write(w, http.StatusOK)
	})
}
