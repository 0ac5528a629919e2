package rival

import (
	"slices"

	"github.com/snake/snake/engine"
)

// headings is a set of headings, by their place in [engine.Directions].
type headings uint8

const everyHeading headings = 1<<4 - 1

func (h headings) has(i int) bool { return h&(1<<i) != 0 }

// opposite returns the place in [engine.Directions] of the heading opposite to the i-th.
func opposite(i int) int { return (i + 2) % 4 }

// readItems adds what twists and a Feast have put on the board to the view.
func (v *view) readItems(game *engine.Game, head cell) {
	clear(v.shunned)
	v.crates, v.marks = v.crates[:0], v.marks[:0]
	for item := range game.Items() {
		switch at := v.cell(item.Cell); item.Kind {
		case engine.AppleItem:
			v.shunned[at] = fatalHeadings(item)
			if item.Drift != (engine.Cell{}) {
				v.food[slices.Index(v.food, at)] = v.intercept(item, head)
			}
		case engine.ArrowItem:
			v.shunned[at] = fatalHeadings(item)
		case engine.KeyItem, engine.ScissorsItem, engine.SnailItem, engine.GemItem, engine.MorselItem, engine.OpenBurrowItem:
			v.food = append(v.food, at)
		case engine.CrateItem:
			v.crates = append(v.crates, at)
		case engine.MarkItem:
			v.marks = append(v.marks, at)
		case engine.ToadstoolItem:
			v.shunned[at] = everyHeading
		case engine.StoneItem:
			v.opens[at] = int16(item.StepsLeft + 1)
		case engine.BrickItem, engine.LockItem, engine.LaterAppleItem, engine.MineItem, engine.ClayItem:
			v.opens[at] = never
		}
	}
	if len(v.crates) > 0 {
		v.planPushes()
	}
	if game.Bodies() > len(v.snakes) {
		v.reflect()
	}
}

// fatalHeadings returns those that run into a bar, or against an arrow.
func fatalHeadings(item engine.Item) (fatal headings) {
	for i, d := range engine.Directions() {
		if item.Bars.Has(d.Opposite()) || item.Direction == d.Opposite() {
			fatal |= 1 << i
		}
	}
	return fatal
}

// reflect makes each cell as good and as bad as the one that the twin would enter.
func (v *view) reflect() {
	last := cell(len(v.exits) - 1)
	for at := range last/2 + 1 {
		twin := last - at
		v.opens[at] = max(v.opens[at], v.opens[twin])
		v.opens[twin] = v.opens[at]
		here, there := v.shunned[at], v.shunned[twin]
		v.shunned[at], v.shunned[twin] = here|there.reversed(), there|here.reversed()
	}
	for _, at := range v.food {
		v.food = append(v.food, last-at)
	}
}

func (h headings) reversed() headings { return (h<<2 | h>>2) & everyHeading }
