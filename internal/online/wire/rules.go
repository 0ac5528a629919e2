package wire

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

const maxCells = engine.MaxSide * engine.MaxSide

// Rules are a room's rules and its map.
type Rules struct {
	Mode   engine.Mode
	Edges  engine.Edges
	Speed  engine.Speed
	Apples int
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
	r := Rules{
		Mode: rules.Mode, Edges: rules.Edges, Speed: rules.Speed, Apples: rules.Apples,
		Name: CleanText(m.Name), Width: m.Size.Width, Height: m.Size.Height,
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
	return engine.Setup{
		Rules: engine.Rules{Mode: r.Mode, Edges: r.Edges, Speed: r.Speed, Apples: r.Apples, Snakes: max(len(r.Starts), 1)},
		Map: engine.Map{
			Name: CleanText(r.Name), Size: size,
			Walls:   convert(r.Walls, cell),
			Tiers:   convert(r.Tiers, func(tier []Cell) []engine.Cell { return convert(tier, cell) }),
			Portals: convert(r.Portals, func(p Portal) engine.Portal { return engine.Portal{A: cell(p.A), B: cell(p.B)} }),
			Starts:  convert(r.Starts, func(s Start) engine.Start { return engine.Start{Head: cell(s.Head), Heading: s.Heading} }),
		},
	}
}

func convert[From, To any](items []From, each func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, each(item))
	}
	return converted
}

func (r *Rules) fields(c *codec) {
	number(c, &r.Mode, engine.Rush)
	number(c, &r.Edges, engine.Wrap)
	number(c, &r.Speed, engine.MaxSpeed)
	number(c, &r.Apples, maxFood)
	flags(c, &r.BuiltIn)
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

func (at *Cell) fields(c *codec) { number(c, at, maxCells-1) }

func cells(all *[]Cell, c *codec) { list(c, all, maxCells, (*Cell).fields) }
