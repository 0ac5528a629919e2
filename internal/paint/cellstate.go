package paint

import "github.com/snake/snake/engine"

// groundState is all that decides the pixels under the snakes and the food.
type groundState struct {
	floor  floorKind
	ground engine.Ground
	// joined are the sides on which a wall meets another, and wraps those that
	// are wrapping edges.
	joined, wraps sides
	pair          uint8
	// item is one that keeps still.
	item  itemState
	blast blastState
	// dark cells show nothing, and darkSides are those of a lit cell that meet one.
	dark      bool
	darkSides sides
}

// blastState says whether a cell is beside a mine.
type blastState uint8

const (
	noBlast blastState = iota
	armedBlast
	litBlast
)

// cellState is all that decides a cell's pixels, away from the ends of a
// snake. A cell is repainted when its state changes.
type cellState struct {
	groundState
	food         itemState
	snake, ghost link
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
	b.readItems()
	if game.Rules().Twists.Has(engine.Dark) {
		b.readDark()
	}
}

func (b *Board) state(cell engine.Cell) *cellState { return &b.states[b.geometry.Size.Index(cell)] }

// wrapped brings a cell just beyond a wrapping edge back, and reports whether it is on the board.
func (b *Board) wrapped(c engine.Cell) (engine.Cell, bool) {
	size := b.geometry.Size
	if b.scene.Game.Rules().Edges == engine.Wrap {
		c = engine.Cell{X: (c.X + size.Width) % size.Width, Y: (c.Y + size.Height) % size.Height}
	}
	return c, size.Contains(c)
}

// readDark wipes the state of every cell that is not lit, so that nothing can show it.
func (b *Board) readDark() {
	size := b.geometry.Size
	for i := range b.states {
		if s := &b.states[i]; !b.scene.Game.Lit(size.Cell(i)) {
			*s = cellState{groundState: groundState{floor: floorKind{tone: s.floor.tone}, dark: true}}
		}
	}
	for i := range b.states {
		if s := &b.states[i]; !s.dark {
			s.darkSides = sidesWhere(size.Cell(i), func(c engine.Cell) bool {
				beside, ok := b.wrapped(c)
				return ok && b.state(beside).dark
			})
		}
	}
}

func (b *Board) isPortal(cell engine.Cell) bool {
	return b.geometry.Size.Contains(cell) && b.state(cell).ground == engine.PortalGround
}
