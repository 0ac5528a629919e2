package mapfile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
)

var samples = []string{"v1.snakemap", "v2.snakemap", "yard.nsnake", "annex.gnl"}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	// Git may have checked the file out with CRLF.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func decode(t enginetest.T, text, filename string) mapfile.Result {
	t.Helper()
	result, err := mapfile.Decode([]byte(text), filename)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	checkPlayable(t, result.Map)
	return result
}

func checkPlayable(t enginetest.T, m engine.Map) {
	t.Helper()
	if setup, isLevel := m.LevelSetup(); isLevel {
		enginetest.New(t, setup)
	}
	for _, edges := range []engine.Edges{engine.Solid, engine.Wrap} {
		for _, snakes := range []int{1, len(m.Starts)} {
			enginetest.New(t, engine.Setup{Map: m, Rules: engine.Rules{Edges: edges, Apples: 1, Snakes: snakes}})
		}
	}
}

func rewrite(t enginetest.T, m engine.Map) engine.Map {
	t.Helper()
	data, err := mapfile.Encode(m)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return decode(t, string(data), "").Map
}

func same[T any](t enginetest.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func cell(x, y int) engine.Cell { return engine.Cell{X: x, Y: y} }

func start(x, y int, heading engine.Direction) engine.Start {
	return engine.Start{Head: cell(x, y), Heading: heading}
}

// own returns a file in our format, whose first row is on line 2.
func own(rows ...string) string { return "snakemap 1\n" + strings.Join(rows, "\n") }

func TestVersion1(t *testing.T) {
	text := sample(t, "v1.snakemap")
	result := decode(t, text, "")
	m := result.Map
	same(t, result.Warnings, nil)
	same(t, m.Name, "Café Crossing")
	same(t, m.Size, engine.Size{Width: 12, Height: 8})
	same(t, len(m.Walls), 16)
	same(t, m.Tiers, [][]engine.Cell{{cell(1, 3), cell(1, 4)}, {cell(10, 3), cell(10, 4)}})
	same(t, m.Portals, []engine.Portal{{A: cell(1, 1), B: cell(10, 6)}, {A: cell(10, 1), B: cell(1, 6)}})
	same(t, m.Starts, []engine.Start{start(4, 5, engine.Right), start(7, 2, engine.Left)})
	written, err := mapfile.Encode(m)
	same(t, err, nil)
	same(t, string(written), text)
}

func TestBuiltInMapsCanBeCopied(t *testing.T) {
	for _, name := range maps.Names() {
		for _, side := range []int{12, 20, 100} {
			for _, snakes := range []int{1, engine.MaxSnakes} {
				m, err := maps.Generate(name, engine.Size{Width: side, Height: side}, snakes)
				same(t, err, nil)
				same(t, rewrite(t, m), m)
			}
		}
	}
}

func TestWriteThenReadGivesTheSameMap(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		m := enginetest.RoughMap().Draw(t, "map")
		if seated, err := maps.Seat(m, engine.Solid, rapid.IntRange(1, engine.MaxSnakes).Draw(t, "snakes")); err == nil {
			m = seated
		}
		for len(m.Tiers) > 0 && len(m.Tiers[len(m.Tiers)-1]) == 0 {
			m.Tiers = m.Tiers[:len(m.Tiers)-1]
		}
		m.Name = mapfile.CleanName("x" + rapid.String().Draw(t, "name"))
		got := rewrite(t, m)
		same(t, maps.Identify(got), maps.Identify(m))
		same(t, got.Name, m.Name)
		same(t, got.Starts, m.Starts)
		for n, p := range got.Portals {
			same(t, p.A == m.Portals[n].A || p.A == m.Portals[n].B, true)
		}
	})
}

