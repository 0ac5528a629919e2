package engine

import "slices"

// goalHooks returns the part that a goal takes in a game. It comes after the
// twists, so that it has the last word on the apples and the ending.
func goalHooks(kind GoalKind, before *stages) hooks {
	h := hooks{furnish: placeGoal, touch: takeGoldenStar, advance: advanceLevel, end: endLevel, portions: levelPortions(before.portions)}
	if kind == Duel {
		h.end = endDuel(before.end)
	}
	return h
}

// tally returns what snake 0 has done towards its goal, and what is needed.
func tally(g *Game) (done, needed int) {
	switch goal := &g.setup.Goal; goal.Kind {
	case Collect:
		return g.eaten, placedPortions(g)
	case Survive:
		return g.tick, goal.Count
	case Fill:
		return g.bodies[0].length * g.bodyCount, g.floor().count - int(g.itemCounts[BrickItem])
	default:
		return g.players[0].apples, goal.Count
	}
}

func goalMet(g *Game) bool {
	done, needed := tally(g)
	return done >= needed
}

func levelPortions(usual func(*Game) int) func(*Game) int {
	return func(g *Game) int {
		switch {
		case g.setup.Goal.Kind == Collect:
			// Only a crate that broke is ever missing.
			return placedPortions(g) - g.eaten
		case g.itemCounts[OpenBurrowItem] > 0:
			return 0
		case usual != nil:
			return usual(g)
		default:
			return g.setup.Rules.Apples
		}
	}
}

// takeGoldenStar lets a rival pass over it.
func takeGoldenStar(g *Game, n int, m move) {
	if m.found == GoldenStarItem && g.bodies[n].player == 0 {
		g.pickUp(n, m)
	}
}

func advanceLevel(g *Game) {
	for n := range g.participants() {
		if m := &g.moves[n]; m.survives() && m.stretches {
			g.players[n].stretch--
		}
	}
	openBurrow(g)
}

func openBurrow(g *Game) {
	if g.itemCounts[BurrowItem] > 0 && goalMet(g) {
		at := g.layout.index(*g.setup.Goal.Burrow)
		g.put(at, item{kind: OpenBurrowItem})
		g.report(Opened, 0, at, BurrowItem)
	}
}

// endLevel also lets a snake finish that has no room left to go on.
func endLevel(g *Game) {
	finished := goalMet(g)
	if g.setup.Goal.Burrow != nil {
		finished = slices.ContainsFunc(g.bodies[:g.bodyCount], func(b body) bool { return g.items[b.head].kind == OpenBurrowItem })
	}
	if finished && g.Alive() > 0 {
		g.end(Won)
	} else {
		endAsUsual(g)
	}
	finishIfWon(g)
}

func endDuel(endMatch func(*Game)) func(*Game) {
	return func(g *Game) {
		endMatch(g)
		player, rival := g.players[0].apples, g.players[1].apples
		if count := g.setup.Goal.Count; !g.over && count > 0 && max(player, rival) >= count && player != rival {
			g.end(Limit)
			g.letBestWin(Limit, func(n int) int { return g.players[n].apples })
		}
		finishIfWon(g)
	}
}

func finishIfWon(g *Game) {
	if p := &g.players[0]; p.cause == Won {
		p.cause = ReachedGoal
		g.report(Finished, 0, g.bodies[0].head, NoItem)
	}
}
