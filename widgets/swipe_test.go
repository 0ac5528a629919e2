package widgets

import (
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
)

const up, right, down, left = engine.Up, engine.Right, engine.Down, engine.Left

func line(dx, dy float32, events int) []fyne.Delta {
	return slices.Repeat([]fyne.Delta{{DX: dx / float32(events), DY: dy / float32(events)}}, events)
}

// bend is a stroke that starts to the right and curves down by some degrees.
func bend(degrees float64) (moves []fyne.Delta) {
	for i := range 30 {
		sin, cos := math.Sincos(degrees * math.Pi / 180 * float64(i) / 29)
		moves = append(moves, fyne.Delta{DX: 5 * float32(cos), DY: 5 * float32(sin)})
	}
	return moves
}

func TestSwipes(t *testing.T) {
	for _, tc := range []struct {
		name  string
		moves []fyne.Delta
		want  []engine.Direction
	}{
		{"a tap that slips", line(6, 5, 4), nil},
		{"a short flick", line(0, -16, 2), []engine.Direction{up}},
		{"a long stroke", line(300, 20, 60), []engine.Direction{right}},
		{"a slow stroke", line(-40, 0, 200), []engine.Direction{left}},
		{"a wobbling diagonal", slices.Repeat([]fyne.Delta{{DX: 5, DY: 4}, {DX: 4, DY: 5}, {DX: 3, DY: 5}}, 20), []engine.Direction{down}},
		{"a thumb's arc", bend(50), []engine.Direction{right}},
		{"a rounded corner", bend(100), []engine.Direction{right, down}},
		{"a square in one drag", slices.Concat(line(50, 0, 9), line(0, 50, 9), line(-50, 0, 9), line(0, -50, 9)), []engine.Direction{right, down, left, up}},
		{"a hook as the finger lifts", slices.Concat(line(80, 0, 9), line(2, 12, 3)), []engine.Direction{right}},
	} {
		var s swipe
		var got []engine.Direction
		for _, move := range tc.moves {
			if d := s.move(move); d != engine.Straight {
				got = append(got, d)
			}
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%s: turns = %v, want %v", tc.name, got, tc.want)
		}
	}
}
