package engine

import "slices"

// maxScore keeps a score within 32 bits, since a snake that shrinks can eat for ever.
const maxScore = 2_000_000_000

// Snake describes one snake at one moment.
type Snake struct {
	Head, Tail Cell
	// Heading is the way it faces: that of its latest move, or of the move that
	// killed it, unless a flip or an arrow has just turned it.
	Heading Direction
	Length  int
	Score   int
	// Apples and Stars count what it has eaten.
	Apples, Stars int
	// Cause says why its game has ended, or is [Playing]. In a [Feast], a crash
	// lasts only until the snake comes back.
	Cause Cause
}

// Alive reports whether the snake has not crashed.
func (s Snake) Alive() bool { return !s.Cause.IsCrash() }

// Status is what twists and a [Feast] add to a [Snake]. Its counts are of
// steps to come, and are 0 for what does not apply.
type Status struct {
	// Held counts the steps in which its turns are ignored, and Waiting those
	// of them in which it does not move.
	Held, Waiting int
	// Stopped is set while [Zen] keeps it from a crash.
	Stopped bool
	// Poisoned, Slowed and Doubled count what is left of a toadstool, a snail and a gem.
	Poisoned, Slowed, Doubled int
	// Meter counts down from FullMeter to the start of its [Hunger].
	Meter, FullMeter int
	// Crash is the Cell of its latest [Crashed] event.
	Crash Cell
	// Comeback is the marked place where it will come back. Without one, the
	// Heading is [Straight].
	Comeback Start
}

// player is all of a snake but its body. The fields named until hold the tick
// of the last step that they affect.
type player struct {
	cause   Cause
	stopped bool
	// spins counts the times that it was turned against its will.
	spins uint8
	crash index
	// stretch counts the cells that it has yet to grow by itself.
	stretch              int16
	apples, stars, score int
	fedAt                int

	heldUntil, waitsUntil                    int
	poisonedUntil, slowedUntil, doubledUntil int

	comeback comeback
}

// Snake returns snake n, counted from 0 and below [Game.Bodies]. A twin has
// its own place, and the score and cause of snake 0.
func (g *Game) Snake(n int) Snake {
	b, p := &g.bodies[:g.bodyCount][n], g.playerOf(n)
	return Snake{
		Head:    g.layout.cell(b.head),
		Tail:    g.layout.cell(b.tail),
		Heading: b.heading,
		Length:  b.length,
		Score:   p.score,
		Apples:  p.apples,
		Stars:   p.stars,
		Cause:   p.cause,
	}
}

// Status returns the status of snake n, counted as for [Game.Snake].
func (g *Game) Status(n int) Status {
	p := g.playerOf(n)
	left := func(until int) int { return max(until-g.tick, 0) }
	s := Status{
		Held: left(p.heldUntil), Waiting: left(p.waitsUntil), Stopped: p.stopped,
		Poisoned: left(p.poisonedUntil), Slowed: left(p.slowedUntil), Doubled: left(p.doubledUntil),
		Crash: g.layout.cell(p.crash), Comeback: p.comeback.start(g.layout),
	}
	if g.has(Hunger) {
		s.Meter, s.FullMeter = left(p.fedAt+g.fullMeter()), g.fullMeter()
	}
	return s
}

// Alive returns how many snakes have not crashed.
func (g *Game) Alive() int { return g.playerCount - g.crashed }

// participants returns the players of the game, crashed ones included.
func (g *Game) participants() []player { return g.players[:g.playerCount] }

func (g *Game) playerOf(body int) *player { return &g.players[g.bodies[body].player%MaxSnakes] }

// heads lists in buffer, in row order, the heads that are in play.
func (g *Game) heads(buffer *[MaxSnakes]index) []index {
	heads := buffer[:0]
	for n := range g.bodyCount {
		if g.playerOf(n).cause == Playing {
			heads = append(heads, g.bodies[n].head)
		}
	}
	if len(heads) > 1 {
		slices.Sort(heads)
	}
	return heads
}

// award gives body n's player the points for something eaten, and reports it.
func (g *Game) award(n, points int, e Event) {
	p := g.playerOf(n)
	if g.tick <= p.doubledUntil {
		points *= 2
	}
	p.score = min(p.score+points, maxScore)
	e.Snake, e.Points = int(g.bodies[n].player), points
	g.emit(e)
}

// kill ends the play of body n's player. A prediction kills nobody.
func (g *Game) kill(n int, cause Cause, at index) {
	if p := g.playerOf(n); p.cause == Playing && !g.predicting {
		p.cause, p.crash = cause, at
		g.crashed++
		g.report(Crashed, n, at, NoItem)
	}
}
