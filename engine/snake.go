package engine

import "iter"

// Snake describes one snake at one moment.
type Snake struct {
	Head, Tail Cell
	// Heading is that of its latest move, or of the move that killed it.
	Heading Direction
	Length  int
	Score   int
	// Apples and Stars count what it has eaten.
	Apples, Stars int
	// Cause says why its game has ended, or is [Playing].
	Cause Cause
}

// Alive reports whether the snake has not crashed.
func (s Snake) Alive() bool { return !s.Cause.isCrash() }

type snake struct {
	head, tail    index
	heading       Direction
	cause         Cause
	removed       bool
	apples, stars int
}

func (s *snake) length() int { return StartLength + s.apples }

// Snake returns snake n, counted from 0 and below [Rules].Snakes.
func (g *Game) Snake(n int) Snake {
	s := &g.participants()[n]
	return Snake{
		Head:    g.layout.cell(s.head),
		Tail:    g.layout.cell(s.tail),
		Heading: s.heading,
		Length:  s.length(),
		Score:   s.apples*g.setup.Rules.Mode.applePoints() + s.stars*starPoints,
		Apples:  s.apples,
		Stars:   s.stars,
		Cause:   s.cause,
	}
}

// Body yields the cells of snake n from head to tail. A snake that crashed
// has none, unless its crash ended the game.
func (g *Game) Body(n int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		s := &g.participants()[n]
		if s.removed {
			return
		}
		at := s.head
		for yield(g.layout.cell(at)) && at != s.tail {
			at = g.layout.next(at, g.segments[at].In.Opposite())
		}
	}
}

// Alive returns how many snakes have not crashed.
func (g *Game) Alive() int {
	alive := 0
	for n := range g.participants() {
		if !g.snakes[n].cause.isCrash() {
			alive++
		}
	}
	return alive
}

// participants returns the snakes of the game, crashed ones included.
func (g *Game) participants() []snake { return g.snakes[:g.setup.Rules.Snakes] }

// heads lists, in buffer, the heads of the snakes still in play.
func (g *Game) heads(buffer *[MaxSnakes]index) []index {
	heads := buffer[:0]
	for n := range g.participants() {
		if s := &g.snakes[n]; s.cause == Playing {
			heads = append(heads, s.head)
		}
	}
	return heads
}

func (g *Game) advanceHead(n int, to index) {
	s := &g.snakes[n]
	g.segments[s.head].Out = s.heading
	s.head = to
	g.occupy(to, n, s.heading)
}

func (g *Game) advanceTail(s *snake) {
	left := s.tail
	s.tail = g.layout.next(left, g.segments[left].Out)
	g.vacate(left)
}

func (g *Game) removeBody(s *snake) {
	for s.tail != s.head {
		g.advanceTail(s)
	}
	g.vacate(s.head)
	s.removed = true
}
