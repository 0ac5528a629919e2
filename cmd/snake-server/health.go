package main

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/snake/snake/internal/version"
)

type health struct {
	Status   string `json:"status"`
	Database string `json:"database"`
	Version  string `json:"version"`
}

// health answers with statusIfDown while the database cannot be read.
func (s *service) health(statusIfDown int) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status, body := http.StatusOK, health{"ok", "up", version.Number}
		if !s.databaseUp(r.Context()) {
			status, body.Status, body.Database = statusIfDown, "degraded", "down"
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
	})
}

func (s *service) databaseUp(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, s.healthTimeout)
	defer cancel()
	return s.db.Ping(ctx) == nil
}
