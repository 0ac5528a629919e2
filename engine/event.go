package engine

// EventKind says what an [Event] reports.
type EventKind uint8

const (
	// AteApple has Snake, Cell and Points.
	AteApple EventKind = iota
	// AteStar has Snake, Cell and Points.
	AteStar
	// Crashed has Snake and the Cell that it hit: its own head at a solid edge.
	Crashed
	// StarAppeared has Cell.
	StarAppeared
	// StarExpired has Cell.
	StarExpired
	// TierAnnounced means that coming walls are now shown.
	TierAnnounced
	// TierHardened means that coming walls have become fatal.
	TierHardened
)

// Event is something that happened in a step.
type Event struct {
	Kind   EventKind
	Snake  int
	Cell   Cell
	Points int
}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }
