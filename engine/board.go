package engine

// Ground is what a cell is made of at present.
type Ground uint8

const (
	// FloorGround can be crossed.
	FloorGround Ground = iota
	// WallGround is fatal.
	WallGround
	// ComingGround can be crossed, but is about to become a wall.
	ComingGround
	// PortalGround is one end of a [Portal].
	PortalGround
)

// Ground returns what c, which must be on the board, is made of.
func (g *Game) Ground(c Cell) Ground {
	i := g.layout.index(c)
	switch {
	case g.layout.features[i] == portal:
		return PortalGround
	case !g.layout.open(i, g.hardened):
		return WallGround
	case !g.layout.open(i, g.announced):
		return ComingGround
	default:
		return FloorGround
	}
}

// Next returns the cell that a move from c reaches, across wrapping edges and
// through portals. It reports false beyond a solid edge, from a portal, and
// for [Straight]. c must be on the board.
func (g *Game) Next(c Cell, d Direction) (Cell, bool) { return Terrain{g.layout}.Next(c, d) }
