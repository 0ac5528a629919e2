package rival

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/dice"
)

const (
	// gentleSight is the largest dead end, in cells, that Gentle notices.
	gentleSight = 5
	// Once in daydreamOdds steps, Gentle forgets food for up to daydreamSteps.
	daydreamOdds  = 8
	daydreamSteps = 8
	swerveOdds    = 4
)

// Gentle goes for food between daydreams, and sees only the nearest dangers.
type Gentle struct {
	mind
	scent    scent
	daydream int // steps left
}

// NewGentle returns the weakest rival.
func NewGentle(seed uint64) *Gentle { return &Gentle{mind: mind{dice: dice.New(seed)}} }

// Turn returns the next direction of snake me.
func (g *Gentle) Turn(game *engine.Game, me int) engine.Direction {
	g.look(game)
	head := g.snakes[me].head
	if g.daydream > 0 {
		g.daydream--
	} else if g.dice.OneIn(daydreamOdds) {
		g.daydream = 1 + g.dice.Below(daydreamSteps)
	}
	if g.daydream == 0 {
		g.scent.spread(&g.view, g.food, head)
	}
	return g.choose(me, func(to cell) int {
		safety := 2 * g.room(to, gentleSight)
		if g.contested(me, to) {
			safety--
		}
		return safety*(faint+1) - g.reluctance(head, to)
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
