package paint

import (
	"iter"
	"math"

	"github.com/snake/snake/engine"
)

// food is an item that pops, breathes or moves: whatever a snake can take or push.
type food struct {
	itemState
	// from is where it lay before the step.
	cell, from engine.Cell
	// size is how large it was last drawn.
	size float64
}

func isFood(kind engine.ItemKind) bool {
	switch kind {
	case engine.ToadstoolItem, engine.ScissorsItem, engine.SnailItem, engine.GemItem:
		return true
	default:
		return isGoal(kind)
	}
}

// isGoal reports whether an item is one that a player must find.
func isGoal(kind engine.ItemKind) bool {
	return kind == engine.AppleItem || kind == engine.StarItem || kind == engine.KeyItem || kind == engine.CrateItem || kind == engine.GoldenStarItem
}

// Goals yields the apples, stars, keys, crates and open burrow of the present scene.
func (b *Board) Goals() iter.Seq2[engine.Cell, engine.ItemKind] {
	return func(yield func(engine.Cell, engine.ItemKind) bool) {
		for _, f := range b.foods {
			if isGoal(f.kind) && !yield(f.cell, f.kind) {
				return
			}
		}
		if game := b.scene.Game; game != nil && game.Progress().BurrowOpen {
			yield(*game.Setup().Goal.Burrow, engine.OpenBurrowItem)
		}
	}
}

// ItemIcon draws an item at its plainest, to fill one unit.
func (p *Pen) ItemIcon(kind engine.ItemKind, style Style) {
	p.item(itemState{kind: kind, left: 255}, &style)
}

func (b *Board) readItems() {
	was := b.foods
	b.foods, b.eaten = nil, nil
	for item := range b.scene.Game.Items() {
		s := b.state(item.Cell)
		if !isFood(item.Kind) {
			if s.item = stateOfItem(item); item.Kind == engine.MineItem {
				b.markBlast(item)
			}
			continue
		}
		old, _ := foodOn(was, item.Cell)
		f := food{stateOfItem(item), item.Cell, item.From, old.size}
		if b.scene.Before == nil {
			f.from = f.cell
		}
		if f.from == f.cell { // one that moves is drawn over the cells
			s.food = f.itemState
		}
		b.foods = append(b.foods, f)
	}
	for n := range b.snakes.motions {
		if m := &b.snakes.motions[n]; m.headMoves {
			if item, ok := b.scene.Before.Item(m.snake.Head); ok && isEaten(item.Kind, b.scene.Game) {
				b.eaten = append(b.eaten, food{itemState: stateOfItem(item), cell: item.Cell})
			}
		}
	}
}

// isEaten reports whether a head that has entered an item swallows it. A rival
// passes over the golden star.
func isEaten(kind engine.ItemKind, game *engine.Game) bool {
	if kind == engine.GoldenStarItem {
		return game.Progress().StarTaken
	}
	return isFood(kind) && kind != engine.CrateItem
}

func (b *Board) markBlast(mine engine.Item) {
	blast := armedBlast
	if mine.StepsLeft > 0 {
		blast = litBlast
	} else if !b.scene.Game.Lit(mine.Cell) {
		return
	}
	for i := range 9 {
		if c, ok := b.wrapped(engine.Cell{X: mine.Cell.X + i%3 - 1, Y: mine.Cell.Y + i/3 - 1}); ok {
			b.state(c).blast = max(b.state(c).blast, blast)
		}
	}
}

func foodOn(all []food, cell engine.Cell) (food, bool) {
	for _, f := range all {
		if f.cell == cell {
			return f, true
		}
	}
	return food{}, false
}

// drawMovingFood glides the items that have been pushed, pulled or blown along.
func (b *Board) drawMovingFood() {
	for _, f := range b.foods {
		if f.from != f.cell {
			b.drawFood(f, centreOf(f.cell).plus(b.shortest(centreOf(f.from).minus(centreOf(f.cell))).times(1-b.progress)), usualFoodSize)
		}
	}
}

// shortest returns a way across the board, over its edges if they wrap.
func (b *Board) shortest(way Point) Point {
	if size := b.geometry.Size; b.edges == engine.Wrap {
		return Point{math.Remainder(way.X, float64(size.Width)), math.Remainder(way.Y, float64(size.Height))}
	}
	return way
}
