package card

import (
	"bytes"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/paint"
)

func TestEveryWayToDieHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, cause := range engine.Causes() {
		if !cause.IsCrash() {
			continue
		}
		words, ok := endings[cause]
		if !ok || seen[words().String()] {
			t.Fatalf("%v has no words of its own", cause)
		}
		seen[words().String()] = true
	}
}

func TestOnlyACrashPutsACrashedHeadOnTheResult(t *testing.T) {
	crashed, quit := enginetest.New(t, enginetest.Open(10, 10, 1)), enginetest.New(t, enginetest.Open(10, 10, 1))
	for !crashed.Over() {
		crashed.Step(engine.Turns{})
	}
	quit.Quit()
	kittest.Run(t, func(t *testing.T, _ *kittest.App) {
		style := paint.DefaultStyle()
		well := paint.Sketch(emblemSide, emblemSide, Head(style.Snakes[0]))
		for game, want := range map[*engine.Game]bool{crashed: false, quit: true} {
			emblem := paint.Sketch(emblemSide, emblemSide, Result(match.Frame{Game: game}, style).Emblem)
			if got := bytes.Equal(emblem.Pix, well.Pix); got != want {
				t.Errorf("after %v, the head looks well: %v", game.Snake(0).Cause, got)
			}
		}
	})
}
