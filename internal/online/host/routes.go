package host

import (
	"encoding/json"
	"net/http"

	"github.com/snake/snake/internal/online/page"
	"github.com/snake/snake/internal/online/webapp"
	"github.com/snake/snake/internal/online/wire"
)

// hostedHeader tells the browser game that this server is somebody's device,
// which has no leaderboard and will soon be gone.
const hostedHeader = "X-Snake-Hosted"

// SetRoom names the host's own room, to which the server's address alone then leads.
func (s *Server) SetRoom(room wire.HostedRoom) { s.room.Store(&room) }

func (s *Server) routes(web *webapp.App) http.Handler {
	mux := http.NewServeMux()
	s.hub.Register(mux)
	mux.HandleFunc("GET "+wire.HostedPath, s.tellRoom)
	if web == nil {
		// The address that a guest came by works for them, whichever network they are on.
		page.RegisterJoin(mux, func(r *http.Request) string { return "http://" + r.Host }, page.Button{})
		mux.Handle("GET /{$}", s.toRoom(http.NotFound))
		return mux
	}
	mux.Handle("GET /{$}", s.toRoom(web.ServeFile))
	mux.HandleFunc("GET "+wire.LinkPath+"{file...}", web.ServeRoom)
	mux.HandleFunc("GET /{file...}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(hostedHeader, "1")
		web.ServeFile(w, r)
	})
	return mux
}

func (s *Server) tellRoom(w http.ResponseWriter, r *http.Request) {
	room := s.room.Load()
	if room == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(room) // A client that has gone needs no answer.
}

// toRoom leads to the host's room, unless the address has a query, which asks for something else.
func (s *Server) toRoom(otherwise http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if room := s.room.Load(); room != nil && r.URL.RawQuery == "" {
			http.Redirect(w, r, room.Code.Link(""), http.StatusFound)
		} else {
			otherwise(w, r)
		}
	}
}
