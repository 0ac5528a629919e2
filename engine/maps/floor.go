package maps

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
)

// floor is what is left of a map once every tier has hardened.
type floor struct {
	terrain  engine.Terrain
	size     engine.Size
	regions  []*region
	regionOf []*region // by cell; nil for walls and portals
}

// region is a connected part of the floor.
type region struct{ cells []engine.Cell }

func newFloor(m engine.Map, edges engine.Edges) (*floor, error) {
	terrain, err := engine.NewTerrain(m, edges)
	if err != nil {
		return nil, err
	}
	f := &floor{terrain: terrain, size: m.Size, regionOf: make([]*region, m.Size.Area())}
	for i := range f.regionOf {
		if c := m.Size.Cell(i); f.regionOf[i] == nil && terrain.Free(c) {
			f.explore(c)
		}
	}
	for i, r := range f.regionOf {
		if r != nil {
			r.cells = append(r.cells, m.Size.Cell(i))
		}
	}
	return f, nil
}

func (f *floor) explore(from engine.Cell) {
	r := new(region)
	f.regions = append(f.regions, r)
	f.regionOf[f.size.Index(from)] = r
	for queue := []engine.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Directions() {
			if next, ok := f.move(queue[0], d); ok && f.regionOf[f.size.Index(next)] == nil {
				f.regionOf[f.size.Index(next)] = r
				queue = append(queue, next)
			}
		}
	}
}

// move reports false unless the move ends on the floor.
func (f *floor) move(from engine.Cell, d engine.Direction) (engine.Cell, bool) {
	to, ok := f.terrain.Next(from, d)
	return to, ok && f.terrain.Free(to)
}

// byPreference puts first the region where the map's author meant play to be,
// and then the others from the largest down.
func (f *floor) byPreference(own []engine.Start) []*region {
	regions := slices.Clone(f.regions)
	slices.SortStableFunc(regions, func(a, b *region) int { return cmp.Compare(len(b.cells), len(a.cells)) })
	if len(own) > 0 && f.terrain.Free(own[0].Head) {
		home := f.regionOf[f.size.Index(own[0].Head)]
		at := slices.Index(regions, home)
		regions = slices.Insert(slices.Delete(regions, at, at+1), 0, home)
	}
	return regions
}

// maxSeatLength is a body and the most room that is demanded ahead of it.
const maxSeatLength = engine.StartLength + 3

// seat is a start with the cells that it needs.
type seat struct {
	engine.Start
	region *region
	// path runs from the tail, through the head, to the end of the room ahead.
	path   [maxSeatLength]engine.Cell
	length int
}

func (f *floor) seatLength() int { return engine.StartLength + engine.RoomAhead(f.size) }

// seatAt reports false for a start that a lone snake could not take.
func (f *floor) seatAt(start engine.Start) (seat, bool) {
	at, ok := start.Head, f.terrain.Free(start.Head)
	for n := 1; ok && n < engine.StartLength; n++ {
		at, ok = f.move(at, start.Heading.Opposite())
	}
	s := seat{Start: start}
	for ; ok && !slices.Contains(s.cells(), at); at, ok = f.move(at, start.Heading) {
		s.path[s.length] = at
		if s.length++; s.length == f.seatLength() {
			s.region = f.regionOf[f.size.Index(at)]
			return s, true
		}
	}
	return seat{}, false
}

func (s *seat) cells() []engine.Cell { return s.path[:s.length] }

// overlaps reports whether the seats share any cell.
func (s *seat) overlaps(other *seat) bool {
	return slices.ContainsFunc(s.cells(), func(c engine.Cell) bool { return slices.Contains(other.cells(), c) })
}
