//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
)

// webBuild returns the browser game, which is built once for all the tests.
func webBuild(t *testing.T) rig.WebBuild {
	t.Helper()
	build, err := rig.BuildWeb()
	if err != nil {
		t.Fatal(err)
	}
	return build
}

// carrier returns a program with the browser game in it.
func carrier(t *testing.T, importPath string) string {
	t.Helper()
	program, err := webBuild(t).Carrier(importPath)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// staticSite serves a build from a subfolder, as any web host might, and returns its address.
func staticSite(t *testing.T, build string) string {
	t.Helper()
	const folder = "/games/snake/"
	server := httptest.NewServer(http.StripPrefix(folder, http.FileServer(http.Dir(build))))
	t.Cleanup(server.Close)
	return server.URL + folder
}
