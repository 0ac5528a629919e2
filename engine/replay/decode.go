package replay

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
)

func (d *decoder) replay() (*Replay, error) {
	version := d.number("rules version", math.MaxInt32)
	if version > engine.NewestRulesVersion {
		return nil, fmt.Errorf("%w: its rules are version %d, and this version plays up to %d", ErrNewer, version, engine.NewestRulesVersion)
	}
	if version == 0 {
		d.fail("rules version")
	}
	r := new(Replay)
	r.setup = d.setup(version)
	// A game has one encoding, so it is written again with the version that was read.
	if version != r.setup.Version() {
		d.fail("rules version")
	}
	r.meta = d.meta(r.setup)
	steps := d.unsigned("number of steps")
	if steps > engine.MaxSteps {
		return nil, fmt.Errorf("%w: it has more than %d steps", ErrTooLarge, engine.MaxSteps)
	}
	r.steps = int(steps)
	lastCause := engine.Limit
	if version > engine.RulesVersion {
		lastCause = slices.Max(engine.Causes())
	}
	for n := range r.setup.Rules.Snakes {
		r.standings[n] = standing{engine.Cause(d.number("ending", int(lastCause))), d.number("score", math.MaxInt32)}
	}
	if d.err != nil {
		return nil, d.err
	}
	if _, err := r.start(); err != nil {
		return nil, err
	}
	if err := checkTurns(d.rest, r.setup.Rules.Snakes, r.steps); err != nil {
		return nil, err
	}
	r.turns = slices.Clone(d.rest)
	return r, nil
}

func (d *decoder) setup(version int) (setup engine.Setup) {
	for _, rule := range engine.RuleTable() {
		if rule.Since <= version {
			rule.Set(&setup.Rules, d.number("rule for "+rule.Name, rule.Max))
		}
	}
	snakes := d.number("number of snakes", engine.MaxSnakes+hasGoal)
	if setup.Rules.Snakes = snakes % hasGoal; setup.Rules.Snakes > engine.MaxSnakes {
		d.fail("number of snakes")
		return engine.Setup{}
	}
	setup.Seed = binary.BigEndian.Uint64(d.bytes("seed", 8))
	if setup.Map = d.board(); snakes >= hasGoal {
		d.goal(&setup)
	}
	return setup
}

func (d *decoder) board() engine.Map {
	name := d.text("map's name")
	size := engine.Size{Width: d.number("width", math.MaxInt32), Height: d.number("height", math.MaxInt32)}
	switch err := size.Validate(); {
	case max(size.Width, size.Height) > engine.MaxSide:
		d.stop(fmt.Errorf("%w: %w", ErrTooLarge, err))
	case err != nil:
		d.stop(damaged(err))
	}
	if d.err != nil {
		return engine.Map{}
	}
	cells := func() []engine.Cell { return d.cells(size) }
	cell := func() engine.Cell { return size.Cell(d.number("map", size.Area()-1)) }
	portal := func() engine.Portal { return engine.Portal{A: cell(), B: cell()} }
	start := func() engine.Start {
		return engine.Start{Head: cell(), Heading: engine.Direction(d.number("heading", int(engine.Left)))}
	}
	return engine.Map{
		Name:    name,
		Size:    size,
		Walls:   cells(),
		Tiers:   list(d, "number of tiers", engine.MaxTiers, cells),
		Portals: list(d, "number of portals", size.Area()/2, portal),
		Starts:  list(d, "number of starts", size.Area(), start),
	}
}

func (d *decoder) cells(size engine.Size) []engine.Cell {
	var at int64
	return list(d, "number of walls", size.Area(), func() engine.Cell {
		if at += d.signed("map"); at < 0 || at >= int64(size.Area()) {
			d.fail("map")
		}
		return size.Cell(int(at))
	})
}

func (d *decoder) meta(setup engine.Setup) Meta {
	return Meta{
		ID:          [16]byte(d.bytes("ID", 16)),
		StartedUnix: d.signed("starting time"),
		Kind:        Kind(d.number("kind", int(lastKind(setup)))),
		Date:        d.date(),
		Players:     list(d, "number of players", setup.Rules.Snakes, func() string { return d.text("player's name") }),
	}
}

func (d *decoder) date() daily.Date {
	text := d.text("date")
	if text == "" {
		return daily.Date{}
	}
	date, err := daily.ParseDate(text)
	if err != nil {
		d.fail("date")
	}
	return date
}
