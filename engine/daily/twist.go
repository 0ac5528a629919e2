package daily

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

// scheduledTwist is a twist's place in the schedule.
type scheduledTwist struct {
	twist engine.Twist
	// apples is how many lie on the board at once.
	apples int
	// needsRoom keeps it to the open map.
	needsRoom bool
	// percent is the share of a plain game's targets that it leaves.
	percent int
}

// scheduledTwists is the schedule's own list, so that a new twist changes no
// date. Zen is left out, since it has no ranking.
var scheduledTwists = [...]scheduledTwist{
	{engine.Bricks, 1, true, 75},
	{engine.Warp, 1, false, 100},
	{engine.Flip, 1, false, 80},
	{engine.Drift, 3, false, 90},
	{engine.Magnet, 3, false, 110},
	{engine.Mirror, 3, true, 55},
	{engine.Keys, 1, false, 75},
	{engine.Crates, 1, true, 60},
	{engine.Poison, 3, false, 70},
	{engine.Mines, 1, true, 75},
	{engine.Statues, 3, true, 55},
	{engine.Dark, 3, false, 70},
	{engine.Shields, 3, false, 65},
	{engine.Arrows, 3, true, 60},
	{engine.Order, 1, false, 80},
	{engine.Pickups, 1, false, 130},
	{engine.Hunger, 3, false, 90},
}

// draw keeps to Classic, gentle speeds and roomy maps, so that the day is about its twist.
func (s scheduledTwist) draw(random rng) (maps.Name, engine.Rules) {
	name := pick(random, maps.Open, maps.Cage, maps.Crossfire, maps.Pillars)
	if s.needsRoom {
		name = maps.Open
	}
	return name, engine.Rules{
		Edges: pick(random, engine.Solid, engine.Wrap), Speed: pick[engine.Speed](random, 1, 2),
		Apples: s.apples, Snakes: 1, Twists: engine.TwistsOf(s.twist),
	}
}
