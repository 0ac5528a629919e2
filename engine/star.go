package engine

const (
	starPoints     = 30
	applesPerStar  = 5
	starSpareSteps = 15
)

// Star is Arcade's bonus. It does not make a snake grow.
type Star struct {
	Cell Cell
	// StepsLeft is the number of steps in which it can still be eaten.
	StepsLeft int
	// Lifetime is StepsLeft as it was when the star appeared.
	Lifetime int
}

type star struct {
	at             index
	left, lifetime int
}

var noStar = star{at: nowhere}

// Star returns the star, if there is one on the board.
func (g *Game) Star() (Star, bool) {
	if g.star.at == nowhere {
		return Star{}, false
	}
	return Star{g.layout.cell(g.star.at), g.star.left, g.star.lifetime}, true
}

func (g *Game) ageStar() {
	if g.star.at == nowhere {
		return
	}
	if g.star.left--; g.star.left == 0 {
		g.expireStar()
	}
}

func (g *Game) awardStar(eatenBefore int) {
	if g.setup.Rules.Mode != Arcade || g.eaten/applesPerStar == eatenBefore/applesPerStar {
		return
	}
	if g.star.at != nowhere {
		g.expireStar()
	}
	at := g.drawFreeCell()
	if at == nowhere {
		return
	}
	lifetime := g.distanceFromHeads(at) + starSpareSteps
	g.star = star{at, lifetime, lifetime}
	g.taken.add(at)
	g.emit(Event{Kind: StarAppeared, Cell: g.layout.cell(at)})
}

// distanceFromHeads is the way round the walls from the nearest head, or 0
// if no living snake can get there.
func (g *Game) distanceFromHeads(to index) int {
	var heads [MaxSnakes]index
	for at, distance := range g.flood.spread(g.layout, g.hardened, g.heads(&heads)) {
		if at == to {
			return distance
		}
	}
	return 0
}

func (g *Game) expireStar() {
	g.emit(Event{Kind: StarExpired, Cell: g.layout.cell(g.star.at)})
	g.removeStar()
}

func (g *Game) removeStar() {
	g.taken.remove(g.star.at)
	g.star = noStar
}
