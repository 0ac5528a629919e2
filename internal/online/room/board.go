package room

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/online/wire"
)

const minSnakes = 2

// board is a choice of rules that is known to be playable. It never changes.
type board struct {
	chosen  engine.Setup
	builtIn bool
	// roomiest has a start for every seat.
	roomiest     engine.Map
	announcement []byte
}

func newBoard(rules wire.Rules) (*board, error) {
	b := &board{chosen: rules.Setup(), builtIn: rules.BuiltIn}
	err := b.chosen.Rules.Validate()
	if err != nil {
		return nil, err
	}
	for seats := engine.MaxSnakes; seats >= minSnakes; seats-- {
		if b.roomiest, err = b.seat(seats); err == nil {
			shown := wire.NewRules(b.chosen.Rules, b.roomiest)
			shown.BuiltIn = b.builtIn
			b.announcement = wire.Encode(&wire.Board{Rules: shown, Seats: seats})
			return b, nil
		}
	}
	return nil, err
}

func (b *board) seats() int { return len(b.roomiest.Starts) }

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
		// The search for starts can miss, but some of a larger set always do.
		m = b.roomiest
		m.Starts = m.Starts[:snakes]
	}
	rules := b.chosen.Rules
	rules.Snakes = snakes
	return engine.Setup{Rules: rules, Map: m}
}
