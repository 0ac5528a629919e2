package play

import (
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/widgets"
)

// snakeName gives the snakes that have no name their numbers as rivals.
func snakeName(names []string, n int) string {
	if n < len(names) {
		return names[n]
	}
	return fmt.Sprintf("Rival %d", n+1-len(names))
}

// standings describes the snakes of the present frame for a tally.
func (s *stage) standings(names []string, wins []int, needed int) []widgets.Standing {
	standings := make([]widgets.Standing, s.frame.Game.Rules().Snakes)
	for n := range standings {
		standings[n] = widgets.Standing{
			Name: snakeName(names, n), SnakeStyle: s.style.Snakes[n],
			Wins: wins[n], Needed: needed, Out: !s.frame.Game.Snake(n).Alive(),
		}
	}
	return standings
}

// you stands for the name of the only person at this device.
const you = "You"

func victory(name string, yours bool, prize string) string {
	if yours {
		return you + " win the " + prize
	}
	return name + " wins the " + prize
}

func roundNote(game *engine.Game) string {
	switch game.Alive() {
	case 0:
		return "The last snakes crashed together"
	case 1:
		return fmt.Sprintf("The last snake alive · first to %d wins", rounds.ToWin)
	default:
		return fmt.Sprintf("Nobody ate for %d steps, so length decides", engine.FamineSteps)
	}
}
