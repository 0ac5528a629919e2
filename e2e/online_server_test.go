//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
)

const serverPackage = "github.com/snake/snake/cmd/snake-server"

// runSnakeServer starts a real server on loopback, for as long as the test lasts.
func runSnakeServer(tb testing.TB, flags ...string) *url.URL {
	tb.Helper()
	program, err := rig.Build(serverPackage, rig.Desktop)
	if err != nil {
		tb.Fatal(err)
	}
	address, _ := rigtest.Serve(tb, program, filepath.Join(tb.TempDir(), "scores.db"), flags...)
	return address
}

// gate holds an address for a server that may be down, so that nothing else
// can come to listen there, and counts what is sent to it.
type gate struct {
	url      string
	server   atomic.Pointer[url.URL]
	requests atomic.Int32
}

func newGate(t *testing.T) *gate {
	t.Helper()
	g := new(gate)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		g.requests.Add(1)
		server := g.server.Load()
		if server == nil {
			panic(http.ErrAbortHandler) // hangs up without a word
		}
		httputil.NewSingleHostReverseProxy(server).ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	g.url = front.URL
	return g
}
