package engine

// Turns gives each snake its direction for one step. [Straight], and any
// direction that would reverse a snake, keep its heading.
type Turns [MaxSnakes]Direction

// move is what one body is about to do.
type move struct {
	// entered is the cell in front of the head, and to is where the head ends
	// up. They differ only in a warp.
	entered, to index
	heading     Direction
	// found is the item on entered.
	found                 ItemKind
	active, turned, grows bool
	// stretches is growing without a meal, towards [Goal].Length.
	stretches bool
	// crash stops the move. doom foresees a death just after it.
	crash, doom Cause
}

func (m *move) survives() bool { return m.active && m.crash == Playing }

func (m *move) keepsTail() bool { return m.grows || m.stretches }

// plan holds every body's move. All of it is settled before the board
// changes, which is why the order of the snakes cannot matter.
type plan [MaxSnakes]move

// HeadingAfter returns the way that snake n would go in a step with this turn.
// It allows for poison, and for the steps in which turns are ignored.
func (g *Game) HeadingAfter(n int, turn Direction) Direction {
	heading, p := g.bodies[n].heading, g.playerOf(n)
	if !turn.Turns(heading) || p.cause != Playing || g.tick < p.heldUntil {
		return heading
	}
	return g.TurnFor(n, turn)
}

// TurnFor returns the turn to give snake n for it to take a heading: that
// heading, or while it is poisoned the opposite.
func (g *Game) TurnFor(n int, heading Direction) Direction {
	if g.tick < g.playerOf(n).poisonedUntil && heading.Turns(g.bodies[n].heading) {
		return heading.Opposite()
	}
	return heading
}

// WouldCrash reports whether snake n would crash in a step with these turns,
// or in [Zen] be stopped. It does not foresee starving.
func (g *Game) WouldCrash(n int, turns Turns) bool {
	var p plan
	g.planMoves(turns, &p)
	return p[n].crash != Playing || p[n].doom != Playing
}

// Peril returns what would kill a head, or its twin, if it entered c with a
// heading in the next step: a wall, an item or a blast. It leaves snakes out,
// and is [Playing] for a safe way in. c must be on the board.
func (g *Game) Peril(c Cell, heading Direction) Cause {
	var m move
	if g.enter(&m, g.layout.index(c), heading); m.crash != Playing {
		return m.crash
	}
	return m.doom
}

func (g *Game) planMoves(turns Turns, p *plan) {
	moves := p[:g.bodyCount]
	for n := range moves {
		b, player, m := &g.bodies[n], g.playerOf(n), &moves[n]
		if player.cause != Playing || g.tick < player.waitsUntil {
			*m = move{heading: b.heading}
			continue
		}
		heading := b.heading
		switch {
		case int(b.player) != n:
			heading = moves[b.player].heading.Opposite()
		case turns[n] != Straight:
			heading = g.HeadingAfter(n, turns[n])
		}
		g.enter(m, g.layout.next(b.head, heading), heading)
		m.turned = heading != b.heading
		if player.stretch > 0 {
			m.stretches = !m.grows
		}
	}
	if len(moves) > 1 {
		g.collideHeads(moves)
	}
	g.collideBodies(moves)
}

// enter makes m the move into a cell, as it would go with no snake in the way.
func (g *Game) enter(m *move, at index, heading Direction) {
	g.look(m, at, heading)
	if g.twisted && m.crash == Playing {
		for _, aim := range g.stages.aim {
			*m = aim(g, *m)
		}
	}
}

// look makes m the move into a cell, going by what lies on that cell alone.
func (g *Game) look(m *move, at index, heading Direction) {
	*m = move{active: true, entered: at, to: at, heading: heading}
	switch {
	case !g.layout.open(at, g.hardened):
		m.crash = HitWall
	case g.taken.has(at):
		m.found = g.kindAt(at)
		if m.found != NoItem && !g.covered(at) {
			m.crash = g.itemPeril(*m)
		}
		m.grows = m.found == AppleItem
	}
}

// covered reports whether a cell will still be under a body after the step.
func (g *Game) covered(at index) bool {
	s := g.segments[at]
	return s.exists() && g.bodies[s.body-1].tail != at
}

func (g *Game) itemPeril(m move) Cause {
	for _, peril := range g.stages.peril {
		if cause := peril(g, m); cause != Playing {
			return cause
		}
	}
	return Playing
}

// collideHeads spares only the strictly longest of the snakes aiming at one
// cell, or at one pair of apples.
func (g *Game) collideHeads(moves []move) {
	for n := range moves {
		m := &moves[n]
		for rival := range moves {
			r := &moves[rival]
			if r.to != m.to && r.entered != m.to || rival == n || !m.survives() {
				continue
			}
			arrives := r.active && (r.crash == Playing || r.crash == HitSnake)
			if arrives && g.bodies[rival].length >= g.bodies[n].length {
				m.crash = HitSnake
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
			owner := int(g.segments[m.to].body - 1)
			if m.to == g.bodies[owner].tail && moves[owner].survives() && !moves[owner].keepsTail() {
				continue
			}
			switch changed = true; {
			case owner == n:
				m.crash = HitSelf
			case g.bodies[owner].player == g.bodies[n].player:
				m.crash = HitTwin
			default:
				m.crash = HitSnake
			}
		}
	}
}
