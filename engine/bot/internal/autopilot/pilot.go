package autopilot

import "github.com/snake/snake/engine"

// Pilot plans a route to the next apple, follows it, and plans again.
type Pilot struct {
	position *position
	search   *search
	route    route
	begun    int // the tick at the start of the route
}

// NewPilot returns a pilot for game, which must be at its first step, with one
// snake on an open board with even sides.
func NewPilot(game *engine.Game) *Pilot {
	p := newPosition(game)
	return &Pilot{position: p, search: newSearch(p)}
}

// Turn returns the snake's next direction.
func (p *Pilot) Turn(game *engine.Game, _ int) engine.Direction {
	if game.Over() || game.Size() != p.position.size {
		return engine.Straight
	}
	head := p.position.cell(game.Snake(0).Head)
	step := game.Tick() - p.begun
	if step < 0 || step >= p.route.steps() || p.route[step] != head {
		p.position.read(game)
		if len(p.position.apples) == 0 {
			// A prediction can eat the last apple and bring no other.
			return p.position.safeDirection()
		}
		p.route, p.begun, step = p.search.run(), game.Tick(), 0
	}
	j := &p.position.junctions[head]
	return j.headings[j.wayTo(p.route[step+1])]
}

// route lists cells from the head to an apple, both included.
type route []cell

func (r route) steps() int { return len(r) - 1 }
