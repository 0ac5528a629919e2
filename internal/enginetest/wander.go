package enginetest

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/engine"
)

// Wander returns a [Driver] for any game. Each snake picks among the moves
// that look safe, mostly towards food or what leads to it, and otherwise at
// random. The same seed plays the same game on every platform.
func Wander(seed uint64) Driver {
	random := rand.NewPCG(seed, 0)
	return func(game *engine.Game) engine.Turns {
		var turns engine.Turns
		for n := range game.Rules().Snakes {
			if game.Snake(n).Cause == engine.Playing {
				turns[n] = wander(game, n, random)
			}
		}
		return turns
	}
}

func wander(game *engine.Game, n int, random *rand.PCG) engine.Direction {
	snake := game.Snake(n)
	hungry := random.Uint64()%4 != 0
	first := int(random.Uint64() % 4)
	best, bestDistance, goals := engine.Straight, 0, goalsFrom(game, snake.Head)
	for offset := range 4 {
		var turns engine.Turns
		heading := engine.Directions()[(first+offset)%4]
		if turns[n] = game.TurnFor(n, heading); heading == snake.Heading.Opposite() || game.WouldCrash(n, turns) {
			continue
		}
		next, _ := game.Next(snake.Head, heading)
		if _, distance := nearest(goals, next); best == engine.Straight || hungry && distance < bestDistance {
			best, bestDistance = turns[n], distance
		}
	}
	return best
}

func goalsFrom(game *engine.Game, head engine.Cell) []engine.Cell {
	if game.Rules().Twists == 0 {
		return slices.Collect(game.Apples())
	}
	var goals, crates, marks []engine.Cell
	for item := range game.Items() {
		switch item.Kind {
		case engine.AppleItem, engine.KeyItem, engine.ScissorsItem, engine.SnailItem, engine.GemItem:
			goals = append(goals, item.Cell)
		case engine.CrateItem:
			crates = append(crates, item.Cell)
		case engine.MarkItem:
			marks = append(marks, item.Cell)
		}
	}
	for _, crate := range crates {
		mark, _ := nearest(marks, crate)
		goal := behind(crate, mark)
		if goal == head {
			goal = crate
		}
		goals = append(goals, goal)
	}
	return goals
}

// behind returns a cell from which a push brings a crate nearer to a mark.
func behind(crate, mark engine.Cell) engine.Cell {
	switch {
	case mark.X > crate.X:
		return crate.Moved(engine.Left)
	case mark.X < crate.X:
		return crate.Moved(engine.Right)
	case mark.Y > crate.Y:
		return crate.Moved(engine.Up)
	default:
		return crate.Moved(engine.Down)
	}
}

func nearest(cells []engine.Cell, from engine.Cell) (found engine.Cell, distance int) {
	distance = 2 * engine.MaxSide
	for _, c := range cells {
		if moves := max(c.X-from.X, from.X-c.X) + max(c.Y-from.Y, from.Y-c.Y); moves < distance {
			found, distance = c, moves
		}
	}
	return found, distance
}
