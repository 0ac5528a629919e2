package maps

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"

	"github.com/snake/snake/engine"
)

// ID says which map a solo game was played on: a built-in one by its name,
// and any other by 16 hexadecimal digits that sum up its content.
type ID string

const idBytes = 8

// Identify returns a built-in map's name if m bears that name and has exactly
// the content that [Generate] gives it for one snake. Any other map's ID
// depends on its size, walls, tiers, portals and first start, but not on its
// name or on the order in which cells are listed.
func Identify(m engine.Map) ID {
	id := digest(m)
	if builtIn, err := Generate(Name(m.Name), m.Size, 1); err == nil && digest(builtIn) == id {
		return ID(m.Name)
	}
	return id
}

// BuiltIn returns the built-in map that id names, if it names one.
func (id ID) BuiltIn() (Name, bool) {
	if !slices.Contains(Names(), Name(id)) {
		return "", false
	}
	return Name(id), true
}

func digest(m engine.Map) ID {
	var data []byte
	put := func(values ...int) {
		for _, v := range values {
			data = binary.AppendVarint(data, int64(v))
		}
	}
	put(m.Size.Width, m.Size.Height, len(m.Tiers), len(m.Portals))
	for _, cells := range append([][]engine.Cell{m.Walls}, m.Tiers...) {
		put(len(cells))
		for _, c := range slices.SortedFunc(slices.Values(cells), compareCells) {
			put(c.X, c.Y)
		}
	}
	for _, p := range sortedPortals(m.Portals) {
		put(p.A.X, p.A.Y, p.B.X, p.B.Y)
	}
	if len(m.Starts) > 0 {
		put(m.Starts[0].Head.X, m.Starts[0].Head.Y, int(m.Starts[0].Heading))
	}
	sum := sha256.Sum256(data)
	return ID(hex.EncodeToString(sum[:idBytes]))
}

func sortedPortals(portals []engine.Portal) []engine.Portal {
	sorted := slices.Clone(portals)
	for n, p := range sorted {
		if compareCells(p.A, p.B) > 0 {
			sorted[n] = engine.Portal{A: p.B, B: p.A}
		}
	}
	slices.SortFunc(sorted, func(p, q engine.Portal) int { return compareCells(p.A, q.A) })
	return sorted
}

func compareCells(a, b engine.Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
