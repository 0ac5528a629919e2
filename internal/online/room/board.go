package room

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/online/wire"
)

const (
	minSnakes = 2
	// An address may send largeMapsPerMinute maps of its own that have over largeMapArea cells.
	largeMapArea       = 40 * 40
	largeMapsPerMinute = 20
)

// board is a choice of rules that is known to be playable. It never changes.
type board struct {
	chosen  engine.Setup
	builtIn bool
	// rulesVersion is the lowest that can play it.
	rulesVersion int
	// fullMap has a start for every seat.
	fullMap engine.Map
	encoded frame
}

func newBoard(rules wire.Rules) (*board, error) {
	b := &board{chosen: rules.Setup(), builtIn: rules.BuiltIn, rulesVersion: rules.Needs()}
	b.chosen.Rules.Snakes = minSnakes // Some twists are for one snake only.
	err := b.chosen.Rules.Validate()
	if err != nil {
		return nil, err
	}
	// Nearly every map seats everybody, and a search that fails is slow, so the
	// most is tried first and the rest by halves.
	for least, most, seats := minSnakes, engine.MaxSnakes, engine.MaxSnakes; least <= most; seats = (least + most) / 2 {
		var m engine.Map
		if m, err = b.seat(seats); err == nil {
			b.fullMap, least = m, seats+1
		} else {
			most = seats - 1
		}
	}
	if b.seats() == 0 {
		return nil, err
	}
	shown := wire.NewRules(b.chosen.Rules, b.fullMap)
	shown.BuiltIn = b.builtIn
	b.encoded = frameOf(&wire.Board{Rules: shown, Seats: b.seats()})
	return b, nil
}

// isLargeCustomMap reports whether finding starts under these rules could take long.
func isLargeCustomMap(rules wire.Rules) bool {
	return !rules.BuiltIn && rules.Width*rules.Height > largeMapArea
}

func (b *board) seats() int { return len(b.fullMap.Starts) }

func (b *board) seat(snakes int) (engine.Map, error) {
	m := b.chosen.Map
	if !b.builtIn {
		return maps.Seat(m, b.chosen.Rules.Edges, snakes)
	}
	name, err := maps.ParseName(m.Name)
	if err != nil {
		return engine.Map{}, err
	}
	return maps.Generate(name, m.Size, snakes)
}

// setup lays the board out for so many snakes, at most one for each seat.
func (b *board) setup(snakes int) engine.Setup {
	m, err := b.seat(snakes)
	if err != nil {
		// The search for starts can fail, but any of the full set will serve.
		m = b.fullMap
		m.Starts = m.Starts[:snakes]
	}
	rules := b.chosen.Rules
	rules.Snakes = snakes
	return engine.Setup{Rules: rules, Map: m}
}
