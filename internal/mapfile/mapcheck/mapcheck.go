// Package mapcheck finds what would spoil play on a map: starts without room,
// and floor that no snake can reach. It takes every coming wall as built.
package mapcheck

import "github.com/snake/snake/engine"

// Checker answers questions about one map's walls and portals.
type Checker struct {
	m engine.Map
	// solid is the stricter terrain: what works on it also works when edges wrap.
	solid engine.Terrain
}

// New says what is wrong with m's size, walls or portals, if anything. It
// ignores the starts.
func New(m engine.Map) (*Checker, error) {
	solid, err := engine.NewTerrain(m, engine.Solid)
	if err != nil {
		return nil, err
	}
	return &Checker{m, solid}, nil
}

// Unreached lists, in row order, the floor that a snake at from can never
// reach, and the floor that it can reach only across wrapping edges.
func (c *Checker) Unreached(from engine.Cell) (sealed, wrapOnly []engine.Cell) {
	within := c.reach(c.solid, from)
	var across []bool
	for i, reached := range within {
		if reached {
			continue
		}
		cell := c.m.Size.Cell(i)
		if !c.solid.Free(cell) {
			continue
		}
		if across == nil {
			// New has accepted the map, and edges make no difference to that.
			wrapping, _ := engine.NewTerrain(c.m, engine.Wrap)
			across = c.reach(wrapping, from)
		}
		if across[i] {
			wrapOnly = append(wrapOnly, cell)
		} else {
			sealed = append(sealed, cell)
		}
	}
	return sealed, wrapOnly
}

// reach marks, in row order, the floor that is connected to from.
func (c *Checker) reach(terrain engine.Terrain, from engine.Cell) []bool {
	size := c.m.Size
	reached := make([]bool, size.Area())
	if !terrain.Free(from) {
		return reached
	}
	reached[size.Index(from)] = true
	for stack := []engine.Cell{from}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, d := range engine.Directions() {
			if to, ok := terrain.Next(at, d); ok && !reached[size.Index(to)] && terrain.Free(to) {
				reached[size.Index(to)] = true
				stack = append(stack, to)
			}
		}
	}
	return reached
}
