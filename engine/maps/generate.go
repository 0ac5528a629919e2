package maps

import (
	"fmt"

	"github.com/snake/snake/engine"
)

// alwaysFitsSide is the side from which every map fits, with any number of snakes.
const alwaysFitsSide = 12

// design is the recipe of a built-in map.
type design struct {
	minSide int
	draw    func(*canvas)
}

var designs = map[Name]design{
	Open:        {engine.MinSide, func(*canvas) {}},
	Progressive: {alwaysFitsSide, drawProgressive},
	Cage:        {10, drawCage},
	Crossfire:   {10, drawCrossfire},
	Pillars:     {8, drawPillars},
	Tunnels:     {8, drawTunnels},
	Whirlpool:   {alwaysFitsSide, drawWhirlpool},
	Labyrinth:   {alwaysFitsSide, drawLabyrinth},
	Grid:        {alwaysFitsSide, drawGrid},
	Fortress:    {alwaysFitsSide, drawFortress},
}

// TooSmallError says that a board cannot hold a built-in map and its snakes.
type TooSmallError struct {
	Name Name
	Size engine.Size
	// Smallest is the nearest size that fits. Neither side is less than in Size.
	Smallest engine.Size
}

func (e *TooSmallError) Error() string {
	return fmt.Sprintf("a %v board is too small for the %s map: the nearest size that fits is %v", e.Size, e.Name, e.Smallest)
}

// Generate draws a built-in map with starts for the given number of snakes.
// The map is sound under both kinds of edge: nothing is sealed off, and there
// is no dead end. Boards of 12x12 and more always fit; a smaller one may give
// a [*TooSmallError].
func Generate(name Name, size engine.Size, snakes int) (engine.Map, error) {
	d, known := designs[name]
	if !known {
		return engine.Map{}, unknownName(string(name))
	}
	if err := size.Validate(); err != nil {
		return engine.Map{}, err
	}
	if err := validateSnakes(snakes); err != nil {
		return engine.Map{}, err
	}
	m, fits := d.build(size, snakes)
	if !fits {
		return engine.Map{}, &TooSmallError{Name: name, Size: size, Smallest: d.nearestFit(size, snakes)}
	}
	m.Name = string(name)
	return m, nil
}

func (d design) build(size engine.Size, snakes int) (engine.Map, bool) {
	if min(size.Width, size.Height) < d.minSide {
		return engine.Map{}, false
	}
	c := newCanvas(size)
	d.draw(c)
	m := c.toMap()
	if len(m.Walls) == 0 {
		m.Starts = engine.OpenMap(size).Starts
	}
	// A start that is good between solid edges is good between wrapping ones.
	m, err := Seat(m, engine.Solid, snakes)
	return m, err == nil
}

// nearestFit adds as few rows and columns as it can.
func (d design) nearestFit(size engine.Size, snakes int) engine.Size {
	best := engine.Size{Width: max(size.Width, alwaysFitsSide), Height: max(size.Height, alwaysFitsSide)}
	limit := best
	for width := size.Width; width <= limit.Width; width++ {
		for height := size.Height; height <= limit.Height; height++ {
			try := engine.Size{Width: width, Height: height}
			if !nearer(try, best) {
				break
			}
			if _, fits := d.build(try, snakes); fits {
				best = try
			}
		}
	}
	return best
}

// nearer prefers the shorter sides, and then the squarer board.
func nearer(a, b engine.Size) bool {
	if a.Width+a.Height != b.Width+b.Height {
		return a.Width+a.Height < b.Width+b.Height
	}
	return a.Area() > b.Area()
}
