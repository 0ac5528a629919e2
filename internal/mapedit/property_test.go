package mapedit_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/mapfile"
)

func randomEdit(t *rapid.T, d *mapedit.Draft) {
	pick := func(most int) int { return rapid.IntRange(0, most).Draw(t, "choice") }
	switch pick(8) {
	case 8:
		must(t, d.Resize(engine.Size{Width: 16 - pick(11), Height: 16 - pick(11)}))
	default:
		d.Symmetry = mapedit.Symmetry(pick(3))
		brush := mapedit.Brush{Tool: mapedit.Tool(pick(4)), Shape: mapedit.Shape(pick(3))}
		_ = d.Begin(brush, cell(pick(16), pick(16))) // running out of starts is an edit like any other
		for range pick(3) {
			d.Extend(cell(pick(20)-2, pick(20)-2))
		}
		// A stroke that is left open is committed by whatever comes next.
		[]func(){d.Commit, d.Cancel, func() {}}[pick(2)]()
	}
}

func marshal(t *rapid.T, d *mapedit.Draft) string {
	data, err := d.Marshal()
	must(t, err)
	return string(data)
}

func TestAsManyUndosAsEditsGiveTheFirstMap(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		d, err := mapedit.From(enginetest.RoughMap().Draw(t, "map"))
		must(t, err)
		first, edits := marshal(t, d), rapid.IntRange(1, 30).Draw(t, "edits")
		for range edits {
			randomEdit(t, d)
		}
		last := marshal(t, d)
		for _, pass := range []struct {
			step func() bool
			want string
		}{{d.Undo, first}, {d.Redo, last}, {d.Undo, first}} {
			for range edits {
				pass.step()
			}
			if got := marshal(t, d); got != pass.want {
				t.Fatalf("got\n%s\nwant\n%s", got, pass.want)
			}
		}
	})
}

func TestEveryDraftSurvivesACrashAndEveryMapPlays(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		d, err := mapedit.From(engine.OpenMap(engine.Size{Width: 16, Height: 16}))
		must(t, err)
		for range 12 {
			randomEdit(t, d)
			restored, err := mapedit.Unmarshal([]byte(marshal(t, d)))
			must(t, err)
			if picture(restored) != picture(d) || marshal(t, restored) != marshal(t, d) || !reflect.DeepEqual(restored.Problems(), d.Problems()) {
				t.Fatalf("got\n%s\nwant\n%s", marshal(t, restored), marshal(t, d))
			}
			m, err := d.Map()
			if err != nil {
				continue
			}
			for _, edges := range []engine.Edges{engine.Solid, engine.Wrap} {
				enginetest.New(t, engine.Setup{Map: m, Rules: engine.Rules{Edges: edges, Apples: 1, Snakes: len(m.Starts)}})
			}
			read, err := mapfile.Decode([]byte(marshal(t, d)), "")
			must(t, err)
			if read.Map.Name = m.Name; !reflect.DeepEqual(read.Map, m) {
				t.Fatalf("the file gives %v, not %v", read.Map, m)
			}
		}
	})
}

func TestBuiltInMapsPassThroughUnchanged(t *testing.T) {
	for _, name := range maps.Names() {
		m, err := maps.Generate(name, engine.Size{Width: 32, Height: 20}, 4)
		must(t, err)
		d, err := mapedit.From(m)
		must(t, err)
		if got, _ := d.Map(); !reflect.DeepEqual(got, m) || len(d.Problems()) > 0 {
			t.Errorf("%s became %v, with problems %v", name, got, d.Problems())
		}
	}
}
