package rival

import "github.com/snake/snake/engine"

const (
	// gentleSight is the least room, in cells, that Gentle takes for a way out.
	gentleSight = 5
	// Once in daydreamOdds steps, Gentle forgets food for up to daydreamSteps.
	daydreamOdds  = 6
	daydreamSteps = 10
	// swerveOdds is how rarely a daydream leaves a straight line.
	swerveOdds = 4
	// After wakefulSteps, one daydreaming step in blunderOdds goes straight on
	// without looking, so that a player who merely stays alive wins in the end.
	wakefulSteps = 100
	blunderOdds  = 8
)

// Gentle goes for food between daydreams, and sees only the nearest dangers.
type Gentle struct {
	mind
	daydream int // steps left
}

// NewGentle returns the weakest rival.
func NewGentle(seed uint64) *Gentle { return &Gentle{mind: newMind(seed)} }

// Turn returns the next direction of snake me.
func (g *Gentle) Turn(game *engine.Game, me int) engine.Direction {
	g.look(game)
	if g.daydream > 0 {
		g.daydream--
	} else if g.dice.OneIn(daydreamOdds) {
		g.daydream = 1 + g.dice.Below(daydreamSteps)
	}
	head := g.snakes[me].head
	if g.daydream == 0 {
		g.scent.spread(&g.view, g.food, head)
	} else if game.Tick() >= wakefulSteps && g.dice.OneIn(blunderOdds) {
		return engine.Straight
	}
	return g.choose(me, func(to cell) int {
		safety := 2 * g.room(to, gentleSight)
		if g.contested(me, to) {
			safety--
		}
		return safetyFirst(safety, g.reluctance(head, to))
	})
}

func (g *Gentle) reluctance(head, to cell) int {
	switch {
	case g.daydream == 0:
		return g.scent.detour(&g.view, head, to)
	case g.dice.OneIn(swerveOdds):
		return 1
	default:
		return 0
	}
}
