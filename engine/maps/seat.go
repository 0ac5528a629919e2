package maps

import (
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
)

// NoRoomError says that no part of a map has starts for so many snakes.
type NoRoomError struct{ Snakes int }

func (e *NoRoomError) Error() string {
	if e.Snakes == 1 {
		return "the map has no room for a snake to start"
	}
	return fmt.Sprintf("the map has no room for %d snakes to start", e.Snakes)
}

// Seat returns m with exactly one start for each snake, from 1 to
// [engine.MaxSnakes]. The starts are connected to each other once every tier
// has hardened, [engine.New] accepts them, and no two snakes collide in the
// room that they are given ahead.
//
// The map's own starts are kept if enough of them are that good. Otherwise
// the snakes circle the centre, in opposite pairs where the map allows. If
// Seat finds no room, the error is a [*NoRoomError]. m is left unchanged.
func Seat(m engine.Map, edges engine.Edges, snakes int) (engine.Map, error) {
	if err := validateSnakes(snakes); err != nil {
		return engine.Map{}, err
	}
	f, err := newFloor(m, edges)
	if err != nil {
		return engine.Map{}, err
	}
	seats := f.keep(m.Starts, snakes)
	if seats == nil {
		seats = f.arrange(m.Starts, snakes)
	}
	if seats == nil {
		return engine.Map{}, &NoRoomError{snakes}
	}
	m.Starts = make([]engine.Start, snakes)
	for n, s := range seats {
		m.Starts[n] = s.Start
	}
	return m, nil
}

func validateSnakes(snakes int) error {
	rules := engine.DefaultRules()
	rules.Snakes = snakes
	return rules.Validate()
}

// keep picks the first of the given starts that go together, or returns nil.
func (f *floor) keep(starts []engine.Start, snakes int) []seat {
	for first := range min(len(starts), engine.MaxSnakes) {
		var seats []seat
		for _, start := range starts[first:] {
			s, ok := f.seatAt(start)
			if !ok || slices.ContainsFunc(seats, func(other seat) bool { return other.region != s.region || other.overlaps(&s) }) {
				continue
			}
			if seats = append(seats, s); len(seats) == snakes {
				return seats
			}
		}
	}
	return nil
}

// arrange tries each region, from the fairest formation to the tightest.
func (f *floor) arrange(own []engine.Start, snakes int) []seat {
	for _, r := range f.byPreference(own) {
		if len(r.cells) < snakes*f.seatLength() {
			continue
		}
		for _, formation := range []func(*region, int) []seat{f.circleInPairs, f.circleSingly, f.packColumns, f.packRows} {
			if seats := formation(r, snakes); seats != nil {
				return seats
			}
		}
	}
	return nil
}
