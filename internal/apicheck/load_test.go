//go:build !js

package apicheck

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

const module = "github.com/snake/snake"

func isInternal(path string) bool {
	return strings.HasPrefix(path, module+"/") && strings.Contains(path+"/", "/internal/")
}

// checkout is the compiled packages of one version of the module.
type checkout struct {
	types.Importer
	// public holds the paths of the packages that outsiders can import.
	public []string
}

func goList(t *testing.T, dir string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	return output
}

func load(t *testing.T, dir string) checkout {
	t.Helper()
	var c checkout
	const libraries = `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`
	for path := range strings.FieldsSeq(string(goList(t, dir, "-f", libraries, "./..."))) {
		if !isInternal(path) {
			c.public = append(c.public, path)
		}
	}
	exports := map[string]string{}
	listing := goList(t, dir, append([]string{"-export", "-deps", "-json=ImportPath,Dir,Export"}, c.public...)...)
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p struct{ ImportPath, Dir, Export string }
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		exports[p.ImportPath] = p.Export
		// The test cache cannot see what go list read, but it does see this.
		if strings.HasPrefix(p.ImportPath, module) {
			if _, err := os.ReadDir(p.Dir); err != nil {
				t.Fatal(err)
			}
		}
	}
	c.Importer = importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	return c
}

// api returns the declarations of each public package, by its folder.
func (c checkout) api(t *testing.T) *txtar.Archive {
	t.Helper()
	archive := new(txtar.Archive)
	for _, path := range c.public {
		pkg, err := c.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		archive.Files = append(archive.Files, txtar.File{Name: strings.TrimPrefix(path, module+"/"), Data: declarations(pkg)})
	}
	return archive
}

// parse is the inverse of [declarations]. Imports are those of the checkout.
func (c checkout) parse(file txtar.File) (*types.Package, error) {
	files := token.NewFileSet()
	syntax, err := parser.ParseFile(files, file.Name, file.Data, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: c, IgnoreFuncBodies: true}
	return config.Check(module+"/"+file.Name, files, []*ast.File{syntax}, nil)
}
