package wire

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

const maxCells = engine.MaxSide * engine.MaxSide

// Rules are a room's rules and its map.
type Rules struct {
	// Rules leaves Snakes at 0: there is a snake for each start.
	engine.Rules
	// BuiltIn means that Name and the size are all that a server needs.
	BuiltIn       bool
	Name          string
	Width, Height int
	Walls         []Cell
	Tiers         [][]Cell
	Portals       []Portal
	Starts        []Start
}

// Cell is a place on the board, counted in row order.
type Cell uint16

// Portal is a pair of cells.
type Portal struct{ A, B Cell }

// Start is where a snake begins.
type Start struct {
	Head    Cell
	Heading engine.Direction
}

// DefaultRules returns those of a room whose maker chose none.
func DefaultRules() Rules {
	rules := NewRules(engine.DefaultRules(), engine.Map{Name: string(maps.Open), Size: engine.Size{Width: 30, Height: 30}})
	rules.Apples, rules.BuiltIn = 3, true
	return rules
}

// NewRules converts valid rules, and a map that [engine.NewTerrain] accepts.
// It leaves out starts that are spare or off the board.
func NewRules(rules engine.Rules, m engine.Map) Rules {
	cell := func(c engine.Cell) Cell { return Cell(m.Size.Index(c)) }
	rules.Snakes = 0
	r := Rules{
		Rules: rules,
		Name:  CleanText(m.Name), Width: m.Size.Width, Height: m.Size.Height,
		Walls:   convert(m.Walls, cell),
		Tiers:   convert(m.Tiers, func(tier []engine.Cell) []Cell { return convert(tier, cell) }),
		Portals: convert(m.Portals, func(p engine.Portal) Portal { return Portal{cell(p.A), cell(p.B)} }),
	}
	for _, s := range m.Starts {
		if m.Size.Contains(s.Head) && s.Heading.Turns(engine.Straight) && len(r.Starts) < engine.MaxSnakes {
			r.Starts = append(r.Starts, Start{cell(s.Head), s.Heading})
		}
	}
	return r
}

// Setup converts back, with a snake for each start and no seed. The result is
// yet to be validated.
func (r Rules) Setup() engine.Setup {
	size := engine.Size{Width: max(r.Width, 1), Height: r.Height}
	cell := func(c Cell) engine.Cell { return size.Cell(int(c)) }
	r.Snakes = max(len(r.Starts), 1)
	return engine.Setup{
		Rules: r.Rules,
		Map: engine.Map{
			Name: CleanText(r.Name), Size: size,
			Walls:   convert(r.Walls, cell),
			Tiers:   convert(r.Tiers, func(tier []Cell) []engine.Cell { return convert(tier, cell) }),
			Portals: convert(r.Portals, func(p Portal) engine.Portal { return engine.Portal{A: cell(p.A), B: cell(p.B)} }),
			Starts:  convert(r.Starts, func(s Start) engine.Start { return engine.Start{Head: cell(s.Head), Heading: s.Heading} }),
		},
	}
}

// Needs returns the lowest version of the rules that can play r.
func (r Rules) Needs() int { return r.Setup().Version() }

func convert[From, To any](items []From, each func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, each(item))
	}
	return converted
}

func (r *Rules) fields(c *codec) {
	r.rulesSince(c, engine.RulesVersion)
	// Rules of the first version are written without a number for it.
	version := r.Version()
	later := version > engine.RulesVersion
	if flags(c, &r.BuiltIn, &later); later {
		number(c, &version, engine.NewestRulesVersion)
		for since := engine.RulesVersion + 1; since <= version; since++ {
			r.rulesSince(c, since)
		}
	}
	if version != r.Version() || later && version == engine.RulesVersion {
		c.malformed("the rules are not of their version")
	}
	text(c, &r.Name, maxTextBytes)
	number(c, &r.Width, engine.MaxSide)
	number(c, &r.Height, engine.MaxSide)
	cells(&r.Walls, c)
	list(c, &r.Tiers, engine.MaxTiers, cells)
	list(c, &r.Portals, maxCells/2, func(p *Portal, c *codec) {
		p.A.fields(c)
		p.B.fields(c)
	})
	list(c, &r.Starts, engine.MaxSnakes, func(s *Start, c *codec) {
		s.Head.fields(c)
		heading(c, &s.Heading)
	})
}

// rulesSince carries the rules that a version added.
func (r *Rules) rulesSince(c *codec, version int) {
	for _, rule := range engine.RuleTable() {
		if rule.Since != version {
			continue
		}
		value := rule.Get(r.Rules)
		if number(c, &value, rule.Max); c.reading {
			rule.Set(&r.Rules, value)
		}
	}
}

func (at *Cell) fields(c *codec) { number(c, at, maxCells-1) }

func cells(all *[]Cell, c *codec) { list(c, all, maxCells, (*Cell).fields) }
