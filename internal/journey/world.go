// Package journey holds the journey's worlds and levels. Each level is a map
// file, and comes with a proof: a replay that earns three stars.
package journey

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

const (
	// LevelsPerWorld includes the duel.
	LevelsPerWorld = 8
	// LevelCount is the number of the last level.
	LevelCount = len(worldTable) * LevelsPerWorld
	// LevelStars is the most that one level earns.
	LevelStars = 3
)

var worldTable = [...]struct {
	title  func() msg.Text
	twists engine.Twists
}{
	{msg.WorldGarden, 0},
	{msg.WorldQuarry, engine.TwistsOf(engine.Crates, engine.Mines, engine.Keys)},
	{msg.WorldLagoon, engine.TwistsOf(engine.Drift, engine.Magnet, engine.Zen, engine.Warp)},
	{msg.WorldForest, engine.TwistsOf(engine.Poison, engine.Pickups, engine.Hunger, engine.Dark)},
	{msg.WorldTemple, engine.TwistsOf(engine.Order, engine.Shields, engine.Statues, engine.Bricks)},
	{msg.WorldCosmos, engine.TwistsOf(engine.Flip, engine.Mirror, engine.Arrows)},
}

// World is a run of levels that ends in a duel.
type World struct {
	// Number counts from 1. First and Last are the numbers of its levels.
	Number, First, Last int
	// Twists are those that it brings in.
	Twists engine.Twists
}

// Worlds returns every world, in order.
func Worlds() []World {
	worlds := make([]World, len(worldTable))
	for i := range worlds {
		worlds[i] = worldAt(i)
	}
	return worlds
}

func worldAt(i int) World {
	return World{Number: i + 1, First: i*LevelsPerWorld + 1, Last: (i + 1) * LevelsPerWorld, Twists: worldTable[i].twists}
}

// Title returns the world's name for players.
func (w World) Title() msg.Text { return worldTable[w.Number-1].title() }
