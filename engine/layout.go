package engine

// index is a cell's position in row order. The largest board fits in 16 bits.
type index int16

// nowhere lies beyond a solid edge.
const nowhere index = -1

// feature is what a map puts on a cell. Tier n, from 0, is firstTier+n.
type feature uint8

const (
	plainFloor feature = iota
	portal
	wall
	firstTier
)

// layout is a map compiled for play. It never changes, so copies of a game share it.
type layout struct {
	size     Size
	features []feature
	// exits answers "which cell is next" for each heading: all that the rules
	// know of wrapping and portals.
	exits [][4]index
	// walls[n] holds the cells that are not open while n tiers are walls.
	walls [MaxTiers + 1]bitset
	// floors[n] is where food may appear once n tiers have been announced.
	floors []floor
	tiers  int
	// lasting is where things may be put that stay: floor under every tier.
	lasting         bitset
	wraps, mirrored bool
}

type floor struct {
	cells bitset
	count int
}

func newLayout(m Map, edges Edges) (*layout, error) {
	if err := m.Size.Validate(); err != nil {
		return nil, err
	}
	if len(m.Tiers) > MaxTiers {
		return nil, refuse(ErrMap, "the map has %d tiers of walls; the most is %d", len(m.Tiers), MaxTiers)
	}
	l := &layout{size: m.Size, features: make([]feature, m.Size.Area()), tiers: len(m.Tiers), wraps: edges == Wrap}
	if err := l.place("wall", wall, m.Walls); err != nil {
		return nil, err
	}
	for n, cells := range m.Tiers {
		if err := l.place("coming wall", firstTier+feature(n), cells); err != nil {
			return nil, err
		}
	}
	partners := make(map[Cell]Cell, 2*len(m.Portals))
	for _, p := range m.Portals {
		if err := l.place("portal", portal, []Cell{p.A, p.B}); err != nil {
			return nil, err
		}
		partners[p.A], partners[p.B] = p.B, p.A
	}
	l.link(edges, partners)
	return l, nil
}

func (l *layout) place(what string, f feature, cells []Cell) error {
	for _, c := range cells {
		if !l.size.Contains(c) {
			return refuse(ErrMap, "the %s at %v is outside the %v board", what, c, l.size)
		}
		if l.features[l.index(c)] != plainFloor {
			return refuse(ErrMap, "the %s at %v is on a cell that is already in use", what, c)
		}
		l.features[l.index(c)] = f
	}
	return nil
}

func (l *layout) link(edges Edges, partners map[Cell]Cell) {
	l.exits = make([][4]index, l.size.Area())
	for i := range l.exits {
		for _, d := range Directions() {
			l.exits[i][d-Up] = nowhere
			if l.features[i] != portal {
				l.exits[i][d-Up] = l.follow(l.size.Cell(i), d, edges, partners)
			}
		}
	}
}

// follow walks from c, which is no portal, to the next cell that is none.
// Each hop can be undone, so at worst the walk comes back to c.
func (l *layout) follow(c Cell, d Direction, edges Edges, partners map[Cell]Cell) index {
	for {
		c = c.Moved(d)
		if edges == Wrap {
			c = Cell{(c.X + l.size.Width) % l.size.Width, (c.Y + l.size.Height) % l.size.Height}
		}
		if !l.size.Contains(c) {
			return nowhere
		}
		if l.features[l.index(c)] != portal {
			return l.index(c)
		}
		c = partners[c]
	}
}

func (l *layout) next(from index, d Direction) index { return l.exits[from][d-Up] }

func (l *layout) index(c Cell) index { return index(l.size.Index(c)) }

// cell divides in 32 bits, which is several times as quick as in 64.
func (l *layout) cell(i index) Cell {
	at, width := uint32(i), uint32(l.size.Width)
	return Cell{int(at % width), int(at / width)}
}

// open reports whether a snake can be on i while the first tiers are walls.
func (l *layout) open(i index, tiers int) bool {
	return i != nowhere && (l.features[i] == plainFloor || l.features[i] >= firstTier+feature(tiers))
}

func (l *layout) findWalls() {
	for tiers := range l.walls {
		l.walls[tiers] = newBitset(len(l.features))
		for i := range index(len(l.features)) {
			if !l.open(i, tiers) {
				l.walls[tiers].add(i)
			}
		}
	}
}

// findFloors finds the floor that the starts can reach at each stage of the map.
func (l *layout) findFloors(heads []index, f *flood) {
	for tiers := range l.tiers + 1 {
		reached := floor{cells: newBitset(l.size.Area())}
		for i := range f.spread(l, tiers, nil, heads) {
			reached.cells.add(i)
			reached.count++
		}
		l.floors, l.lasting = append(l.floors, reached), reached.cells
	}
}
