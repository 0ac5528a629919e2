// Package journey holds the journey's worlds and levels. Each level is a map
// file, and comes with a proof: a replay that earns three stars.
package journey

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// WorldName identifies a world for good.
type WorldName string

// The worlds, in order.
const (
	Garden WorldName = "garden"
	Quarry WorldName = "quarry"
	Lagoon WorldName = "lagoon"
	Forest WorldName = "forest"
	Temple WorldName = "temple"
	Cosmos WorldName = "cosmos"
)

const (
	levelsPerWorld = 8
	// LevelCount is the number of the last level.
	LevelCount = len(worldTable) * levelsPerWorld
)

var worldTable = [...]struct {
	name   WorldName
	title  func() msg.Text
	twists engine.Twists
}{
	{Garden, msg.WorldGarden, 0},
	{Quarry, msg.WorldQuarry, engine.TwistsOf(engine.Crates, engine.Mines, engine.Keys)},
	{Lagoon, msg.WorldLagoon, engine.TwistsOf(engine.Drift, engine.Magnet, engine.Zen, engine.Warp)},
	{Forest, msg.WorldForest, engine.TwistsOf(engine.Poison, engine.Pickups, engine.Hunger, engine.Dark)},
	{Temple, msg.WorldTemple, engine.TwistsOf(engine.Order, engine.Shields, engine.Statues, engine.Bricks)},
	{Cosmos, msg.WorldCosmos, engine.TwistsOf(engine.Flip, engine.Mirror, engine.Arrows)},
}

// World is a run of levels that ends in a duel.
type World struct {
	Name WorldName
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
	return World{
		Name: worldTable[i].name, Twists: worldTable[i].twists,
		Number: i + 1, First: i*levelsPerWorld + 1, Last: (i + 1) * levelsPerWorld,
	}
}

// Title returns the world's name for players.
func (w World) Title() msg.Text { return worldTable[w.Number-1].title() }

// Levels returns the world's levels, in order.
func (w World) Levels() []Level { return Levels()[w.First-1 : w.Last] }
