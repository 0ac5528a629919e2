package maps_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

func TestGeneratedMapsArePinned(t *testing.T) {
	want := map[maps.Name]string{
		maps.Open:        "15993bf6a82e53dc",
		maps.Progressive: "a738ee601b5eeb0e",
		maps.Cage:        "c3b3246fd6795825",
		maps.Crossfire:   "2e94bf3b112f486b",
		maps.Pillars:     "ceae678dd06767bb",
		maps.Tunnels:     "000bdb984972235d",
		maps.Whirlpool:   "9349898fc07060b0",
		maps.Labyrinth:   "140305de92ccf731",
		maps.Grid:        "110e59031af47db6",
		maps.Fortress:    "28a823582560ebb5",
	}
	sizes := []engine.Size{size(20, 20), size(30, 30), size(15, 25), size(32, 20)}
	for side := 12; side <= engine.MaxSide; side += 11 {
		sizes = append(sizes, size(side, side), size(side, 112-side))
	}
	for _, name := range maps.Names() {
		sum := sha256.New()
		for n, s := range sizes {
			for _, snakes := range []int{1, 2 + n%7} {
				m := generate(t, name, s, snakes)
				sum.Write(fmt.Appendln(nil, m.Size, m.Walls, m.Tiers, m.Starts))
			}
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want[name] {
			t.Errorf("%s sums to %s, not %s: a change needs a new rules version", name, got, want[name])
		}
	}
}

func ExampleGenerate() {
	m, err := maps.Generate(maps.Cage, engine.Size{Width: 16, Height: 12}, 2)
	if err != nil {
		log.Fatal(err)
	}
	rows := make([][]byte, m.Size.Height)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte("."), m.Size.Width)
	}
	for _, wall := range m.Walls {
		rows[wall.Y][wall.X] = '#'
	}
	for _, start := range m.Starts {
		rows[start.Head.Y][start.Head.X] = " ^>v<"[start.Heading]
	}
	fmt.Printf("%s\n", bytes.Join(rows, []byte("\n")))
	// Output:
	// ................
	// ................
	// ...####..####...
	// ...#........#...
	// ...#........#...
	// .............v..
	// ..^.............
	// ...#........#...
	// ...#........#...
	// ...####..####...
	// ................
	// ................
}
