package engine

import "iter"

// ItemKind says what an [Item] is.
type ItemKind uint8

// An arrow, a mark, clay, a burrow and a golden star can lie under a snake. No
// other item can.
const (
	// NoItem is the kind of a bare cell.
	NoItem ItemKind = iota
	// AppleItem can be eaten now. It may have a Number, an Exit, Bars or a Drift.
	AppleItem
	// StarItem is timed.
	StarItem
	// BrickItem is a wall.
	BrickItem
	// LockItem is an apple that is as hard as a wall until its key is taken.
	LockItem
	// KeyItem opens the locks with its Number.
	KeyItem
	// CrateItem is pushed by a head, and becomes an apple on a mark.
	CrateItem
	// MarkItem is where a crate is to go.
	MarkItem
	// ToadstoolItem poisons the snake that eats it.
	ToadstoolItem
	// MineItem kills a head that enters it. Once its fuse is lit it is timed.
	MineItem
	// ClayItem lies under a body, and turns to stone as the tail leaves it.
	ClayItem
	// StoneItem is a timed wall.
	StoneItem
	// ArrowItem has a Direction.
	ArrowItem
	// LaterAppleItem is an apple that is as hard as a wall until its Number is next.
	LaterAppleItem
	// ScissorsItem is a timed pickup that halves a snake.
	ScissorsItem
	// SnailItem is a timed pickup that slows the pace.
	SnailItem
	// GemItem is a timed pickup that doubles points.
	GemItem
	// MorselItem is timed, and worth an apple's points in a [Feast].
	MorselItem
	// BurrowItem is a level's way out, while it is closed and no more than floor.
	BurrowItem
	// OpenBurrowItem finishes a level.
	OpenBurrowItem
	// GoldenStarItem earns a star in a level. Only snake 0 can take it.
	GoldenStarItem
)

var itemNames = [...]string{
	"none", "apple", "star", "brick", "lock", "key", "crate", "mark", "toadstool", "mine",
	"clay", "stone", "arrow", "later-apple", "scissors", "snail", "gem", "morsel",
	"burrow", "open-burrow", "golden-star",
}

// String returns the kind's name in lower case.
func (k ItemKind) String() string { return nameOf(itemNames[:], k) }

// ofGoal reports whether nothing may take the place of such an item.
func (k ItemKind) ofGoal() bool { return k >= BurrowItem && k <= GoldenStarItem }

// Item is a thing on the board, other than the map and the snakes.
type Item struct {
	Kind ItemKind
	Cell Cell
	// From is where it lay before the latest step: Cell, unless it has just moved.
	From Cell
	// Exit is where a head that eats it comes out: Cell, unless it is one of a pair.
	Exit Cell
	// Number, from 1, is shared by a pair of apples and by a key and its lock,
	// and gives the turn of an apple in [Order]. It is 0 for all else.
	Number int
	// Direction is the heading that an arrow forces.
	Direction Direction
	// Bars are the sides of the cell through which a head must not enter.
	Bars Sides
	// Drift is what a drifting apple will add to its cell, unless it bounces.
	Drift Cell
	// StepsLeft counts down from Lifetime, and the item goes in the step that
	// would make it 0. Both are 0 for an item that is not timed.
	StepsLeft, Lifetime int
	// Cracked is set for a stone that will soon be gone.
	Cracked bool
}

// Sides is a set of the four sides of a cell.
type Sides uint8

// Has reports whether the side that lies towards d is in the set.
func (s Sides) Has(d Direction) bool { return d.isHeading() && s&sideOf(d) != 0 }

func sideOf(d Direction) Sides { return 1 << (d - Up) }

// Items yields all the items in row order, apples and the star included.
func (g *Game) Items() iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for at := range g.taken.all() {
			if g.kindAt(at) != NoItem && !yield(g.describe(at)) {
				return
			}
		}
	}
}

// Item returns the item on c, if any. c must be on the board.
func (g *Game) Item(c Cell) (Item, bool) {
	at := g.layout.index(c)
	if !g.taken.has(at) || g.kindAt(at) == NoItem {
		return Item{}, false
	}
	return g.describe(at), true
}

func (g *Game) kindAt(at index) ItemKind {
	switch a := g.appleAt(at); {
	case a != nil:
		return a.shownAs()
	case at == g.star.at:
		return StarItem
	case g.twisted:
		return g.items[at].kind
	default:
		return NoItem
	}
}

func (g *Game) describe(at index) Item {
	c := g.layout.cell(at)
	d := Item{Kind: g.kindAt(at), Cell: c, From: c, Exit: c}
	if a := g.appleAt(at); a != nil {
		d.From, d.Exit = g.layout.cell(a.from), g.layout.cell(g.exitOf(a))
		d.Bars, d.Drift = a.bars, Cell{int(a.dx), int(a.dy)}
		if a.paired || a.kind == LockItem || g.has(Order) {
			d.Number = int(a.number)
		}
		return d
	}
	if d.Kind == StarItem {
		d.StepsLeft, d.Lifetime = g.star.left, g.star.lifetime
		return d
	}
	switch it := g.items[at]; {
	case it.kind == KeyItem:
		d.Number = int(it.detail)
	case it.kind == ArrowItem:
		d.Direction = it.arrowHeading()
	case it.due != 0:
		d.StepsLeft, d.Lifetime = int(it.due)-g.tick, int(it.lifetime)
		d.Cracked = it.kind == StoneItem && d.StepsLeft <= crackedSteps
	}
	return d
}
