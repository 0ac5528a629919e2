package mapcheck

import (
	"math"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// Fault is what makes a start unsafe.
type Fault uint8

// Safe is the absence of a fault.
const (
	Safe Fault = iota
	OffFloor
	NoRoomBehind
	NoRoomAhead
	Overlapping
)

// Explain says what is wrong with the start of that number, from 1, on a board
// of that size. It is empty for [Safe].
func (f Fault) Explain(number int, size engine.Size) msg.Text {
	switch f {
	case OffFloor:
		return msg.MapfileStartOffFloor(msg.Number(number))
	case NoRoomBehind:
		return msg.MapfileStartBehind(engine.StartLength-1, msg.Number(number))
	case NoRoomAhead:
		return msg.MapfileStartAhead(engine.RoomAhead(size), msg.Number(number))
	case Overlapping:
		return msg.MapfileStartOverlap(msg.Number(number))
	default:
		return msg.Text{}
	}
}

// Seating gathers starts that are safe together, under both kinds of edge.
type Seating struct {
	checker *Checker
	// taken holds each seated body and the room ahead of it.
	taken []engine.Cell
}

// Seating returns a seating without any starts.
func (c *Checker) Seating() *Seating { return &Seating{checker: c} }

// Add seats start if it is [Safe].
func (s *Seating) Add(start engine.Start) Fault {
	cells, fault := s.try(start)
	if fault == Safe {
		s.taken = append(s.taken, cells...)
	}
	return fault
}

func (s *Seating) try(start engine.Start) ([]engine.Cell, Fault) {
	terrain, room := s.checker.solid, engine.RoomAhead(s.checker.m.Size)
	if !terrain.Free(start.Head) {
		return nil, OffFloor
	}
	cells := append(make([]engine.Cell, 0, engine.StartLength+room), start.Head)
	walk := func(d engine.Direction, moves int) bool {
		at := start.Head
		for range moves {
			var ok bool
			// Portals can lead a straight walk back onto itself.
			if at, ok = terrain.Next(at, d); !ok || !terrain.Free(at) || slices.Contains(cells, at) {
				return false
			}
			cells = append(cells, at)
		}
		return true
	}
	switch {
	case !walk(start.Heading.Opposite(), engine.StartLength-1):
		return nil, NoRoomBehind
	case !walk(start.Heading, room):
		return nil, NoRoomAhead
	case slices.ContainsFunc(cells, func(c engine.Cell) bool { return slices.Contains(s.taken, c) }):
		return nil, Overlapping
	}
	return cells, Safe
}

// AddNearest seats the safe start that is most like wanted, in the same part of
// the map if it can. It reports false if no safe start is left.
func (s *Seating) AddNearest(wanted engine.Start) (engine.Start, bool) {
	// The costs are in moves. A new heading is worse than sliding a body's length.
	const turnCost, elsewhereCost = engine.StartLength, 4 * engine.MaxSide
	var best engine.Start
	least := math.MaxInt
	for i, connected := range s.checker.reach(s.checker.solid, wanted.Head) {
		head := s.checker.m.Size.Cell(i)
		for _, heading := range engine.Directions() {
			cost := Distance(head, wanted.Head)
			if heading != wanted.Heading {
				cost += turnCost
			}
			if !connected {
				cost += elsewhereCost
			}
			if cost >= least {
				continue
			}
			start := engine.Start{Head: head, Heading: heading}
			if _, fault := s.try(start); fault == Safe {
				best, least = start, cost
			}
		}
	}
	return best, least < math.MaxInt && s.Add(best) == Safe
}

// Distance counts the moves between two cells of an open board.
func Distance(a, b engine.Cell) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
