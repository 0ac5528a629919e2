package challenge

import (
	"flag"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

var moreBoards = flag.Bool("more-boards", false, "also measure codes on other sizes of board")

// With -v -more-boards, this prints the figures in docs/challenges.md.
func TestFortyApplesFitIn400Characters(t *testing.T) {
	if longest := longestCode(t, engine.Size{Width: 20, Height: 20}, 25); longest > 400 {
		t.Errorf("a code has %d characters", longest)
	}
	if *moreBoards {
		for _, size := range []engine.Size{{Width: 15, Height: 25}, {Width: 30, Height: 30}, {Width: 50, Height: 50}, {Width: 100, Height: 100}} {
			longestCode(t, size, 25)
			longestCode(t, size, 5)
		}
	}
}

func longestCode(t *testing.T, size engine.Size, strays int) (longest int) {
	const apples = 40
	for _, name := range maps.Names() {
		setup := builtIn(t, name, size.Width, size.Height)
		game, turns := play(t, setup, apples, strays)
		// A player who keeps crashing takes more care.
		for try := 1; game.Score(0) < apples; try++ {
			setup.Seed--
			game, turns = play(t, setup, apples, strays-try/4)
		}
		code := codeOf(t, Challenge{Game: game, Name: "Alexandra"})
		t.Logf("%v, straying %d%%, %s: %d steps, %d turns, %d characters", size, strays, name, game.Steps(), turns, len(code))
		longest = max(longest, len(code))
	}
	return longest
}
