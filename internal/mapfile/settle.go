package mapfile

import (
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile/survey"
)

func (r *reader) addStart(m mark, heading engine.Direction) error {
	if len(r.m.Starts) == engine.MaxSnakes {
		return m.at.errorf("there are more than %d starts", engine.MaxSnakes)
	}
	r.m.Starts = append(r.m.Starts, engine.Start{Head: m.cell, Heading: heading})
	return nil
}

// settle makes the map playable, and warns of floor that will go unused. It
// changes nothing but the starts.
func (r *reader) settle() error {
	s, err := survey.New(r.m)
	if err != nil {
		return err
	}
	if len(r.m.Starts) == 0 {
		if r.m, err = maps.Seat(r.m, engine.Solid, 1); err != nil {
			return err
		}
		r.warn("The map has no start, so one was put at %s.", describe(r.m.Starts[0]))
	}
	if r.mendStarts(s.Seating()); len(r.m.Starts) == 0 {
		return fmt.Errorf("%w: it needs %d free cells in a line", &maps.NoRoomError{Snakes: 1}, engine.StartLength+engine.RoomAhead(r.m.Size))
	}
	sealed, wrapOnly := s.Unreached(r.m.Starts[0].Head)
	if len(sealed) > 0 {
		r.warn("Floor is sealed off, and gets no food: %s.", summarise(sealed))
	}
	if len(wrapOnly) > 0 {
		r.warn("Floor is in reach only when edges wrap: %s.", summarise(wrapOnly))
	}
	return nil
}

// mendStarts seats the safe starts first, so that none is displaced by one that moves.
func (r *reader) mendStarts(seating *survey.Seating) {
	faults := make([]survey.Fault, len(r.m.Starts))
	for n, start := range r.m.Starts {
		faults[n] = seating.Add(start)
	}
	var mended []engine.Start
	for n, start := range r.m.Starts {
		if faults[n] == survey.Safe {
			mended = append(mended, start)
			continue
		}
		problem := fmt.Sprintf("The start at %v %s", start.Head, faults[n].Explain(r.m.Size))
		if moved, ok := seating.AddNearest(start); ok {
			mended = append(mended, moved)
			r.warn("%s, so it is now at %s.", problem, describe(moved))
		} else {
			r.warn("%s and fits nowhere else, so it was left out.", problem)
		}
	}
	r.m.Starts = mended
}

func describe(start engine.Start) string {
	return fmt.Sprintf("%v, heading %v", start.Head, start.Heading)
}

func summarise(cells []engine.Cell) string {
	if len(cells) == 1 {
		return fmt.Sprintf("the cell at %v", cells[0])
	}
	return fmt.Sprintf("%d cells, the first at %v", len(cells), cells[0])
}
