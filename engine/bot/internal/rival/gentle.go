package rival

import "github.com/snake/snake/engine"

const (
	// gentleRoom is the least room, in cells, that Gentle takes for a way out.
	gentleRoom = 5
	// Once in wanderOdds steps, Gentle forgets food for up to wanderSteps.
	wanderOdds  = 6
	wanderSteps = 10
	// swerveOdds is how rarely wandering leaves a straight line.
	swerveOdds = 4
	// After carefulSteps, one wandering step in blunderOdds goes straight on
	// without looking, so that a player who merely stays alive wins in the end.
	carefulSteps = 100
	blunderOdds  = 8
)

// Gentle goes for food between spells of wandering, and sees only the nearest dangers.
type Gentle struct {
	base
	wandering int // steps left
}

// NewGentle returns the weakest rival.
func NewGentle(seed uint64) *Gentle { return &Gentle{base: newBase(seed, carelessDepth)} }

// Turn returns the next direction of snake me.
func (g *Gentle) Turn(game *engine.Game, me int) engine.Direction {
	g.update(game, me)
	if g.wandering > 0 {
		g.wandering--
	} else if g.rng.OneIn(wanderOdds) {
		g.wandering = 1 + g.rng.Below(wanderSteps)
	}
	head := g.snakes[me].head
	if g.wandering == 0 {
		g.foodDistance.measure(&g.view, g.food, head)
	} else if game.Tick() >= carefulSteps && g.rng.OneIn(blunderOdds) {
		return engine.Straight
	}
	return g.choose(game, me, func(to cell) int {
		safety := 2 * g.room(to, gentleRoom)
		if g.contested(me, to) {
			safety--
		}
		return safetyFirst(safety, g.moveCost(head, to))
	})
}

func (g *Gentle) moveCost(head, to cell) int {
	switch {
	case g.wandering == 0:
		return g.foodDistance.detour(&g.view, head, to)
	case g.rng.OneIn(swerveOdds):
		return 1
	default:
		return 0
	}
}
