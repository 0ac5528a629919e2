//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
)

// packageWeb returns a folder that holds the browser build.
func packageWeb(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	cmd := exec.CommandContext(t.Context(), "../scripts/package-web.sh", folder)
	cmd.Env = append(cmd.Environ(), "SNAKE_LDFLAGS="+rig.PinSeeds)
	if output, err := cmd.CombinedOutput(); err != nil {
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
