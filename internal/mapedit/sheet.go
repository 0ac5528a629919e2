package mapedit

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

// Kind is a kind of thing on a cell.
type Kind uint8

const (
	// Floor is an empty cell.
	Floor Kind = iota
	// Wall is there from the first step.
	Wall
	// ComingWall arrives during play, with its tier.
	ComingWall
	// Start is where a snake's head begins.
	Start
	// Portal is one end of a pair.
	Portal
	// PendingPortal is a first end that waits for its partner.
	PendingPortal
)

// Content is what is on a cell.
type Content struct {
	Kind Kind
	// Number is that of the tier, start or pair of portals, from 0.
	Number int
	// Heading is a start's.
	Heading engine.Direction
}

// tile is a cell's [Kind], with the tier added if it is a coming wall. Being a
// byte keeps the history small.
type tile uint8

const tierShift = 4

func (t tile) kind() Kind { return Kind(t & (1<<tierShift - 1)) }
func (t tile) tier() int  { return int(t >> tierShift) }

// sheet is one state of a draft.
type sheet struct {
	name    string
	size    engine.Size
	tiles   []tile
	starts  []engine.Start
	portals []engine.Portal
	// pending holds at most one cell.
	pending []engine.Cell
}

func newSheet(u mapfile.Unfinished) sheet {
	m := u.Map
	s := sheet{m.Name, m.Size, make([]tile, m.Size.Area()), m.Starts, m.Portals, u.LooseEnds}
	s.set(tile(Wall), m.Walls...)
	for tier, cells := range m.Tiers {
		s.set(tile(ComingWall)|tile(tier)<<tierShift, cells...)
	}
	for _, start := range m.Starts {
		s.set(tile(Start), start.Head)
	}
	for _, portal := range m.Portals {
		s.set(tile(Portal), portal.A, portal.B)
	}
	s.set(tile(PendingPortal), u.LooseEnds...)
	return s
}

func blankSheet(name string, size engine.Size) sheet {
	m := engine.OpenMap(size)
	m.Name = name
	return newSheet(mapfile.Unfinished{Map: m})
}

// unfinished shares nothing with s.
func (s *sheet) unfinished() mapfile.Unfinished {
	m := engine.Map{Name: s.name, Size: s.size}
	m.Starts, m.Portals = append(m.Starts, s.starts...), append(m.Portals, s.portals...)
	for i, t := range s.tiles {
		switch t.kind() {
		case Wall:
			m.Walls = append(m.Walls, s.size.Cell(i))
		case ComingWall:
			for len(m.Tiers) <= t.tier() {
				m.Tiers = append(m.Tiers, nil)
			}
			m.Tiers[t.tier()] = append(m.Tiers[t.tier()], s.size.Cell(i))
		}
	}
	return mapfile.Unfinished{Map: m, LooseEnds: slices.Clone(s.pending)}
}

func (s *sheet) clone() sheet {
	return sheet{s.name, s.size, slices.Clone(s.tiles), slices.Clone(s.starts), slices.Clone(s.portals), slices.Clone(s.pending)}
}

// equal need not compare the pending end, which the tiles show.
func (s *sheet) equal(other *sheet) bool {
	return s.name == other.name && s.size == other.size && slices.Equal(s.tiles, other.tiles) &&
		slices.Equal(s.starts, other.starts) && slices.Equal(s.portals, other.portals)
}

func (s *sheet) set(t tile, cells ...engine.Cell) {
	for _, c := range cells {
		s.tiles[s.size.Index(c)] = t
	}
}

func (s *sheet) at(c engine.Cell) Content {
	if !s.size.Contains(c) {
		return Content{}
	}
	t := s.tiles[s.size.Index(c)]
	content := Content{Kind: t.kind(), Number: t.tier()}
	switch content.Kind {
	case Start:
		content.Number = slices.IndexFunc(s.starts, func(start engine.Start) bool { return start.Head == c })
		content.Heading = s.starts[content.Number].Heading
	case Portal:
		content.Number = slices.IndexFunc(s.portals, func(p engine.Portal) bool { return p.A == c || p.B == c })
	case PendingPortal:
		content.Number = len(s.portals)
	}
	return content
}

func (s *sheet) resize(size engine.Size) {
	tiles := make([]tile, size.Area())
	for i := range s.tiles {
		if c := s.size.Cell(i); !size.Contains(c) {
			s.erase(c)
		}
	}
	for i, t := range s.tiles {
		if c := s.size.Cell(i); size.Contains(c) {
			tiles[size.Index(c)] = t
		}
	}
	s.size, s.tiles = size, tiles
}
