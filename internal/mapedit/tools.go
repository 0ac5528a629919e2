package mapedit

import (
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

// Tool is what a stroke does.
type Tool uint8

const (
	// WallTool builds walls. It passes over starts and portals.
	WallTool Tool = iota
	// EraseTool leaves floor. Erasing one end of a portal removes both.
	EraseTool
	// StartTool places a start that faces the centre, or turns one clockwise.
	// Dragging aims it.
	StartTool
	// PortalTool places a first end and then its partner, or takes a first end
	// back. Dragging moves the end. A mirror places the partner at once.
	PortalTool
)

// The reasons why a tool places nothing.
var (
	ErrTooManyStarts  = fmt.Errorf("a map holds at most %d starts", engine.MaxSnakes)
	ErrTooManyPortals = fmt.Errorf("a map holds at most %d pairs of portals", mapfile.MaxPortals)
)

func (s *sheet) build(c engine.Cell) {
	if kind := s.at(c).Kind; kind == Floor || kind == ComingWall {
		s.set(tile(Wall), c)
	}
}

func (s *sheet) erase(c engine.Cell) {
	switch content := s.at(c); content.Kind {
	case Start:
		s.starts = slices.Delete(s.starts, content.Number, content.Number+1)
	case Portal:
		s.set(tile(Floor), s.portals[content.Number].A, s.portals[content.Number].B)
		s.portals = slices.Delete(s.portals, content.Number, content.Number+1)
	case PendingPortal:
		s.pending = nil
	}
	s.set(tile(Floor), c)
}

// placeStart keeps the number of a start that is already there.
func (s *sheet) placeStart(start engine.Start) error {
	if content := s.at(start.Head); content.Kind == Start {
		s.starts[content.Number] = start
		return nil
	}
	if len(s.starts) == engine.MaxSnakes {
		return ErrTooManyStarts
	}
	s.erase(start.Head)
	s.set(tile(Start), start.Head)
	s.starts = append(s.starts, start)
	return nil
}

func (s *sheet) placePortal(c engine.Cell) error {
	switch kind := s.at(c).Kind; {
	case kind == Portal:
	case kind == PendingPortal:
		s.erase(c)
	case len(s.pending) > 0:
		s.erase(c)
		// The ends go in row order, as they do in a file.
		pair := engine.Portal{A: s.pending[0], B: c}
		if s.size.Index(pair.A) > s.size.Index(pair.B) {
			pair.A, pair.B = pair.B, pair.A
		}
		s.set(tile(Portal), pair.A, pair.B)
		s.portals, s.pending = append(s.portals, pair), nil
	case len(s.portals) == mapfile.MaxPortals:
		return ErrTooManyPortals
	default:
		s.erase(c)
		s.set(tile(PendingPortal), c)
		s.pending = []engine.Cell{c}
	}
	return nil
}
