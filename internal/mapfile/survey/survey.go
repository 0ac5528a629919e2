// Package survey finds what would spoil play on a map: starts without room,
// and floor that no snake can reach. It takes every coming wall as built.
package survey

import "github.com/snake/snake/engine"

// Survey answers questions about one map's walls and portals.
type Survey struct {
	m engine.Map
	// solid is the stricter terrain: what works on it also works when edges wrap.
	solid engine.Terrain
}

// New says what is wrong with m's size, walls or portals, if anything. It
// ignores the starts.
func New(m engine.Map) (*Survey, error) {
	solid, err := engine.NewTerrain(m, engine.Solid)
	if err != nil {
		return nil, err
	}
	return &Survey{m, solid}, nil
}

// Unreached lists, in row order, the floor that a snake on home can never
// reach, and the floor that it can reach only across wrapping edges.
func (s *Survey) Unreached(home engine.Cell) (sealed, wrapOnly []engine.Cell) {
	within := s.reach(s.solid, home)
	var across []bool
	for i, reached := range within {
		if reached {
			continue
		}
		cell := s.m.Size.Cell(i)
		if !s.solid.Free(cell) {
			continue
		}
		if across == nil {
			// New has accepted the map, and edges make no difference to that.
			wrapping, _ := engine.NewTerrain(s.m, engine.Wrap)
			across = s.reach(wrapping, home)
		}
		if across[i] {
			wrapOnly = append(wrapOnly, cell)
		} else {
			sealed = append(sealed, cell)
		}
	}
	return sealed, wrapOnly
}

// reach marks, in row order, the floor that is connected to home.
func (s *Survey) reach(terrain engine.Terrain, home engine.Cell) []bool {
	size := s.m.Size
	reached := make([]bool, size.Area())
	if !terrain.Free(home) {
		return reached
	}
	reached[size.Index(home)] = true
	for stack := []engine.Cell{home}; len(stack) > 0; {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, d := range engine.Directions() {
			if to, ok := terrain.Next(from, d); ok && !reached[size.Index(to)] && terrain.Free(to) {
				reached[size.Index(to)] = true
				stack = append(stack, to)
			}
		}
	}
	return reached
}
