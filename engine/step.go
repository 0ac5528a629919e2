package engine

// Turns gives each snake its direction for one step. [Straight], and any
// direction that would reverse a snake, keep its heading.
type Turns [MaxSnakes]Direction

// move is what one snake is about to do.
type move struct {
	active bool
	to     index
	grows  bool
	crash  Cause
}

func (m *move) survives() bool { return m.active && m.crash == Playing }

// plan holds every snake's move. All of it is settled before the board
// changes, which is why the order of the snakes cannot matter.
type plan [MaxSnakes]move

// Step moves every snake at once and returns what happened. The events are
// valid until the next step. Once the game is over, Step does nothing.
func (g *Game) Step(turns Turns) []Event {
	g.events = g.events[:0]
	if g.over {
		return g.events
	}
	g.elapsedMillis += int64(g.StepMillis())
	g.tick++
	eatenBefore := g.eaten

	var p plan
	g.steer(turns)
	g.planMoves(Turns{}, &p)
	g.moveTails(&p)
	g.moveHeads(&p)
	g.ageStar()
	g.announceTier()
	if g.checkEnding(); g.over {
		return g.events
	}
	g.removeCrashed()
	g.topUpApples()
	g.awardStar(eatenBefore)
	g.hardenTier()
	return g.events
}

// WouldCrash reports whether snake n would crash in a step with these turns.
func (g *Game) WouldCrash(n int, turns Turns) bool {
	var p plan
	g.planMoves(turns, &p)
	return p[n].crash != Playing
}

func (g *Game) steer(turns Turns) {
	for n := range g.participants() {
		if s := &g.snakes[n]; s.cause == Playing && turns[n].Turns(s.heading) {
			s.heading = turns[n]
			g.turns++
		}
	}
}

func (g *Game) planMoves(turns Turns, p *plan) {
	moves := p[:len(g.participants())]
	g.findTargets(turns, moves)
	g.collideHeads(moves)
	g.collideBodies(moves)
}

func (g *Game) findTargets(turns Turns, moves []move) {
	for n := range moves {
		s := &g.snakes[n]
		if s.cause != Playing {
			continue
		}
		heading := s.heading
		if turns[n].Turns(heading) {
			heading = turns[n]
		}
		m := &moves[n]
		m.active, m.to = true, g.layout.next(s.head, heading)
		if g.layout.open(m.to, g.hardened) {
			m.grows = g.hasApple(m.to)
		} else {
			m.crash = HitWall
		}
	}
}

// collideHeads spares only the strictly longest of the snakes aiming at one cell.
func (g *Game) collideHeads(moves []move) {
	for n := range moves {
		for rival := range moves {
			meet := rival != n && moves[rival].active && moves[rival].to == moves[n].to
			if meet && moves[n].survives() && g.snakes[rival].length() >= g.snakes[n].length() {
				moves[n].crash = HitSnake
			}
		}
	}
}

// collideBodies repeats until nothing changes, because a snake that crashes
// keeps its tail where it is, in the way of whoever was following it.
func (g *Game) collideBodies(moves []move) {
	for changed := true; changed; {
		changed = false
		for n := range moves {
			m := &moves[n]
			if !m.survives() || !g.segments[m.to].exists() {
				continue
			}
			owner := int(g.segments[m.to].Snake)
			if m.to == g.snakes[owner].tail && moves[owner].survives() && !moves[owner].grows {
				continue
			}
			m.crash, changed = HitSnake, true
			if owner == n {
				m.crash = HitSelf
			}
		}
	}
}

func (g *Game) moveTails(p *plan) {
	for n := range g.participants() {
		if p[n].survives() && !p[n].grows {
			g.advanceTail(&g.snakes[n])
		}
	}
}

func (g *Game) moveHeads(p *plan) {
	for n := range g.participants() {
		switch m := &p[n]; {
		case m.survives():
			g.eat(n, m)
			g.advanceHead(n, m.to)
		case m.active:
			g.crash(n, m)
		}
	}
}

func (g *Game) crash(n int, m *move) {
	s := &g.snakes[n]
	s.cause = m.crash
	at := m.to
	if at == nowhere {
		at = s.head
	}
	g.emit(Event{Kind: Crashed, Snake: n, Cell: g.layout.cell(at)})
}

func (g *Game) removeCrashed() {
	for n := range g.participants() {
		if s := &g.snakes[n]; s.cause.isCrash() && !s.removed {
			g.removeBody(s)
		}
	}
}
