package engine

// EventKind says what an [Event] reports.
type EventKind uint8

const (
	// AteApple has Snake, Cell and Points.
	AteApple EventKind = iota
	// AteStar has Snake, Cell and Points.
	AteStar
	// Crashed has Snake and the Cell that it hit: its own head at a solid edge,
	// in a blast, and when it starves.
	Crashed
	// StarAppeared has Cell.
	StarAppeared
	// StarExpired has Cell.
	StarExpired
	// TierAnnounced means that coming walls are now shown.
	TierAnnounced
	// TierHardened means that coming walls have become fatal.
	TierHardened
	// Took has Snake, Cell and Item: a key, a toadstool, an arrow, a pickup, a
	// golden star, or a morsel with its Points.
	Took
	// Appeared has Cell and Item: a brick, a mine or a pickup.
	Appeared
	// Expired has Cell and Item: a pickup that nobody took.
	Expired
	// Opened has Snake, and the Cell and Item of a lock or a crate that is now an
	// apple, or of a burrow.
	Opened
	// Pushed has Snake, Item, and the Cell that a crate has moved to.
	Pushed
	// Broke has Snake, Cell and Item: a crate that could not move.
	Broke
	// FuseLit has Snake, and the Cell and Item of a mine.
	FuseLit
	// Exploded has the Cell and Item of a mine.
	Exploded
	// Warped has Snake and the Cell where it came out.
	Warped
	// Flipped has Snake and the Cell of its new head.
	Flipped
	// Shrank has Snake and the Cell of its new tail.
	Shrank
	// Stopped has Snake and the Cell where [Zen] has begun to hold it back.
	Stopped
	// CameBack has Snake and the Cell of its head, in a [Feast].
	CameBack
	// Finished has Snake and the Cell of its head, when it has finished a level.
	Finished
)

// Event is something that happened in a step. What a twin does is reported
// for its snake, on the cell where it happened.
type Event struct {
	Kind   EventKind
	Snake  int
	Cell   Cell
	Points int
	Item   ItemKind
}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }

// report tells of something that body n did.
func (g *Game) report(kind EventKind, n int, at index, item ItemKind) {
	g.emit(Event{Kind: kind, Snake: int(g.bodies[n].player), Cell: g.layout.cell(at), Item: item})
}

// pickUp takes the item that body n has moved onto.
func (g *Game) pickUp(n int, m move) {
	g.lift(m.to, m.found)
	g.report(Took, n, m.to, m.found)
}
