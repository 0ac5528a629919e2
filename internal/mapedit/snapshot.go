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
	// Apple is one that a level places.
	Apple
	// Star is a level's golden star.
	Star
	// Burrow is a level's way out.
	Burrow
)

// Content is what is on a cell.
type Content struct {
	Kind Kind
	// Number is that of the tier, start, apple or pair of portals, from 0.
	Number int
	// Heading is a start's.
	Heading engine.Direction
}

// packedCell is a cell's [Kind], with the tier added if it is a coming wall. Being a
// byte keeps the history small.
type packedCell uint8

const tierShift = 4

func (t packedCell) kind() Kind { return Kind(t & (1<<tierShift - 1)) }
func (t packedCell) tier() int  { return int(t >> tierShift) }

// snapshot is one state of a draft.
type snapshot struct {
	name    string
	size    engine.Size
	cells   []packedCell
	starts  []engine.Start
	portals []engine.Portal
	// pending holds at most one cell.
	pending []engine.Cell
	// settings and apples are a level's.
	settings Settings
	apples   []engine.Cell
}

func newSnapshot(u mapfile.Unfinished) snapshot {
	m := u.Map
	s := snapshot{name: m.Name, size: m.Size, cells: make([]packedCell, m.Size.Area()), starts: m.Starts, portals: m.Portals, pending: u.LooseEnds}
	s.set(packedCell(Wall), m.Walls...)
	for tier, cells := range m.Tiers {
		s.set(packedCell(ComingWall)|packedCell(tier)<<tierShift, cells...)
	}
	for _, start := range m.Starts {
		s.set(packedCell(Start), start.Head)
	}
	for _, portal := range m.Portals {
		s.set(packedCell(Portal), portal.A, portal.B)
	}
	s.set(packedCell(PendingPortal), u.LooseEnds...)
	if m.Level != nil {
		s.setLevel(m.Level)
	}
	return s
}

// blank returns s with nothing on a board of the given size but a start.
func (s *snapshot) blank(size engine.Size) snapshot {
	blank := newSnapshot(mapfile.Unfinished{Map: engine.OpenMap(size)})
	blank.name, blank.settings = s.name, s.settings
	return blank
}

// unfinished shares nothing with s.
func (s *snapshot) unfinished() mapfile.Unfinished {
	m := engine.Map{Name: s.name, Size: s.size, Level: s.level()}
	m.Starts, m.Portals = append(m.Starts, s.starts...), append(m.Portals, s.portals...)
	for i, t := range s.cells {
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

func (s *snapshot) clone() snapshot {
	c := *s
	c.cells, c.starts, c.portals = slices.Clone(s.cells), slices.Clone(s.starts), slices.Clone(s.portals)
	c.pending, c.apples = slices.Clone(s.pending), slices.Clone(s.apples)
	return c
}

// equal need not compare the pending end, which the cells show.
func (s *snapshot) equal(other *snapshot) bool {
	return s.name == other.name && s.size == other.size && slices.Equal(s.cells, other.cells) &&
		slices.Equal(s.starts, other.starts) && slices.Equal(s.portals, other.portals) &&
		s.settings == other.settings && slices.Equal(s.apples, other.apples)
}

func (s *snapshot) set(t packedCell, places ...engine.Cell) {
	for _, c := range places {
		s.cells[s.size.Index(c)] = t
	}
}

func (s *snapshot) at(c engine.Cell) Content {
	if !s.size.Contains(c) {
		return Content{}
	}
	t := s.cells[s.size.Index(c)]
	content := Content{Kind: t.kind(), Number: t.tier()}
	switch content.Kind {
	case Start:
		content.Number = slices.IndexFunc(s.starts, func(start engine.Start) bool { return start.Head == c })
		content.Heading = s.starts[content.Number].Heading
	case Portal:
		content.Number = slices.IndexFunc(s.portals, func(p engine.Portal) bool { return p.A == c || p.B == c })
	case Apple:
		content.Number = slices.Index(s.apples, c)
	case PendingPortal:
		content.Number = len(s.portals)
	}
	return content
}

func (s *snapshot) resize(size engine.Size) {
	cells := make([]packedCell, size.Area())
	for i := range s.cells {
		if c := s.size.Cell(i); !size.Contains(c) {
			s.erase(c)
		}
	}
	for i, t := range s.cells {
		if c := s.size.Cell(i); size.Contains(c) {
			cells[size.Index(c)] = t
		}
	}
	s.size, s.cells = size, cells
}
