package paint

import "github.com/snake/snake/engine"

type foodKind uint8

const (
	noFood foodKind = iota
	appleKind
	starKind
)

// groundState is all that decides the pixels under the snakes and the food.
type groundState struct {
	floor  floorKind
	ground engine.Ground
	// joined are the sides on which a wall meets another, and wraps those that
	// are wrapping edges.
	joined, wraps sides
	pair          uint8
}

// cellState is all that decides a cell's pixels, away from the ends of a
// snake. A cell is repainted when its state changes.
type cellState struct {
	groundState
	food foodKind
	// starLeft is the share of the star's time that is left, out of 255.
	starLeft     uint8
	snake, ghost link
}

// food is an apple or a star on the board, or one that a head is swallowing.
type food struct {
	cell     engine.Cell
	kind     foodKind
	starLeft uint8
	// size is how large it was last drawn.
	size float64
}

func foodOf(game *engine.Game) (all []food) {
	EachFood(game, func(cell engine.Cell, isStar bool) {
		f := food{cell: cell, kind: appleKind}
		if star, _ := game.Star(); isStar {
			f.kind, f.starLeft = starKind, uint8(255*star.StepsLeft/star.Lifetime)
		}
		all = append(all, f)
	})
	return all
}

// readCells works out the state of every cell of the scene.
func (b *Board) readCells() {
	game, size := b.scene.Game, b.geometry.Size
	dashed := b.geometry.Margin == 0 && game.Rules().Edges == engine.Wrap
	for y := range size.Height {
		for x := range size.Width {
			cell, at := engine.Cell{X: x, Y: y}, y*size.Width+x
			s := &b.states[at]
			*s = cellState{snake: b.snakes.links[at], ghost: b.ghosts.links[at]}
			s.floor, s.ground = floorKindOf(cell), game.Ground(cell)
			if s.ground == engine.WallGround {
				s.joined = wallSides(cell, size, game.Ground)
			}
			if dashed && (x == 0 || y == 0 || x == size.Width-1 || y == size.Height-1) {
				s.wraps = sidesWhere(cell, func(beside engine.Cell) bool { return !size.Contains(beside) })
			}
		}
	}
	for pair, portal := range game.Setup().Map.Portals {
		b.state(portal.A).pair, b.state(portal.B).pair = uint8(pair), uint8(pair)
	}
	b.readFood()
}

func (b *Board) state(cell engine.Cell) *cellState { return &b.states[b.geometry.Size.Index(cell)] }

func (b *Board) readFood() {
	was := b.foods
	b.foods, b.eaten = foodOf(b.scene.Game), nil
	for i := range b.foods {
		f := &b.foods[i]
		s := b.state(f.cell)
		s.food, s.starLeft = f.kind, f.starLeft
		if old, ok := foodOn(was, f.cell); ok {
			f.size = old.size
		}
	}
	if b.scene.Before == nil {
		return
	}
	for _, f := range foodOf(b.scene.Before) {
		if l := b.state(f.cell).snake; l.exists() && l.fromHead == 0 {
			b.eaten = append(b.eaten, f)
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

func (b *Board) isPortal(cell engine.Cell) bool {
	return b.geometry.Size.Contains(cell) && b.state(cell).ground == engine.PortalGround
}
