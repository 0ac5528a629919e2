//go:build linux

package e2e

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
)

// packageWeb returns a folder that holds the browser build.
func packageWeb(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if output, err := exec.CommandContext(t.Context(), "../scripts/package-web.sh", folder).CombinedOutput(); err != nil {
		t.Fatalf("package-web.sh: %v\n%s", err, output)
	}
	return folder
}

// staticSite serves a build from a subfolder, as any web host might, and returns its address.
func staticSite(t *testing.T, build string) string {
	t.Helper()
	const folder = "/games/snake/"
	server := httptest.NewServer(http.StripPrefix(folder, http.FileServer(http.Dir(build))))
	t.Cleanup(server.Close)
	return server.URL + folder
}

// serverSite serves a build with snake-server, and returns its address.
func serverSite(t *testing.T, build string) string {
	t.Helper()
	program, err := rig.Build("github.com/snake/snake/cmd/snake-server", rig.Desktop)
	if err != nil {
		t.Fatal(err)
	}
	server := exec.CommandContext(t.Context(), program,
		"--listen", "127.0.0.1:0", "--web", build, "--database", filepath.Join(t.TempDir(), "snake.db"), "--log-format", "json")
	server.Env, server.SysProcAttr = []string{}, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it is killed with the test's context
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var line struct{ Msg, URL string }
		if json.Unmarshal(lines.Bytes(), &line) == nil && line.Msg == "listening" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return line.URL + "/"
		}
		t.Log(lines.Text())
	}
	t.Fatal("snake-server did not start")
	return ""
}
