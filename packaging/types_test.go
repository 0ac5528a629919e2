// There is one goroutine here, and the race detector would only slow it down.
//go:build !race

package packaging_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type goPackage struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

// The compiler and go vet need each system's C headers. go/types does not.
func TestGameTypeChecksForOtherSystems(t *testing.T) {
	c := checker{positions: token.NewFileSet(), parsed: map[string]*ast.File{}}
	for _, platform := range []string{"android/arm64", "android/arm", "ios/arm64", "darwin/arm64", "windows/amd64"} {
		t.Run(platform, func(t *testing.T) {
			system, arch, _ := strings.Cut(platform, "/")
			c.sizes = types.SizesFor("gc", arch)
			c.checked = map[string]*types.Package{"unsafe": types.Unsafe}
			for _, p := range gamePackages(t, system, arch) {
				if c.checked[p.ImportPath] == nil {
					c.check(t, p)
				}
			}
			if game := c.checked["github.com/snake/snake"]; game == nil || game.Scope().Lookup("main") == nil {
				t.Error("the game was not checked")
			}
		})
	}
}

// gamePackages lists all that the game links, each after its imports.
func gamePackages(t *testing.T, system, arch string) (packages []goPackage) {
	t.Helper()
	var stderr bytes.Buffer
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module", "..")
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1")
	list.Stderr = &stderr
	output, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

type checker struct {
	positions *token.FileSet
	parsed    map[string]*ast.File
	sizes     types.Sizes
	checked   map[string]*types.Package
	importMap map[string]string // of the package being checked
}

func (c *checker) Import(path string) (*types.Package, error) {
	if p := c.checked[cmp.Or(c.importMap[path], path)]; p != nil {
		return p, nil
	}
	return nil, os.ErrNotExist
}

// check reports faults in our own packages. Of others it needs only the
// declarations, and those that mention C are bound to be incomplete.
func (c *checker) check(t *testing.T, p goPackage) {
	t.Helper()
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if c.parsed[path] == nil {
			file, err := parser.ParseFile(c.positions, path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			c.parsed[path] = file
		}
		files = append(files, c.parsed[path])
	}
	c.importMap = p.ImportMap
	config := types.Config{
		Importer: c, Sizes: c.sizes, FakeImportC: true, IgnoreFuncBodies: !p.Module.Main,
		Error: func(err error) {
			if p.Module.Main {
				t.Error(err)
			}
		},
	}
	c.checked[p.ImportPath], _ = config.Check(p.ImportPath, c.positions, files, nil) // Error has seen them all
}
