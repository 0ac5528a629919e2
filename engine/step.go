package engine

// Step moves every snake at once and returns what happened. The events are
// valid until the next step. Once the game is over, Step does nothing.
func (g *Game) Step(turns Turns) []Event {
	g.events = g.events[:0]
	if g.over {
		return g.events
	}
	g.play(turns)
	g.announceTier()
	if g.stages.end(g); g.over {
		return g.events
	}
	if g.crashed > 0 {
		g.removeCrashed()
	}
	g.restock()
	g.hardenTier()
	return g.events
}

// Predict guesses at a step that the leader has yet to report. Snakes move and
// eat, and twists do all that takes no chance. But no food appears, no wall
// changes and the game does not end. A snake that would crash stays where it is.
func (g *Game) Predict(turns Turns) {
	if g.over {
		return
	}
	g.events, g.predicting = g.events[:0], true
	g.play(turns)
	g.predicting = false
}

// play is the part of a step that takes no chance.
func (g *Game) play(turns Turns) {
	g.planMoves(turns, &g.moves)
	if g.twisted {
		g.run(g.stages.settle)
	}
	if g.playerCount > 1 {
		g.countCutOffs()
	}
	g.elapsedMillis += int64(g.StepMillis())
	g.tick++
	g.eatenBefore = g.eaten
	g.moveTails()
	g.moveHeads()
	g.ageStar()
	if g.twisted {
		g.playTwists()
	}
}

func (g *Game) moveTails() {
	for n := range g.moves[:g.bodyCount] {
		if m := &g.moves[n]; m.survives() && !m.keepsTail() {
			g.advanceTail(&g.bodies[n])
		}
	}
}

func (g *Game) moveHeads() {
	for n := range g.moves[:g.bodyCount] {
		m, b := &g.moves[n], &g.bodies[n]
		if b.heading = m.heading; m.turned && n < g.playerCount {
			g.turns++
		}
		switch {
		case m.survives():
			if m.found != NoItem {
				g.eat(n, m)
			}
			g.advanceHead(n, m.to)
		case m.active && m.entered == nowhere:
			g.kill(n, m.crash, b.head)
		case m.active:
			g.kill(n, m.crash, m.entered)
		}
	}
}

func (g *Game) playTwists() {
	g.effort = min(g.effort+effortPerStep*g.bodyCount, maxEffort)
	for n := range g.apples[:g.appleCount] {
		g.apples[n].from = g.apples[n].at
	}
	if len(g.stages.touch) > 0 {
		var buffer [MaxSnakes]int
		movers := g.movers(&buffer)
		for _, touch := range g.stages.touch {
			for _, n := range movers {
				touch(g, n, g.moves[n])
			}
		}
	}
	g.expireItems()
	g.run(g.stages.advance)
}

// movers lists in buffer the bodies that moved, in the row order of their
// heads, so that no hook can come to depend on the order of the snakes.
func (g *Game) movers(buffer *[MaxSnakes]int) []int {
	movers := buffer[:0]
	for n := range g.bodyCount {
		if !g.moves[n].survives() {
			continue
		}
		movers = append(movers, n)
		for i := len(movers) - 1; i > 0 && g.bodies[movers[i-1]].head > g.bodies[n].head; i-- {
			movers[i-1], movers[i] = n, movers[i-1]
		}
	}
	return movers
}

func (g *Game) removeCrashed() {
	for n := range g.participants() {
		if b := &g.bodies[n]; g.players[n].cause.IsCrash() && !b.removed {
			for _, leave := range g.stages.leave {
				leave(g, n)
			}
			g.removeBody(b)
		}
	}
}

// restock is the part of a step that takes chance. It also opens a game.
func (g *Game) restock() {
	g.clearKnown = false
	g.topUpApples()
	if g.eaten != g.eatenBefore {
		g.awardStar()
	}
	g.run(g.stages.restock)
}

// passed reports whether this step's apples reached a multiple of every.
func (g *Game) passed(every int) bool { return g.eaten/every != g.eatenBefore/every }
