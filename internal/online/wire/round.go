package wire

import (
	"math"
	"time"

	"github.com/snake/snake/engine"
)

const (
	// CountFrom begins the count-in, which ends with a round's first step.
	CountFrom = 3
	// CountStep is how long each of its numbers lasts.
	CountStep = 800 * time.Millisecond
	// MaxTicks ends a round as a draw, and so bounds its History.
	MaxTicks = 50_000
	// MaxHistory does the same for a round whose twists draw many numbers.
	MaxHistory = 3 << 19
	// MaxServerMessage has room for a Round with the longest History.
	MaxServerMessage = 2 << 20
	// Grace is how long a dropped member's place is kept.
	Grace = 15 * time.Second
	// PingEvery is how often a client pings, at the least.
	PingEvery = time.Second
	// Silence is how long either side waits for a message before it hangs up.
	Silence = 5 * time.Second

	maxFood = engine.MaxFood
)

// Round begins a round, or brings a newcomer up to date with one.
type Round struct {
	// ID is never repeated in a room.
	ID int
	// Rules has a map with exactly one start for each snake.
	Rules Rules
	// Snake is the one that the receiver steers, or None.
	Snake   int
	Food    engine.Food
	History History
	Pace    Pace
}

func (*Round) kind() kind { return kindRound }
func (m *Round) fields(c *codec) {
	number(c, &m.ID, maxCount)
	m.Rules.fields(c)
	snake(c, &m.Snake)
	food(c, &m.Food)
	text(c, &m.History, MaxServerMessage)
	m.Pace.fields(c)
}

// Opening returns the round's game before its first step.
func (m *Round) Opening() (*engine.Game, error) { return engine.Follow(m.Rules.Setup(), m.Food) }

// Pace is when the next step is due by the room's clock, and the time from one
// step to the next.
type Pace struct{ Next, Span time.Duration }

func (p *Pace) fields(c *codec) {
	millis(c, &p.Next)
	if millis(c, &p.Span); c.reading && (p.Span == 0 || p.Span > time.Second) {
		c.malformed("the pace is out of range")
	}
}

// Tick confirms the next step of the round.
type Tick struct {
	Step Step
	Pace Pace
	// Check is 0, or the [Checksum] of the game after the step.
	Check uint32
}

func (*Tick) kind() kind { return kindTick }
func (m *Tick) fields(c *codec) {
	m.Step.fields(c)
	m.Pace.fields(c)
	number(c, &m.Check, math.MaxUint32)
}

// Checksum sums up a game's position. It is never 0.
func Checksum(game *engine.Game) uint32 { return max(uint32(game.Hash()), 1) }

// Step is all that a client needs to move its game on.
type Step struct {
	Turns engine.Turns
	Food  engine.Food
	// Quit calls the round off, in place of a move.
	Quit bool
}

func (s *Step) fields(c *codec) {
	// One bit for each snake that turns, above the bit for Quit.
	bits := 0
	if s.Quit {
		bits = 1
	}
	for n, turn := range s.Turns {
		if turn != engine.Straight {
			bits |= 2 << n
		}
	}
	if number(c, &bits, 2<<engine.MaxSnakes-1); c.reading {
		s.Quit = bits&1 != 0
	}
	for n := range s.Turns {
		if bits&(2<<n) != 0 {
			heading(c, &s.Turns[n])
		}
	}
	food(c, &s.Food)
}

// Apply takes the step in a game that follows the server's.
func (s Step) Apply(game *engine.Game) ([]engine.Event, error) {
	if s.Quit {
		game.Quit()
		return nil, nil
	}
	return game.Follow(s.Turns, s.Food)
}

func food(c *codec, f *engine.Food) {
	list(c, (*[]int)(f), maxFood, func(n *int, c *codec) { number(c, n, maxCells-1) })
}

// History is a round's steps so far, at about three bytes each.
type History []byte

// Add appends a step.
func (h *History) Add(s Step) {
	c := codec{data: *h}
	s.fields(&c)
	*h = c.data
}

// Each calls fn for every step, and stops at the first error.
func (h History) Each(fn func(Step) error) error {
	for c := (codec{data: h, reading: true}); len(c.data) > 0; {
		var s Step
		if s.fields(&c); c.err != nil {
			return c.err
		}
		if err := fn(s); err != nil {
			return err
		}
	}
	return nil
}
