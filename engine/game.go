package engine

import "cmp"

// Game is a game in progress. Make one with [New].
type Game struct {
	state
	// segments links each body from tail to head through the cells it lies on,
	// so that a move touches the two ends alone and a copy has one size.
	segments []segment
	// taken holds the cells with a snake, food or an item on them.
	taken bitset
	layer

	// The rest is scratch space, which a copy does not need.
	moves  plan
	flood  flood
	events []Event
	// source is set during a step that is led or followed.
	source     *foodSource
	predicting bool
}

// state is the part of a game that an assignment copies.
type state struct {
	setup  *Setup
	layout *layout
	stages *stages
	rng    rng
	// twisted is false for a game that has no hooks, and so no layer.
	twisted bool

	tick, turns   int
	elapsedMillis int64
	splitMillis   [SplitFull]int64
	over          bool

	players [MaxSnakes]player
	// bodies has each player's, and then a twin if there is one.
	bodies                 [MaxSnakes]body
	playerCount, bodyCount int
	crashed                int // players
	// cutOffs counts by the snake in the way, and then by its victim.
	cutOffs [MaxSnakes][MaxSnakes]uint8

	apples     [MaxPlacedApples]apple // in row order
	appleCount int
	portions   int // like appleCount, but a pair is one
	star       star
	// eaten counts the apples of all snakes, and eatenBefore leaves out this step.
	eaten, eatenBefore int
	lastMeal           int // the tick of the latest apple or star eaten

	announced, hardened int // tiers
	announcedAt         [MaxTiers]int

	effort     int // what is left to spend on searching; see effortPerStep
	itemCounts [len(itemNames)]int16
	slowUntil  int
	pickup     index
	toadstools [maxApples]index
	arrows     arrowRing
}

// New lays out a game, or says what is wrong with its setup.
func New(setup Setup) (*Game, error) { return newWithSource(setup, nil) }

func newWithSource(setup Setup, source *foodSource) (*Game, error) {
	if err := cmp.Or(setup.Rules.Validate(), setup.validateGoal()); err != nil {
		return nil, err
	}
	g, err := emptyGame(&setup)
	if err != nil {
		return nil, err
	}
	if starts := len(setup.Map.Starts); starts < setup.Rules.Snakes {
		return nil, refuse(ErrStart, "the map has starts for %d snakes, not %d", starts, setup.Rules.Snakes)
	}
	starts := setup.Map.Starts[:setup.Rules.Snakes]
	for _, arrange := range g.stages.arrange {
		if starts, err = arrange(g, starts); err != nil {
			return nil, err
		}
	}
	if err := g.placeSnakes(starts); err != nil {
		return nil, err
	}
	g.begin()
	g.source = source
	if g.stages.furnish != nil {
		if err := g.stages.furnish(g); err != nil {
			return nil, err
		}
	}
	g.withSource(source, g.restock)
	return g, nil
}

// emptyGame returns a board with nothing on it.
func emptyGame(setup *Setup) (*Game, error) {
	l, err := newLayout(setup.Map, setup.Rules.Edges)
	if err != nil {
		return nil, err
	}
	l.findWalls()
	g := &Game{state: state{
		setup: setup, layout: l, stages: stagesOf(setup), rng: newRNG(setup.Seed),
		twisted:     setup.Rules.Twists != 0 || setup.Rules.Match != LastAlive || setup.IsLevel(),
		playerCount: setup.Rules.Snakes, star: noStar, effort: maxEffort,
	}}
	g.allocate()
	return g, nil
}

func (g *Game) begin() {
	var heads [MaxSnakes]index
	g.layout.findFloors(g.heads(&heads), &g.flood)
	g.run(g.stages.begin)
}

// A step has an event for each snake and a few for stars and tiers, or with
// twists several times as many.
const maxEvents, maxTwistedEvents = MaxSnakes + 4, 64

// allocate makes the slices that the state calls for, unless they fit already.
func (g *Game) allocate() {
	size := g.layout.size
	if len(g.segments) != size.Area() {
		g.segments, g.taken, g.flood = make([]segment, size.Area()), newBitset(size.Area()), newFlood(size)
		g.events, g.layer = make([]Event, 0, maxEvents), layer{}
	}
	if g.twisted && g.items == nil {
		g.events, g.layer = make([]Event, 0, maxTwistedEvents), newLayer(size)
	}
	if g.setup.Rules.Twists.Has(Warp) && g.jumps == nil {
		g.jumps = make([][2]index, size.Area())
	}
}

// Clone returns an independent copy, with the same food to come.
func (g *Game) Clone() *Game {
	clone := new(Game)
	clone.CopyFrom(g)
	return clone
}

// CopyFrom makes g a copy of source. It allocates only if the two games
// differ in area or in twists. g may be the zero Game.
func (g *Game) CopyFrom(source *Game) {
	g.state = source.state
	g.allocate()
	copy(g.segments, source.segments)
	copy(g.taken, source.taken)
	if g.twisted {
		g.copyLayer(&source.layer)
	}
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

func (g *Game) has(t Twist) bool { return g.setup.Rules.Twists.Has(t) }
