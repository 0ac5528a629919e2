package main

import (
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/snake/snake/cmd/snake-server/internal/scores"
	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/page"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/webapp"
	"github.com/snake/snake/internal/online/wire"
)

// service is the parts of a running server.
type service struct {
	*config
	db  *store.Store
	hub *room.Hub
	log *slog.Logger
	// web is nil if the server neither carries a browser build nor is given one.
	web *webapp.App
}

func (s *service) handler() http.Handler {
	mux, metrics := http.NewServeMux(), s.newMetrics()
	s.hub.Register(mux)
	leaderboard := scores.New(scores.Config{
		Store: s.db, Limits: s.scores, Proxies: s.proxies, Log: s.log, Metrics: metrics.registry, Now: time.Now, Playable: s.web != nil,
	})
	routes := leaderboard.Routes()
	for pattern, handler := range routes {
		mux.Handle(pattern, metrics.timed(pattern, handler))
	}
	// A supervisor must not restart the server, and end its rooms, over the database.
	mux.Handle("GET /healthz", s.health(http.StatusOK))
	mux.Handle("GET /readyz", s.health(http.StatusServiceUnavailable))
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics.registry, promhttp.HandlerOpts{}))
	if s.web != nil {
		mux.HandleFunc("GET /{file...}", s.web.ServeFile)
		mux.HandleFunc("GET "+wire.LinkPath+"{file...}", s.web.ServeRoom)
	} else {
		mux.Handle("GET /{$}", page.OrChallenge(routes["GET "+scores.PagePath]))
		page.RegisterJoin(mux, s.hub.BaseURL, page.Button{Label: msg.SiteLeaderboard(), URL: ".." + scores.PagePath})
	}
	return metrics.counted(withHeaders(mux))
}

// withHeaders opens the API to a browser build hosted anywhere. That gives
// nothing away, as no request relies on a cookie.
func withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		if strings.HasPrefix(r.URL.Path, "/api/") {
			header.Set("Access-Control-Allow-Origin", "*")
			header.Set("Access-Control-Expose-Headers", "Retry-After")
			if r.Method == http.MethodOptions {
				header.Set("Access-Control-Allow-Methods", "GET, POST")
				header.Set("Access-Control-Allow-Headers", "Content-Type")
				header.Set("Access-Control-Max-Age", "86400")
				w.WriteHeader(http.StatusNoContent)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}
