package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A cut removes a call from the standard library that a page never makes, but
// that the linker cannot rule out. Together they save a fifth of the download.
type cut struct{ file, call, instead string }

var cuts = []cut{
	// One lookup of a method by its name keeps every exported method of every
	// type. Messages and cobra's version line use no methods.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// A page makes its requests with fetch. Go's own client is there for Node.js.
	{"net/http/roundtrip_js.go", "return t.roundTrip(req)", "return nil, errors.ErrUnsupported"},
	// TLS is the browser's job. This is the last path to Go's own handshake.
	{"crypto/tls/conn.go", "return c.handleRenegotiation()", "return errors.ErrUnsupported"},
}

func compile(output, ldflags string) error {
	scratch, err := os.MkdirTemp("", "snake-web-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	folders, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	goroot, moduleCache, _ := strings.Cut(strings.TrimSpace(string(folders)), "\n")
	apply := cuts
	if strings.HasPrefix(goroot, moduleCache) {
		log.Print("This Go was downloaded into the module cache, where it takes no overlay, so the page will be about 2 MB larger.")
		apply = nil
	}
	overlay, err := writeOverlay(scratch, filepath.Join(goroot, "src"), apply)
	if err != nil {
		return err
	}
	// Without the tag, Fyne embeds an emoji font of 4 MB. With the commit in it,
	// every commit would be a new version for browsers to download.
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-tags", "no_emoji", "-overlay", overlay, "-ldflags", "-s -w "+ldflags, "-o", output, ".")
	cmd.Env, cmd.Stderr = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("go build: %w", err)
	}
	return os.Chmod(output, fileMode)
}

// writeOverlay puts changed copies of the sources in scratch, and returns the
// file that names them to go build. The originals stay as they are.
func writeOverlay(scratch, sources string, cuts []cut) (string, error) {
	replace := map[string]string{}
	for _, c := range cuts {
		original, changed := filepath.Join(sources, c.file), filepath.Join(scratch, filepath.Base(c.file))
		source, _ := os.ReadFile(original) // another version of Go may lack the file
		if bytes.Count(source, []byte(c.call)) != 1 {
			log.Printf("This Go's %s has changed, so the page will be larger.", c.file)
			continue
		}
		if err := os.WriteFile(changed, bytes.Replace(source, []byte(c.call), []byte(c.instead), 1), fileMode); err != nil {
			return "", err
		}
		replace[original] = changed
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, data, fileMode)
}
