package paint

import (
	"bytes"
	"image"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestALiftedHeadIsPutBackExactly(t *testing.T) {
	before := enginetest.New(t, enginetest.Open(10, 10, 1))
	stride := Transition{Game: before.Clone(), Before: before}
	stride.Game.Step(engine.Turns{engine.Up})
	board := NewBoard(Fit(before.Size(), image.Pt(200, 200), 4), DefaultStyle())
	board.Set(Scene{Transition: stride})
	board.Draw(0.5)
	whole := bytes.Clone(board.Picture().Pix)
	for _, lifted := range []bool{true, false} {
		board.LiftHead(0, lifted)
		if board.Draw(0.5); bytes.Equal(board.Picture().Pix, whole) == lifted {
			t.Errorf("the picture is wrong with lifted = %v", lifted)
		}
	}
	from := before.Snake(0).Head
	if got, want := stride.HeadPlace(0, 0.25), (Point{float64(from.X), float64(from.Y) - 0.25}); got != want {
		t.Errorf("the head is at %v, want %v", got, want)
	}
}
