package mapedit

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/mapfile/mapcheck"
	"github.com/snake/snake/internal/msg"
)

// Tool is what a stroke does.
type Tool uint8

const (
	// WallTool builds walls. It passes over starts, portals and a level's things.
	WallTool Tool = iota
	// EraseTool leaves floor. Erasing one end of a portal removes both.
	EraseTool
	// StartTool adds a start that faces the centre, or turns one clockwise.
	// Dragging aims it.
	StartTool
	// PortalTool places a first end and then its partner, or takes a first end
	// back. Dragging moves the end. A mirror places the partner at once.
	PortalTool
	// MoveStartTool is [StartTool], but brings the nearest start instead of
	// adding one. Mirrors do not repeat it.
	MoveStartTool
	// AppleTool places one of a level's apples, or takes one away. Dragging moves it.
	AppleTool
	// StarTool is [AppleTool] for the one golden star. Mirrors do not repeat it.
	StarTool
	// BurrowTool is [StarTool] for the burrow.
	BurrowTool
)

// HasShapes reports whether a [Shape] applies to the tool.
func (t Tool) HasShapes() bool { return t == WallTool || t == EraseTool }

// The reasons why a tool places nothing.
var (
	ErrTooManyStarts  error = &limitError{engine.MaxSnakes, msg.EditorTooManyStarts}
	ErrTooManyPortals error = &limitError{mapfile.MaxPortals, msg.EditorTooManyPortals}
	ErrTooManyApples  error = &limitError{engine.MaxPlacedApples, msg.GoalTooManyApples}
)

type limitError struct {
	limit   int
	message func(limit int) msg.Text
}

func (e *limitError) Explain() msg.Text { return e.message(e.limit) }

func (e *limitError) Error() string { return e.Explain().String() }

func (s *snapshot) build(c engine.Cell) {
	if kind := s.at(c).Kind; kind == Floor || kind == ComingWall {
		s.set(packedCell(Wall), c)
	}
}

func (s *snapshot) erase(c engine.Cell) {
	switch content := s.at(c); content.Kind {
	case Start:
		s.starts = slices.Delete(s.starts, content.Number, content.Number+1)
	case Portal:
		s.set(packedCell(Floor), s.portals[content.Number].A, s.portals[content.Number].B)
		s.portals = slices.Delete(s.portals, content.Number, content.Number+1)
	case Apple:
		s.apples = slices.Delete(s.apples, content.Number, content.Number+1)
	case PendingPortal:
		s.pending = nil
	}
	s.set(packedCell(Floor), c)
}

// placeStart keeps the number of a start that is already there.
func (s *snapshot) placeStart(start engine.Start) error {
	if content := s.at(start.Head); content.Kind == Start {
		s.starts[content.Number] = start
		return nil
	}
	if len(s.starts) == engine.MaxSnakes {
		return ErrTooManyStarts
	}
	s.erase(start.Head)
	s.set(packedCell(Start), start.Head)
	s.starts = append(s.starts, start)
	return nil
}

// moveStart puts start in the place of the nearest one, which keeps its number.
func (s *snapshot) moveStart(start engine.Start) error {
	if len(s.starts) == 0 || s.at(start.Head).Kind == Start {
		return s.placeStart(start)
	}
	nearest := slices.MinFunc(s.starts, func(a, b engine.Start) int {
		return mapcheck.Distance(a.Head, start.Head) - mapcheck.Distance(b.Head, start.Head)
	})
	s.erase(start.Head)
	s.set(packedCell(Floor), nearest.Head)
	s.set(packedCell(Start), start.Head)
	s.starts[slices.Index(s.starts, nearest)] = start
	return nil
}

func (s *snapshot) placePortal(c engine.Cell) error {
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
		s.set(packedCell(Portal), pair.A, pair.B)
		s.portals, s.pending = append(s.portals, pair), nil
	case len(s.portals) == mapfile.MaxPortals:
		return ErrTooManyPortals
	default:
		s.erase(c)
		s.set(packedCell(PendingPortal), c)
		s.pending = []engine.Cell{c}
	}
	return nil
}
