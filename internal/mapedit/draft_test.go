package mapedit_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/mapedit"
)

var (
	wall   = mapedit.Brush{Tool: mapedit.WallTool}
	eraser = mapedit.Brush{Tool: mapedit.EraseTool}
	start  = mapedit.Brush{Tool: mapedit.StartTool}
	portal = mapedit.Brush{Tool: mapedit.PortalTool}
)

const empty = "...... ...... ...... ...... ......"

func cell(x, y int) engine.Cell { return engine.Cell{X: x, Y: y} }

func must(t enginetest.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// draft takes rows that are parted by spaces.
func draft(t *testing.T, rows string) *mapedit.Draft {
	t.Helper()
	d, err := mapedit.Unmarshal([]byte("snakemap 1\n" + strings.ReplaceAll(rows, " ", "\n")))
	must(t, err)
	return d
}

// picture is the inverse of draft, through At. A pending portal is a "?".
func picture(d *mapedit.Draft) string {
	var text []byte
	for i := range d.Size().Area() {
		if i > 0 && i%d.Size().Width == 0 {
			text = append(text, ' ')
		}
		switch c := d.At(d.Size().Cell(i)); c.Kind {
		case mapedit.Start:
			text = append(text, " ^>v<"[c.Heading])
		case mapedit.PendingPortal:
			text = append(text, '?')
		default:
			text = append(text, ".#1 A"[c.Kind]+byte(c.Number))
		}
	}
	return string(text)
}

func check(t *testing.T, d *mapedit.Draft, want string) {
	t.Helper()
	if got := picture(d); got != want {
		t.Fatalf("got\n%s\nwant\n%s", strings.ReplaceAll(got, " ", "\n"), strings.ReplaceAll(want, " ", "\n"))
	}
}

func TestStrokes(t *testing.T) {
	for name, c := range map[string]struct {
		before   string
		brush    mapedit.Brush
		symmetry mapedit.Symmetry
		path     []engine.Cell
		after    string
	}{
		"freehand leaves no gaps": {empty, wall, 0, []engine.Cell{cell(0, 0), cell(5, 2), cell(5, 40)},
			"##.... .####. ....## .....# .....#"},
		"a line forgets where it has been": {empty, mapedit.Brush{Shape: mapedit.Line}, 0, []engine.Cell{cell(4, 1), cell(4, 4), cell(1, 1)},
			"...... .####. ...... ...... ......"},
		"box": {empty, mapedit.Brush{Shape: mapedit.Box}, 0, []engine.Cell{cell(4, 3), cell(0, 0), cell(1, 1)},
			"...... .####. .#..#. .####. ......"},
		"erased box": {"###### #1#### ###### ##>### ######", mapedit.Brush{Tool: mapedit.EraseTool, Shape: mapedit.FilledBox}, 0, []engine.Cell{cell(1, 1), cell(3, 3)},
			"###### #...## #...## #...## ######"},
		"walls pass over starts and portals": {".>1A.. ...... ...... ...... A.....", wall, 0, []engine.Cell{cell(0, 0), cell(5, 0)},
			"#>#A## ...... ...... ...... A....."},
		"left and right": {empty, wall, mapedit.LeftRight, []engine.Cell{cell(0, 0)}, "#....# ...... ...... ...... ......"},
		"top and bottom": {empty, wall, mapedit.TopBottom, []engine.Cell{cell(0, 0)}, "#..... ...... ...... ...... #....."},
		"mirrored starts": {empty, start, mapedit.BothMirrors, []engine.Cell{cell(0, 1)},
			"...... >....< ...... >....< ......"},
		"a start on the mirror turns once": {"...... ...... .>.... ...... ......", start, mapedit.TopBottom, []engine.Cell{cell(1, 2)},
			"...... ...... .v.... ...... ......"},
		"dragging aims a start": {empty, start, 0, []engine.Cell{cell(1, 1), cell(1, 0)}, "...... .^.... ...... ...... ......"},
		"first end":             {empty, portal, 0, []engine.Cell{cell(3, 3), cell(1, 0)}, ".?.... ...... ...... ...... ......"},
		"second end": {"A....# ...... ...... ...... ......", portal, mapedit.BothMirrors, []engine.Cell{cell(5, 0)},
			"A....A ...... ...... ...... ......"},
		"first end taken back": {"A..... ...... ...... ...... ......", portal, 0, []engine.Cell{cell(0, 0)}, empty},
		"mirrored portals":     {empty, portal, mapedit.BothMirrors, []engine.Cell{cell(0, 0)}, "A....B ...... ...... ...... B....A"},
		"erasing takes both ends": {"A....B ...... ...... ...... B....A", eraser, 0, []engine.Cell{cell(5, 4)},
			".....A ...... ...... ...... A....."},
	} {
		t.Run(name, func(t *testing.T) {
			d := draft(t, c.before)
			before := picture(d)
			d.Symmetry = c.symmetry
			draw := func() {
				must(t, d.Begin(c.brush, c.path[0]))
				for _, to := range c.path[1:] {
					d.Extend(to)
				}
				check(t, d, c.after)
			}
			draw()
			d.Cancel()
			check(t, d, before)
			draw()
			d.Commit()
			if !d.Undo() || d.CanUndo() {
				t.Fatal("the stroke is not one step")
			}
			check(t, d, before)
			d.Redo()
			check(t, d, c.after)
		})
	}
}

func TestLimitsOnStartsAndPortals(t *testing.T) {
	d, err := mapedit.From(engine.OpenMap(engine.Size{Width: 60, Height: 9}))
	must(t, err)
	for tool, c := range map[mapedit.Tool]struct {
		fit int
		err error
	}{mapedit.StartTool: {7, mapedit.ErrTooManyStarts}, mapedit.PortalTool: {52, mapedit.ErrTooManyPortals}} {
		for x := range c.fit {
			must(t, d.Apply(mapedit.Brush{Tool: tool}, cell(x, int(tool))))
		}
		before := picture(d)
		if err := d.Apply(mapedit.Brush{Tool: tool}, cell(59, 8)); !errors.Is(err, c.err) {
			t.Errorf("got %v, want %v", err, c.err)
		}
		check(t, d, before)
	}
}

func TestResize(t *testing.T) {
	d := draft(t, "A#...A .B.B.. ..>..< .2.... .....C")
	must(t, d.Resize(engine.Size{Width: 5, Height: 6}))
	check(t, d, ".#... .A.A. ..>.. .2... ..... .....")
	if d.Resize(engine.Size{Width: 101, Height: 6}) == nil {
		t.Error("a side of 101 was accepted")
	}
}

func TestHistory(t *testing.T) {
	d := draft(t, empty)
	must(t, d.Apply(eraser, cell(0, 0)))
	must(t, d.Apply(wall, cell(-1, 0)))
	if d.CanUndo() {
		t.Error("a stroke that changed nothing is a step")
	}
	for range mapedit.MaxUndo + 5 {
		must(t, d.Apply(start, cell(2, 2)))
	}
	undone := 0
	for d.Undo() {
		undone++
	}
	must(t, d.Apply(wall, cell(0, 0)))
	if undone != mapedit.MaxUndo || d.CanRedo() {
		t.Errorf("undid %d steps; can redo: %v", undone, d.CanRedo())
	}
}

func TestProblems(t *testing.T) {
	for _, c := range []struct {
		rows, message string
		cells         []engine.Cell
		playable      bool
	}{
		{empty, "The map needs a start.", nil, false},
		{"...... ...... ..>.#. ...... ......", "Start 1 needs 2 free cells ahead of it.", []engine.Cell{cell(2, 2)}, false},
		{"..>... ...... .>.... ...... ......", "Start 2 needs 2 free cells behind it for the body.", []engine.Cell{cell(1, 2)}, false},
		{"...... ...... ..>^.. ...... ......", "Start 2 is in the way of another snake.", []engine.Cell{cell(3, 2)}, false},
		{"A..... ...... ..>... ...... ......", "Portal A needs its other end.", []engine.Cell{cell(0, 0)}, false},
		{"..>... .####. .#..1. .####. ......", "2 floor cells are sealed off, and will get no food.", []engine.Cell{cell(2, 2), cell(3, 2)}, true},
		{".#.... #..... ..>... ...... ......", "1 floor cell is in reach only when edges wrap.", []engine.Cell{cell(0, 0)}, true},
	} {
		d := draft(t, c.rows)
		if got := d.Problems(); len(got) != 1 || got[0].Message.String() != c.message || !slices.Equal(got[0].Cells, c.cells) {
			t.Errorf("%s: got %v, want %s", c.rows, got, c.message)
		}
		if _, err := d.Map(); (err == nil) != c.playable || err != nil && err.Error() != c.message {
			t.Errorf("%s: Map says %v", c.rows, err)
		}
	}
}

func TestProblemsFollowAStroke(t *testing.T) {
	d := draft(t, "..>... .####. .#..#. .####. ......")
	counts := []int{len(d.Problems())}
	must(t, d.Apply(portal, cell(2, 2)))
	must(t, d.Begin(portal, cell(0, 4)))
	counts = append(counts, len(d.Problems()))
	d.Extend(cell(1, 4))
	counts = append(counts, len(d.Problems()))
	d.Cancel()
	// The portal opens the room only once there is floor to its left.
	if counts = append(counts, len(d.Problems())); !slices.Equal(counts, []int{1, 1, 0, 2}) {
		t.Errorf("got %v problems", counts)
	}
}

// BenchmarkPointerMove is all that a move costs the model on the largest board.
func BenchmarkPointerMove(b *testing.B) {
	for name, shape := range map[string]mapedit.Shape{"line": mapedit.Line, "box that seals floor": mapedit.Box, "filled box": mapedit.FilledBox} {
		b.Run(name, func(b *testing.B) {
			d, err := mapedit.From(engine.OpenMap(engine.Size{Width: 100, Height: 100}))
			must(b, err)
			d.Symmetry = mapedit.BothMirrors
			must(b, d.Begin(mapedit.Brush{Shape: shape}, cell(2, 2)))
			for n := 0; b.Loop(); n++ {
				d.Extend(cell(30+n%2, 30))
				d.Problems()
			}
		})
	}
}

func TestMovingBringsTheNearestStartAndAddsNone(t *testing.T) {
	move := mapedit.Brush{Tool: mapedit.MoveStartTool}
	d := draft(t, empty)
	d.Symmetry = mapedit.BothMirrors
	must(t, d.Apply(move, cell(0, 2)))
	check(t, d, "...... ...... >..... ...... ......")
	must(t, d.Apply(move, cell(3, 0)))
	must(t, d.Apply(move, cell(3, 0)))
	check(t, d, "...<.. ...... ...... ...... ......")

	d = draft(t, "..>... ...... ...... ...... ..>#..")
	must(t, d.Apply(move, cell(3, 4)))
	check(t, d, "..>... ...... ...... ...... ...^..")
	if number := d.At(cell(3, 4)).Number; number != 1 {
		t.Errorf("the second start has the number %d", number)
	}
}
