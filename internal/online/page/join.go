package page

import (
	"net/http"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
)

const invitation = `<main>
  <h1>%[1]s</h1>
  <p class="muted">%[2]s</p>
  <p>%[3]s</p>
  <p><code>%[5]s</code></p>
  <p>%[4]s</p>
  <p><code>snake --join %[5]s</code></p>
</main>
`

// RegisterJoin adds the page at a room's link, which says how to enter from the
// app. It is the same whether or not the room exists, so it is no way to try codes.
func RegisterJoin(mux *http.ServeMux, baseURL func(*http.Request) string, button Button) {
	mux.HandleFunc("GET "+wire.LinkPath+"{code}", func(w http.ResponseWriter, r *http.Request) {
		language := LanguageOf(r)
		code, ok := wire.ParseCode(r.PathValue("code"))
		if !ok {
			Notice(language, msg.SiteNotALink(), msg.SiteCheckLink()).Write(w, http.StatusNotFound)
			return
		}
		body := markup(language, invitation, msg.SiteJoinCode(msg.Verbatim(string(code))),
			msg.SiteNeedApp(), msg.SitePasteLink(), msg.SiteFromTerminal(), msg.Verbatim(code.Link(baseURL(r))))
		Page{language, msg.SiteJoin(), button, body}.Write(w, http.StatusOK)
	})
}
