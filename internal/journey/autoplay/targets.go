package autoplay

import "github.com/snake/snake/engine"

// Tolls are added to a route's cost for entering a cell.
const (
	hazardToll   = 40 // a toadstool, a crate pushed the wrong way, or the burrow too soon
	nearMineToll = 8
	arrowToll    = 4
	rivalToll    = 12 // a cell that another head may be about to take
	lostRaceToll = 16 // a target that the rival is nearer to
	// driftSteps is how far ahead a drifting apple is foreseen.
	driftSteps = 48
)

const everyHeading = 0b1111

// targets says where the player wants to go, and what it would rather go round.
type targets struct {
	*board
	cells []cellPlan
	// tracks holds the cell of each drifting apple before each step to come.
	tracks [][driftSteps]int
	// others are the heads of a rival or a twin.
	others []engine.Cell
	// whims is a lasting toll for a target on each cell, which varies the order of play.
	whims         []int
	crates, marks []int
}

type cellPlan struct {
	// wanted holds a bit for each heading with which entering the cell is the aim.
	wanted uint8
	// forced is the heading of an arrow.
	forced engine.Direction
	toll   int
	// pushes counts, from 1 at a mark, the pushes that a crate here would need.
	pushes int
}

func newTargets(b *board) *targets {
	return &targets{board: b, cells: make([]cellPlan, len(b.cells)), whims: make([]int, len(b.cells))}
}

// read looks the board over. With starOnly, food is no target.
func (t *targets) read(game *engine.Game, starOnly bool) {
	clear(t.cells)
	t.tracks, t.others, t.crates, t.marks = t.tracks[:0], t.others[:0], t.crates[:0], t.marks[:0]
	for n := range game.Bodies() {
		if n != player {
			t.others = append(t.others, game.Snake(n).Head)
		}
	}
	for item := range game.Items() {
		t.readItem(game, item, starOnly)
	}
	t.planPushes(game, starOnly)
}

func (t *targets) readItem(game *engine.Game, item engine.Item, starOnly bool) {
	at := t.size.Index(item.Cell)
	switch item.Kind {
	case engine.AppleItem, engine.KeyItem:
		if !starOnly {
			t.wantFood(game, item)
		}
	case engine.GoldenStarItem:
		if starOnly {
			t.want(game, at)
		}
	case engine.OpenBurrowItem:
		if starOnly {
			t.cells[at].toll += hazardToll
		} else {
			t.want(game, at)
		}
	case engine.ToadstoolItem:
		t.cells[at].toll += hazardToll
	case engine.MineItem:
		t.surround(item.Cell, nearMineToll)
	case engine.ArrowItem:
		t.cells[at].forced = item.Direction
		t.cells[at].toll += arrowToll
	case engine.CrateItem:
		t.crates = append(t.crates, at)
	case engine.MarkItem:
		t.marks = append(t.marks, at)
	}
}

func (t *targets) wantFood(game *engine.Game, food engine.Item) {
	at, head := t.size.Index(food.Cell), game.Snake(player).Head
	switch {
	case game.Progress().BurrowOpen:
	case food.Drift != engine.Cell{} && !game.Rules().Twists.Has(engine.Magnet):
		t.tracks = append(t.tracks, t.track(game, food))
	default:
		t.want(game, at)
		if game.Rules().Snakes > 1 && distance(t.others[0], food.Cell) < distance(head, food.Cell) {
			t.cells[at].toll += lostRaceToll
		}
	}
}

// want makes a cell a target, and the one from which a twin would enter it too.
func (t *targets) want(game *engine.Game, at int) {
	t.cells[at].wanted = everyHeading
	t.cells[at].toll += t.whims[at]
	if game.Rules().Twists.Has(engine.Mirror) {
		t.cells[len(t.cells)-1-at].wanted = everyHeading
	}
}

func (t *targets) surround(centre engine.Cell, toll int) {
	for y := centre.Y - 1; y <= centre.Y+1; y++ {
		for x := centre.X - 1; x <= centre.X+1; x++ {
			if c := (engine.Cell{X: x, Y: y}); t.size.Contains(c) {
				t.cells[t.size.Index(c)].toll += toll
			}
		}
	}
}

// track foresees a drifting apple as a person would: off walls, but not off snakes.
func (t *targets) track(game *engine.Game, apple engine.Item) (track [driftSteps]int) {
	at, drift := apple.Cell, apple.Drift
	for steps := range track {
		// An apple moves at the end of every second step.
		if track[steps] = t.size.Index(at); steps == 0 || (game.Tick()+steps)%2 != 0 {
			continue
		}
		for _, way := range [...]engine.Cell{drift, {X: -drift.X, Y: drift.Y}, {X: drift.X, Y: -drift.Y}, {X: -drift.X, Y: -drift.Y}} {
			to := engine.Cell{X: at.X + way.X, Y: at.Y + way.Y}
			if game.Rules().Edges == engine.Wrap {
				to = engine.Cell{X: (to.X + t.size.Width) % t.size.Width, Y: (to.Y + t.size.Height) % t.size.Height}
			}
			if t.size.Contains(to) && game.Ground(to) == engine.FloorGround {
				at, drift = to, way
				break
			}
		}
	}
	return track
}

// planPushes wants each push that brings a crate nearer to a mark. A crate that
// no push helps is pushed any way, until it breaks and comes back elsewhere.
func (t *targets) planPushes(game *engine.Game, starOnly bool) {
	t.countPushes()
	for _, at := range t.crates {
		crate := &t.cells[at]
		crate.toll += hazardToll
		for h, to := range t.exits[at] {
			helps := crate.pushes == 0 || to != nowhere && t.cells[to].pushes == crate.pushes-1
			if helps && !starOnly && !game.Progress().BurrowOpen {
				crate.wanted |= 1 << h
			}
		}
	}
}

// countPushes works backwards from the marks.
func (t *targets) countPushes() {
	for _, mark := range t.marks {
		t.cells[mark].pushes = 1
	}
	for n := 0; n < len(t.marks); n++ {
		for h, from := range t.exits[t.marks[n]] {
			if from != nowhere && t.cells[from].pushes == 0 && t.exits[from][h] != nowhere {
				t.cells[from].pushes = t.cells[t.marks[n]].pushes + 1
				t.marks = append(t.marks, from)
			}
		}
	}
}

// reached reports whether a route that enters a cell in this step is at its end.
func (t *targets) reached(at, heading, steps int) bool {
	for n := range t.tracks {
		if steps < driftSteps && t.tracks[n][steps] == at {
			return true
		}
	}
	return t.cells[at].wanted&(1<<heading) != 0
}

// toll returns the extra cost of entering a cell in this step.
func (t *targets) toll(at, heading, steps int) int {
	c := &t.cells[at]
	toll := c.toll
	if c.wanted&(1<<heading) != 0 && c.wanted != everyHeading {
		toll = 2 * stepCost * c.pushes // finish the crate that is nearly there
	}
	const foreseenSteps = 3
	for _, head := range t.others {
		if steps <= foreseenSteps && distance(head, t.board.cells[at]) <= steps {
			toll += rivalToll
		}
	}
	return toll
}

func distance(a, b engine.Cell) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
