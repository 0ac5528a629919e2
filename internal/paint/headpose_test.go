package paint

import (
	"bytes"
	"image"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestAShiftedHeadIsPutBackExactly(t *testing.T) {
	before := enginetest.New(t, enginetest.Open(10, 10, 1))
	moved := Transition{Game: before.Clone(), Before: before}
	moved.Game.Step(engine.Turns{engine.Up})
	board := NewBoard(Fit(before.Size(), image.Pt(200, 200), 4), DefaultStyle())
	board.Set(Scene{Transition: moved})
	board.Draw(0.5)
	whole := bytes.Clone(board.Picture().Pix)
	for _, heading := range []engine.Direction{engine.Left, engine.Straight} {
		board.ShiftHead(0, Point{-1, 0.5}, heading)
		shifted := heading != engine.Straight
		if board.Draw(0.5); bytes.Equal(board.Picture().Pix, whole) == shifted {
			t.Errorf("the picture is wrong with shifted = %v", shifted)
		}
	}
	from := before.Snake(0).Head
	if got, want := moved.HeadPlace(0, 0.25), (Point{float64(from.X), float64(from.Y) - 0.25}); got != want {
		t.Errorf("the head is at %v, want %v", got, want)
	}
}
