package replay

import (
	"encoding/binary"

	"github.com/snake/snake/engine"
)

// encoder writes the body of a file. Each method has its inverse in [decoder].
type encoder struct{ data []byte }

func (e *encoder) replay(r *Replay) {
	version, rules := r.setup.Version(), r.setup.Rules
	e.numbers(version)
	for _, rule := range engine.RuleTable() {
		if rule.Since <= version {
			e.numbers(rule.Get(rules))
		}
	}
	if r.setup.IsLevel() {
		e.numbers(rules.Snakes + hasGoal)
	} else {
		e.numbers(rules.Snakes)
	}
	e.data = binary.BigEndian.AppendUint64(e.data, r.setup.Seed)
	e.board(r.setup.Map)
	if r.setup.IsLevel() {
		e.goal(r.setup)
	}
	e.meta(r.meta)
	e.numbers(r.steps)
	for _, s := range r.standings[:rules.Snakes] {
		e.numbers(int(s.cause), s.score)
	}
	e.data = append(e.data, r.turns...)
}

func (e *encoder) board(m engine.Map) {
	e.text(m.Name)
	e.numbers(m.Size.Width, m.Size.Height)
	e.cells(m.Size, m.Walls)
	e.numbers(len(m.Tiers))
	for _, tier := range m.Tiers {
		e.cells(m.Size, tier)
	}
	e.numbers(len(m.Portals))
	for _, p := range m.Portals {
		e.numbers(m.Size.Index(p.A), m.Size.Index(p.B))
	}
	e.numbers(len(m.Starts))
	for _, s := range m.Starts {
		e.numbers(m.Size.Index(s.Head), int(s.Heading))
	}
}

// cells writes differences, which along a wall take one byte each.
func (e *encoder) cells(size engine.Size, cells []engine.Cell) {
	e.numbers(len(cells))
	previous := 0
	for _, c := range cells {
		e.data = binary.AppendVarint(e.data, int64(size.Index(c)-previous))
		previous = size.Index(c)
	}
}

func (e *encoder) meta(m Meta) {
	e.data = append(e.data, m.ID[:]...)
	e.data = binary.AppendVarint(e.data, m.StartedUnix)
	e.numbers(int(m.Kind))
	if m.Date.IsZero() {
		e.text("")
	} else {
		e.text(m.Date.String())
	}
	e.numbers(len(m.Players))
	for _, name := range m.Players {
		e.text(name)
	}
}

func (e *encoder) numbers(values ...int) {
	for _, v := range values {
		e.data = binary.AppendUvarint(e.data, uint64(v))
	}
}

func (e *encoder) text(s string) {
	e.numbers(len(s))
	e.data = append(e.data, s...)
}
