//go:build linux

package e2e

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
)

// runSnakeServer starts a real server on loopback, for as long as the test lasts.
func runSnakeServer(t *testing.T, flags ...string) *url.URL {
	t.Helper()
	program, err := rig.Build("github.com/snake/snake/cmd/snake-server", rig.Desktop)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), program, "--listen", "127.0.0.1:0", "--database", filepath.Join(t.TempDir(), "scores.db"))
	cmd.Args = append(cmd.Args, flags...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test kills it
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var line struct{ Msg, URL string }
		if json.Unmarshal(lines.Bytes(), &line) != nil || line.Msg != "listening" {
			t.Log(lines.Text())
			continue
		}
		go func() { _, _ = io.Copy(io.Discard, log) }()
		address, err := url.Parse(line.URL)
		if err != nil {
			t.Fatal(err)
		}
		return address
	}
	t.Fatal("the server ended without listening")
	return nil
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
