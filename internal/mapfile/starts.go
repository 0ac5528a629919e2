package mapfile

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile/mapcheck"
	"github.com/snake/snake/internal/msg"
)

// roomBehind is how many cells a body needs behind its head.
const roomBehind = engine.StartLength - 1

func (r *reader) addStart(m mark, heading engine.Direction) error {
	if len(r.m.Starts) == engine.MaxSnakes {
		return m.at.refuse(msg.MapfileTooManyStarts(engine.MaxSnakes))
	}
	r.m.Starts = append(r.m.Starts, engine.Start{Head: m.cell, Heading: heading})
	return nil
}

// makePlayable gives the map safe starts, and warns of floor that they cannot
// reach. It changes nothing else.
func (r *reader) makePlayable() error {
	checker, err := mapcheck.New(r.m)
	if err != nil {
		return err
	}
	if len(r.m.Starts) == 0 {
		if r.m, err = maps.Seat(r.m, engine.Solid, 1); err != nil {
			return err
		}
		r.warn(msg.MapfileStartAdded(startText(r.m.Starts[0])))
	}
	if r.moveUnsafeStarts(checker.Seating()); len(r.m.Starts) == 0 {
		return &refusal{&maps.NoRoomError{Snakes: 1}, msg.MapfileNoRoom(engine.StartLength + engine.RoomAhead(r.m.Size))}
	}
	sealed, wrapOnly := checker.Unreached(r.m.Starts[0].Head)
	if len(sealed) > 0 {
		r.warn(msg.MapfileSealed(len(sealed), shown(sealed[0])))
	}
	if wraps := r.m.Level != nil && r.m.Level.Rules.Edges == engine.Wrap; len(wrapOnly) > 0 && !wraps {
		r.warn(msg.MapfileWrapOnly(len(wrapOnly), shown(wrapOnly[0])))
	}
	return nil
}

// moveUnsafeStarts seats the safe starts first, so that none is displaced by one that moves.
func (r *reader) moveUnsafeStarts(seating *mapcheck.Seating) {
	faults := make([]mapcheck.Fault, len(r.m.Starts))
	for n, start := range r.m.Starts {
		faults[n] = seating.Add(start)
	}
	var safe []engine.Start
	for n, start := range r.m.Starts {
		if faults[n] == mapcheck.Safe {
			safe = append(safe, start)
		} else if moved, ok := seating.AddNearest(start); ok {
			safe = append(safe, moved)
			r.warn(r.movedText(faults[n], shown(start.Head), startText(moved)))
		} else {
			r.warn(r.droppedText(faults[n], shown(start.Head)))
		}
	}
	r.m.Starts = safe
}

func (r *reader) movedText(fault mapcheck.Fault, cell, to msg.Text) msg.Text {
	switch fault {
	case mapcheck.OffFloor:
		return msg.MapfileOffFloorMoved(cell, to)
	case mapcheck.NoRoomBehind:
		return msg.MapfileBehindMoved(roomBehind, cell, to)
	case mapcheck.NoRoomAhead:
		return msg.MapfileAheadMoved(engine.RoomAhead(r.m.Size), cell, to)
	default:
		return msg.MapfileOverlapMoved(cell, to)
	}
}

func (r *reader) droppedText(fault mapcheck.Fault, cell msg.Text) msg.Text {
	switch fault {
	case mapcheck.OffFloor:
		return msg.MapfileOffFloorDropped(cell)
	case mapcheck.NoRoomBehind:
		return msg.MapfileBehindDropped(roomBehind, cell)
	case mapcheck.NoRoomAhead:
		return msg.MapfileAheadDropped(engine.RoomAhead(r.m.Size), cell)
	default:
		return msg.MapfileOverlapDropped(cell)
	}
}

func startText(start engine.Start) msg.Text {
	switch cell := shown(start.Head); start.Heading {
	case engine.Up:
		return msg.MapfileHeadingUp(cell)
	case engine.Right:
		return msg.MapfileHeadingRight(cell)
	case engine.Down:
		return msg.MapfileHeadingDown(cell)
	default:
		return msg.MapfileHeadingLeft(cell)
	}
}
