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

func (g *Game) awardStar() {
	if g.setup.Rules.Mode != Arcade || !g.passed(applesPerStar) {
		return
	}
	if g.star.at != nowhere {
		g.expireStar()
	}
	at := g.drawFreeCell()
	if at == nowhere {
		return
	}
	lifetime := g.bonusSteps(at)
	g.star = star{at, lifetime, lifetime}
	g.take(at)
	g.emit(Event{Kind: StarAppeared, Cell: g.layout.cell(at)})
}

// bonusSteps is how long a star or a pickup lasts on a cell: the way round the
// walls from the nearest head, if there is one, and some steps to spare.
func (g *Game) bonusSteps(to index) int {
	// Without twists snakes only grow, which limits the stars of a whole game.
	if g.twisted && g.effort <= keptEffort {
		return g.layout.size.Width + g.layout.size.Height + starSpareSteps
	}
	var heads [MaxSnakes]index
	for at, distance := range g.flood.spread(g.layout, g.hardened, nil, g.heads(&heads)) {
		if g.effort--; at == to {
			return distance + starSpareSteps
		}
	}
	return starSpareSteps
}

func (g *Game) expireStar() {
	g.emit(Event{Kind: StarExpired, Cell: g.layout.cell(g.star.at)})
	g.removeStar()
}

func (g *Game) removeStar() {
	at := g.star.at
	g.star = noStar
	g.release(at)
}
