package engine

// Game is a game in progress. Make one with [New].
type Game struct {
	state
	// segments links each body from tail to head through the cells it lies on,
	// so that a move touches the two ends alone and a copy has one size.
	segments []Segment
	// taken holds the cells with a snake or food on them.
	taken bitset

	flood  flood
	events []Event
	// source is set during a step that is led or followed.
	source *foodSource
}

// state is the part of a game that an assignment copies.
type state struct {
	setup  *Setup
	layout *layout
	rng    rng

	tick, turns   int
	elapsedMillis int64
	over          bool
	snakes        [MaxSnakes]snake

	apples     [maxApples]index // in row order
	appleCount int
	star       star
	eaten      int // apples, by all snakes
	lastMeal   int // the tick of the latest apple or star eaten

	announced, hardened int // tiers
	announcedAt         [MaxTiers]int
}

// New lays out a game, or says what is wrong with its setup.
func New(setup Setup) (*Game, error) {
	if err := setup.Rules.Validate(); err != nil {
		return nil, err
	}
	l, err := newLayout(setup.Map, setup.Rules.Edges)
	if err != nil {
		return nil, err
	}
	if starts := len(setup.Map.Starts); starts < setup.Rules.Snakes {
		return nil, refuse(ErrStart, "the map has starts for %d snakes, not %d", starts, setup.Rules.Snakes)
	}
	g := emptyGame(l.size)
	g.state = state{setup: &setup, layout: l, rng: newRNG(setup.Seed), star: noStar}
	if err := g.placeSnakes(setup.Map.Starts[:setup.Rules.Snakes]); err != nil {
		return nil, err
	}
	var heads [MaxSnakes]index
	l.findFloors(g.heads(&heads), &g.flood)
	g.topUpApples()
	return g, nil
}

// maxEvents bounds a step: one for each snake, and a few for stars and tiers.
const maxEvents = MaxSnakes + 4

func emptyGame(size Size) *Game {
	return &Game{
		segments: make([]Segment, size.Area()),
		taken:    newBitset(size.Area()),
		flood:    newFlood(size),
		events:   make([]Event, 0, maxEvents),
	}
}

// Clone returns an independent copy, with the same food to come.
func (g *Game) Clone() *Game {
	clone := new(Game)
	clone.CopyFrom(g)
	return clone
}

// CopyFrom makes g a copy of source. It allocates only if the two boards
// differ in area. g may be the zero Game.
func (g *Game) CopyFrom(source *Game) {
	if len(g.segments) != len(source.segments) {
		*g = *emptyGame(source.Size())
	}
	g.state = source.state
	copy(g.segments, source.segments)
	copy(g.taken, source.taken)
}

// Setup returns what the game began from.
func (g *Game) Setup() Setup { return *g.setup }

// Rules returns the rules of the game's setup.
func (g *Game) Rules() Rules { return g.setup.Rules }

// Size returns the size of the board.
func (g *Game) Size() Size { return g.layout.size }

// Tick returns the number of steps taken, a fatal one included.
func (g *Game) Tick() int { return g.tick }

// ElapsedMillis returns the time played: the sum of the steps' durations.
func (g *Game) ElapsedMillis() int64 { return g.elapsedMillis }