func TestStartsAreMended(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		want    []engine.Start
		warning string
	}{
		"against the edge": {own(".......", ">......", ".......", ".......", "......."),
			[]engine.Start{start(2, 1, engine.Right)}, "The start at (0, 1) needs 2 free cells behind it for the body, so it is now at (2, 1), heading right."},
		"across a corridor": {own("##.##", "##.##", "##>##", "##.##", "##.##"),
			[]engine.Start{start(2, 2, engine.Up)}, "heading up"},
		"stays in its own room": {own("#......", "#######", "v......", "#######", "......."),
			[]engine.Start{start(2, 2, engine.Right)}, "now at (2, 2)"},
		"one too many": {own("#####", "#####", "..><.", "#####", "#####"),
			[]engine.Start{start(2, 2, engine.Right)}, "left out"},
	} {
		t.Run(name, func(t *testing.T) {
			result := decode(t, c.text, "")
			same(t, result.Map.Starts, c.want)
			checkWarns(t, result, c.warning)
		})
	}
}

func checkWarns(t *testing.T, result mapfile.Result, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !slices.ContainsFunc(result.Warnings, func(w msg.Text) bool { return strings.Contains(w.String(), phrase) }) {
			t.Errorf("no warning has %q: %q", phrase, result.Warnings)
		}
	}
}

func TestWarnings(t *testing.T) {
	result := decode(t, own(strings.Repeat("title = x\n", 1000), ".#.....", "##.....", ".......", "...###.", "...#.#.", "...###."), "")
	checkWarns(t, result, `Line 2, column 1: the key "title" is ignored`, "more such lines", "has no start",
		"sealed off, and gets no food: the cell at (4, 4)", "only when edges wrap: the cell at (0, 0)")
	same(t, len(result.Warnings), 9)
}

func TestNames(t *testing.T) {
	const grid = ".....\n.....\n..^..\n.....\n....."
	for _, c := range []struct{ setting, filename, want string }{
		{"name = ../../etc/passwd", "", "../../etc/passwd"},
		{"name = a = b ; #c", "", "a = b ; #c"},
		{"name = \x1b[2Jred\u202e \t rum", "", "[2Jred rum"},
		{"name = " + strings.Repeat("é", 500), "", strings.Repeat("é", mapfile.MaxNameLength)},
		{"name =", `C:\Cartes\Forêt.SNAKEMAP.txt`, "Forêt"},
		{"", "/maps/v1.2", "v1.2"},
		{"", "", "Untitled"},
		{"name = \u3164\u2800", "blank.snakemap", "blank"},
	} {
		same(t, decode(t, own(c.setting, grid), c.filename).Map.Name, c.want)
	}
	m := engine.OpenMap(engine.Size{Width: 5, Height: 5})
	m.Name = "two\n#####"
	same(t, rewrite(t, m).Name, "two #####")
}

func TestARowMaySpellNSnakesKeyword(t *testing.T) {
	m := decode(t, own("START", "SAR..", "..>..", ".....", "....."), "").Map
	same(t, len(m.Portals), 4)
}

func TestEncodeRefusesWhatAGridCannotShow(t *testing.T) {
	for want, spoil := range map[string]func(*engine.Map){
		"holds two things": func(m *engine.Map) { m.Walls = []engine.Cell{m.Starts[0].Head} },
		"outside":          func(m *engine.Map) { m.Walls = []engine.Cell{cell(9, 0)} },
		"no heading":       func(m *engine.Map) { m.Starts[0].Heading = engine.Straight },
		"26 pairs":         func(m *engine.Map) { m.Portals = make([]engine.Portal, 27) },
		"out of range":     func(m *engine.Map) { m.Size.Width = 0 },
	} {
		m := engine.OpenMap(engine.Size{Width: 9, Height: 9})
		spoil(&m)
		if _, err := mapfile.Encode(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMapIsWrittenInTheFirstVersion(t *testing.T) {
	data, err := mapfile.Encode(decode(t, sample(t, "v1.snakemap"), "").Map)
	same(t, err, nil)
	first, _, _ := strings.Cut(string(data), "\n")
	same(t, first, "snakemap 1")
}
