package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/snake/snake/internal/online/room"
)

func TestLoadReportsOnAServer(t *testing.T) {
	hub, mux := room.NewHub(room.Config{}), http.NewServeMux()
	hub.Register(mux)
	server := httptest.NewServer(mux)
	defer server.Close()
	// The run ends within the count-in, so no frame can be late.
	checkFields(t, "load --players 9 --duration 1ms --server "+server.URL,
		map[string]string{"players": "9", "rooms": "2", "disconnects": "0", "late_p99_ms": "0"})
	if err := hub.Shutdown(t.Context()); err != nil {
		t.Error(err)
	}
}
