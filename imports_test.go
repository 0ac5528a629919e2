//go:build !js

package main_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/snake/snake"

// engineStandard lists the standard packages that the engine may import. None
// of them is a way to a file or the network, and [portable] keeps out the clock.
var engineStandard = []string{
	"bufio", "bytes", "cmp", "container/heap", "crypto/sha256", "encoding/binary", "encoding/hex", "errors", "fmt",
	"hash/crc32", "hash/fnv", "io", "iter", "math", "math/bits", "math/rand/v2",
	"slices", "strconv", "strings", "time", "unicode", "unicode/utf8",
}

type goPackage struct {
	ImportPath, Dir        string
	GoFiles, Imports, Deps []string
}

// within reports whether path is one of the roots or lies under one.
func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// forbid fails the test for each package under one of the roots that p links.
func (p goPackage) forbid(t *testing.T, roots ...string) {
	t.Helper()
	for _, dep := range p.Deps {
		if within(dep, roots...) {
			t.Errorf("%s depends on %s", p.ImportPath, dep)
		}
	}
}

func listPackages(t *testing.T, env string) []goPackage {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "go", "list", "-e", "-deps", "-json=ImportPath,Dir,GoFiles,Imports,Deps", "./...")
	cmd.Env = append(os.Environ(), strings.Fields(env)...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	var packages []goPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	if !slices.ContainsFunc(packages, func(p goPackage) bool { return p.ImportPath == module+"/engine" }) {
		t.Fatal("go list did not find the engine")
	}
	return packages
}

func TestImportRules(t *testing.T) {
	for platform, env := range map[string]string{
		"linux":   "GOOS=linux GOARCH=amd64 CGO_ENABLED=1",
		"windows": "GOOS=windows GOARCH=amd64 CGO_ENABLED=1",
		"darwin":  "GOOS=darwin GOARCH=arm64 CGO_ENABLED=1",
		"android": "GOOS=android GOARCH=arm64 CGO_ENABLED=1",
		"ios":     "GOOS=ios GOARCH=arm64 CGO_ENABLED=1",
		"browser": "GOOS=js GOARCH=wasm CGO_ENABLED=0",
	} {
		t.Run(platform, func(t *testing.T) {
			for _, p := range listPackages(t, env) {
				if within(p.ImportPath, module) {
					checkPackage(t, p)
				}
			}
		})
	}
}

func checkPackage(t *testing.T, p goPackage) {
	t.Helper()
	// Their JNI symbols clash with Fyne's on Android.
	p.forbid(t, "golang.org/x/mobile/app", "github.com/faiface/beep/speaker")

	switch path := p.ImportPath; {
	case path == module:
		// database/sql/driver alone is harmless: the uuid package imports it.
		p.forbid(t, "modernc.org/sqlite", "github.com/jackc/pgx")
		if slices.Contains(p.Deps, "database/sql") {
			t.Error("the game links database/sql")
		}
	case within(path, module+"/engine"):
		checkEngine(t, p)
	case within(path, module+"/widgets"):
		p.forbid(t, module+"/app", module+"/storage", module+"/sounds", module+"/internal/online",
			"github.com/ebitengine/oto", "github.com/faiface/beep", "github.com/coder/websocket")
		// Fyne links these itself, so only a direct import counts.
		for _, imported := range p.Imports {
			if within(imported, "net", "os", "fyne.io/fyne/v2/storage") {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	case within(path, module+"/app/internal/shell", module+"/app/internal/apptest"): // these alone know every screen
	case within(path, module+"/app/internal"):
		for _, dep := range p.Deps {
			if dep == module+"/app" || dep == module+"/app/internal/shell" || screenOf(dep) != "" && screenOf(dep) != screenOf(path) {
				t.Errorf("%s depends on %s", path, dep)
			}
		}
	case within(path, module+"/cmd", module+"/internal/paint"):
		p.forbid(t, "fyne.io")
	}
}

// screenOf names the screen that a package is part of, if any.
func screenOf(path string) string {
	rest, ok := strings.CutPrefix(path, module+"/app/internal/screens/")
	if !ok {
		return ""
	}
	screen, _, _ := strings.Cut(rest, "/")
	return screen
}

func TestCommandsBuildWithoutCgo(t *testing.T) {
	const env = "CGO_ENABLED=0"
	for _, p := range listPackages(t, env) {
		if !within(p.ImportPath, module+"/cmd") || len(p.GoFiles) == 0 {
			continue
		}
		cmd := exec.CommandContext(t.Context(), "go", "build", "-o", os.DevNull, p.ImportPath)
		cmd.Env = append(os.Environ(), env)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", p.ImportPath, err, output)
		}
	}
}

func checkEngine(t *testing.T, p goPackage) {
	t.Helper()
	for _, imported := range p.Imports {
		if !within(imported, module+"/engine") && !slices.Contains(engineStandard, imported) {
			t.Errorf("%s imports %s", p.ImportPath, imported)
		}
	}
	for _, name := range p.GoFiles {
		for _, use := range unportableUses(t, filepath.Join(p.Dir, name), nil) {
			t.Errorf("%s/%s uses %s, which can differ between runs or platforms", p.ImportPath, name, use)
		}
	}
}

// unportableUses finds floats, clocks, and random sources other than PCG. With a nil
// source, it reads the file at path.
func unportableUses(t *testing.T, path string, source any) []string {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	var uses []string
	ast.Inspect(file, func(node ast.Node) bool {
		if use := unportableUse(node); use != "" {
			uses = append(uses, use)
		}
		return true
	})
	return uses
}

func unportableUse(node ast.Node) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		// Another name would hide the package from the check on selectors.
		if path, _ := strconv.Unquote(node.Path.Value); node.Name != nil && within(path, "math", "time") {
			return "a renamed " + path
		}
	case *ast.BasicLit:
		if node.Kind == token.FLOAT || node.Kind == token.IMAG {
			return node.Value
		}
	case *ast.Ident:
		if slices.Contains([]string{"float32", "float64", "complex64", "complex128", "ParseFloat", "Local"}, node.Name) {
			return node.Name
		}
	case *ast.SelectorExpr:
		if from, ok := node.X.(*ast.Ident); ok && !portable(from.Name, node.Sel.Name) {
			return from.Name + "." + node.Sel.Name
		}
	}
	return ""
}

func portable(packageName, name string) bool {
	switch packageName {
	case "rand":
		return name == "PCG" || name == "NewPCG"
	case "time": // for the calendar alone
		return slices.Contains([]string{"Date", "Month", "Time", "UTC"}, name)
	case "math":
		return strings.HasPrefix(name, "MaxInt") || strings.HasPrefix(name, "MinInt") || strings.HasPrefix(name, "MaxUint")
	}
	return true
}

func TestUnportableUsesAreFound(t *testing.T) {
	const source = `package p
		import dice "math/rand/v2"
		var allowed = []any{rand.NewPCG(1, 2), math.MaxInt32, 7 / 2, time.Date(1, 1, 1, 0, 0, 0, 0, time.UTC)}
		var refused = []any{rand.IntN(6), math.Sqrt(2), 0.5, float64(1), time.Now(), time.Since(t), time.After(1), t.Local()}`
	want := []string{"a renamed math/rand/v2", "rand.IntN", "math.Sqrt", "0.5", "float64", "time.Now", "time.Since", "time.After", "Local"}
	if got := unportableUses(t, "p.go", source); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
