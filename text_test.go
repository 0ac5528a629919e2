//go:build !js

package main_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// screenPackages hold the code that puts words on the screen.
var screenPackages = []string{"app/internal", "widgets", "internal/kit", "internal/describe", "internal/explain"}

// offScreen lists the parts of those whose words go elsewhere.
var offScreen = []string{
	"app/internal/launch", // the command line
	"app/internal/apptest", "internal/kit/kittest",
}

// notForPlayers names the calls whose arguments reach only a log or a pattern.
var notForPlayers = regexp.MustCompile(`^(errors\.New|fmt\.Errorf|panic|slog\.\w+|.*\b[lL]og\.\w+|regexp\.\w+)$`)

var (
	formatVerb = regexp.MustCompile(`%[-+#\d.\[\]]*[a-zA-Z]`)
	letter     = regexp.MustCompile(`\pL`)
	// prose is two words in a row, as opposed to a key, an ID or a style sheet.
	prose = regexp.MustCompile(`^[^:;{}=]*\pL{2,}[,.]? \pL{2,}[^;{}=]*$`)
)

// Controls and labels take only a msg.Text, so a literal has two ways round the
// catalogue: through msg.Verbatim, or through a string that is drawn directly.
func TestNoVisibleTextBypassesTheCatalogue(t *testing.T) {
	for _, root := range screenPackages {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") && !within(filepath.ToSlash(path), offScreen...) {
				for _, literal := range strayLiterals(t, path, nil) {
					t.Errorf("%s: %s belongs in internal/msg/locales", path, literal)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// strayLiterals finds the literals that look like words for a player. With a
// nil source, it reads the file at path.
func strayLiterals(t *testing.T, path string, source io.Reader) (stray []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	var inspect func(root ast.Node, forbidden *regexp.Regexp)
	inspect = func(root ast.Node, forbidden *regexp.Regexp) {
		ast.Inspect(root, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.CallExpr:
				name := types.ExprString(node.Fun)
				if at, shows := shownArgument(name); shows && at < len(node.Args) && node != root {
					inspect(&ast.ParenExpr{X: node.Args[at]}, letter)
					return false
				}
				return !notForPlayers.MatchString(name)
			case *ast.BasicLit:
				text, _ := strconv.Unquote(node.Value)
				if node.Kind == token.STRING && forbidden.MatchString(formatVerb.ReplaceAllString(text, "")) {
					stray = append(stray, node.Value)
				}
			}
			return true
		})
	}
	inspect(file, prose)
	return stray
}

// shownArgument returns which argument of a call goes to the screen as it is.
func shownArgument(function string) (at int, shows bool) {
	switch {
	case function == "msg.Verbatim", function == "canvas.NewText":
		return 0, true
	case strings.HasSuffix(function, ".Write"): // a kit.Font's
		return 1, true
	}
	return 0, false
}

func TestStrayLiteralsAreFound(t *testing.T) {
	const source = `package p
		func allowed() { msg.Verbatim(fmt.Sprintf("%d×%d", w, h)); log.Info("two words"); errors.New("for a log"); key("Return") }
		func refused() { msg.Verbatim("Play"); font.Write(line, name+" wins", box); title := "Game over" }`
	want := []string{`"Play"`, `" wins"`, `"Game over"`}
	if got := strayLiterals(t, "p.go", strings.NewReader(source)); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestEveryMessageIsUsed(t *testing.T) {
	unused, name := map[string]bool{}, regexp.MustCompile(`(?m)^func (\w+)|\b(?:msg\.(\w+)|(Format\w+)\()`)
	var used []string
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range name.FindAllStringSubmatch(string(source), -1) {
			if used = append(used, match[2], match[3]); strings.HasSuffix(path, ".gen.go") {
				unused[match[1]] = true
			}
		}
		return err
	})
	if err != nil || len(unused) == 0 {
		t.Fatalf("found %d messages: %v", len(unused), err)
	}
	for _, name := range used {
		delete(unused, name)
	}
	for name := range unused {
		t.Errorf("nothing shows msg.%s", name)
	}
}
