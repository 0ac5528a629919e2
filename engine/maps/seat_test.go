package maps_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

func at(x, y int, heading engine.Direction) engine.Start {
	return engine.Start{Head: engine.Cell{X: x, Y: y}, Heading: heading}
}

func column(x, height int) []engine.Cell {
	var cells []engine.Cell
	for y := range height {
		cells = append(cells, engine.Cell{X: x, Y: y})
	}
	return cells
}

func seat(t *testing.T, m engine.Map, edges engine.Edges, snakes int) []engine.Start {
	t.Helper()
	seated, err := maps.Seat(m, edges, snakes)
	if err != nil {
		t.Fatal(err)
	}
	checkFairStarts(t, seated, edges)
	return seated.Starts
}

// checkFairStarts demands that all snakes can reach each other for good, and
// survive the room ahead of them untouched.
func checkFairStarts(t enginetest.T, m engine.Map, edges engine.Edges) {
	t.Helper()
	game := start(t, stage(m, len(m.Tiers)), edges)
	exits := reach(game)
	for _, s := range m.Starts {
		if exits[m.Size.Index(s.Head)] == 0 {
			t.Fatalf("the start at %v is cut off from the first\n%s", s.Head, enginetest.Draw(game))
		}
	}
	for range engine.RoomAhead(m.Size) {
		game.Step(engine.Turns{})
	}
	if game.Alive() != len(m.Starts) {
		t.Fatalf("a snake crashed at once from %v\n%s", m.Starts, enginetest.Draw(game))
	}
}

func TestSeatOnAnyMap(t *testing.T) {
	seated := 0
	enginetest.Check(t, func(t *rapid.T) {
		m := enginetest.RoughMap().Draw(t, "map")
		edges := rapid.SampledFrom(bothEdges).Draw(t, "edges")
		snakes := rapid.IntRange(1, engine.MaxSnakes).Draw(t, "snakes")
		m.Starts = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) engine.Start {
			coordinate := rapid.IntRange(-1, 16)
			return at(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"), engine.Direction(rapid.IntRange(0, 5).Draw(t, "heading")))
		}), 0, 10).Draw(t, "starts")
		own := slices.Clone(m.Starts)

		got, err := maps.Seat(m, edges, snakes)
		if _, noRoom := errors.AsType[*maps.NoRoomError](err); noRoom && snakes > 1 {
			return
		}
		if err != nil || len(got.Starts) != snakes || !slices.Equal(own, m.Starts) {
			t.Fatalf("got %v, %v; the map's own starts are now %v", got.Starts, err, m.Starts)
		}
		checkFairStarts(t, got, edges)
		seated++
	})
	if seated < 50 {
		t.Errorf("only %d maps were seated", seated)
	}
}

func TestSeatKeepsTheMapsOwnGoodStarts(t *testing.T) {
	good := []engine.Start{at(1, 5, engine.Up), at(9, 2, engine.Down)}
	offBoard, headOn := at(50, 50, engine.Up), at(1, 2, engine.Down)
	m := engine.Map{Size: size(12, 12), Starts: []engine.Start{offBoard, good[0], headOn, good[1], at(5, 5, engine.Up)}}
	if got := seat(t, m, engine.Solid, 2); !slices.Equal(got, good) {
		t.Errorf("got %v, want %v", got, good)
	}
}

func TestSeatPrefersTheRegionOfTheMapsStart(t *testing.T) {
	m := engine.Map{Size: size(20, 10), Walls: column(3, 10), Starts: []engine.Start{at(1, 5, engine.Up)}}
	for snakes, wantSmallRoom := range map[int]bool{2: true, 8: false} {
		for _, s := range seat(t, m, engine.Solid, snakes) {
			if (s.Head.X < 3) != wantSmallRoom {
				t.Errorf("%d snakes: one starts at %v", snakes, s.Head)
			}
		}
	}
}

func TestSeatSaysWhenThereIsNoRoom(t *testing.T) {
	m := engine.Map{Size: size(5, 5), Walls: column(2, 5)}
	_, err := maps.Seat(m, engine.Solid, 3)
	if _, ok := errors.AsType[*maps.NoRoomError](err); !ok || err.Error() != "the map has no room for 3 snakes to start" {
		t.Errorf("got %v", err)
	}
	// Wrapping joins the two halves.
	seat(t, m, engine.Wrap, 3)
}

func TestSeatReportsABrokenMap(t *testing.T) {
	_, err := maps.Seat(engine.Map{Size: size(9, 9), Walls: column(9, 1)}, engine.Solid, 2)
	if err == nil || err.Error() != "the wall at (9, 0) is outside the 9x9 board" {
		t.Errorf("got %v", err)
	}
}

func TestBuiltInStartsAreOppositeAndSpreadOut(t *testing.T) {
	for _, name := range maps.Names() {
		for _, s := range []engine.Size{size(20, 20), size(15, 25), size(32, 20)} {
			for _, snakes := range []int{2, 4, 6, 8} {
				starts := generate(t, name, s, snakes).Starts
				for n, a := range starts {
					if !slices.Contains(starts, at(s.Width-1-a.Head.X, s.Height-1-a.Head.Y, a.Heading.Opposite())) {
						t.Errorf("%s, %v: %v has no twin in %v", name, s, a, starts)
					}
					for _, b := range starts[:n] {
						if dx, dy := a.Head.X-b.Head.X, a.Head.Y-b.Head.Y; max(dx, -dx)+max(dy, -dy) < 4 {
							t.Errorf("%s, %v: %v crowds %v", name, s, a, b)
						}
					}
				}
			}
		}
	}
}

// The worst case is a large map on which every formation is tried in vain.
func BenchmarkSeatWithoutRoom(b *testing.B) {
	m := engine.Map{Size: size(100, 100)}
	for i := range m.Size.Area() {
		if c := m.Size.Cell(i); (c.X+2*c.Y)%5 == 0 {
			m.Walls = append(m.Walls, c)
		}
	}
	for b.Loop() {
		if _, err := maps.Seat(m, engine.Solid, engine.MaxSnakes); err == nil {
			b.Fatal("found room")
		}
	}
}
