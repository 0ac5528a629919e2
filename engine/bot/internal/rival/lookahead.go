package rival

import "github.com/snake/snake/engine"

// How many steps a rival tries out. A fuse, or a flip's wait, is over within carefulDepth.
const (
	carelessDepth = 2
	carefulDepth  = 6
	// lookaheadBudget is the most steps tried out for one move.
	lookaheadBudget = 48
)

// lookahead tries moves out on copies of a game, which finds what a view cannot
// hold: blasts, warps, flips and arrows. It only predicts, so it sees no food to come.
type lookahead struct {
	depth  int
	games  [carefulDepth]engine.Game
	budget int
}

// survival returns for how many steps, up to its depth, snake me can live if it takes a heading now.
func (l *lookahead) survival(game *engine.Game, me int, heading engine.Direction) int {
	l.budget = lookaheadBudget
	return l.try(game, me, heading, 0)
}

func (l *lookahead) try(game *engine.Game, me int, heading engine.Direction, lived int) int {
	var turns engine.Turns
	if turns[me] = game.TurnFor(me, heading); game.WouldCrash(me, turns) {
		return lived
	}
	lived++
	if l.budget--; lived == l.depth || l.budget <= 0 {
		return lived
	}
	next := &l.games[lived]
	next.CopyFrom(game)
	next.Predict(turns)
	facing := next.Snake(me).Heading
	best := l.try(next, me, facing, lived)
	for _, d := range engine.Directions() {
		if best < l.depth && d.Turns(facing) && next.Status(me).Held == 0 {
			best = max(best, l.try(next, me, d, lived))
		}
	}
	return best
}
