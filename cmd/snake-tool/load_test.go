package main

import (
	"testing"
	"testing/synctest"

	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
)

func TestLoadReportsOnAServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		onlinetest.UseByDefault(t, onlinetest.Serve(t, room.Config{}).Line(0, 0).HTTP)
		// Each player gets the five steps between the count-in and the third second.
		checkFields(t, "load --players 9 --duration 3s --server "+onlinetest.URL,
			map[string]string{"players": "9", "rooms": "2", "disconnects": "0", "frames": "45", "late_p99_ms": "0", "late_max_ms": "0", "missed_steps": "0"})
	})
}
