package engine

// Terrain is a map's geometry without a game on it, for laying out and
// checking maps. The map's starts play no part, and may be missing.
type Terrain struct{ layout *layout }

// NewTerrain compiles a map, or says what is wrong with its walls or portals.
func NewTerrain(m Map, edges Edges) (Terrain, error) {
	l, err := newLayout(m, edges)
	return Terrain{l}, err
}

// Free reports whether c is floor for good: on the board, and neither a
// portal nor a wall of any tier.
func (t Terrain) Free(c Cell) bool {
	return t.layout.size.Contains(c) && t.layout.open(t.layout.index(c), MaxTiers)
}

// Next is [Game.Next] for a game on this terrain.
func (t Terrain) Next(c Cell, d Direction) (Cell, bool) {
	if !d.isHeading() {
		return Cell{}, false
	}
	next := t.layout.next(t.layout.index(c), d)
	if next == nowhere {
		return Cell{}, false
	}
	return t.layout.cell(next), true
}
