//go:build linux

package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// checkout returns the root of the source.
var checkout = sync.OnceValues(func() (string, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", gamePackage).Output()
	return strings.TrimSpace(string(root)), err
})

// WebBuild is a folder that scripts/embed-web.sh has filled.
type WebBuild string

// BuildWeb builds the browser game with [PinSeeds], no fonts and the quickest
// Brotli, once in a process. [RemoveBuilds] deletes it.
func BuildWeb() (WebBuild, error) {
	site, err := buildOnce(target{importPath: "site"}, func(site string) error {
		return runInCheckout([]string{"BROTLI=1", "FONTS=no", "SNAKE_LDFLAGS=" + PinSeeds}, "scripts/embed-web.sh", filepath.Dir(site))
	})
	return WebBuild(filepath.Dir(site)), err
}

// Site returns the folder to serve.
func (w WebBuild) Site() string { return filepath.Join(string(w), "site") }

// Carrier is [Build] for a program that carries the browser game, as those from make do.
func (w WebBuild) Carrier(importPath string) (string, error) {
	return build(target{importPath: importPath, overlay: filepath.Join(string(w), "overlay.json")})
}

func runInCheckout(env []string, program string, args ...string) error {
	root, err := checkout()
	if err != nil {
		return err
	}
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, output)
	}
	return nil
}
