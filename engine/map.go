package engine

// MaxTiers is the most tiers of walls that a map can hold back.
const MaxTiers = 4

// Map is a board's fixed features. A game keeps the slices of its map, so
// they must not change afterwards.
type Map struct {
	// Name is for people; it has no effect on play.
	Name  string
	Size  Size
	Walls []Cell
	// Tiers are walls that arrive during play, one tier for every ten apples.
	// A tier waits for as long as it would seal in a snake or food.
	Tiers   [][]Cell
	Portals []Portal
	// Starts holds a place for each snake, in order. Spare ones are ignored.
	Starts []Start
	// Level is nil for a plain map. It takes effect only through [Map.LevelSetup].
	Level *Level
}

// Portal is a pair of cells. A snake that enters one leaves the other with
// the same heading, in the same step. Nothing ever rests on either.
type Portal struct{ A, B Cell }

// Start is where a snake begins. Its body lies straight behind the head.
type Start struct {
	Head    Cell
	Heading Direction
}

// OpenMap returns a board without walls, for one snake.
func OpenMap(size Size) Map {
	centre := Cell{size.Width / 2, size.Height / 2}
	return Map{Name: "open", Size: size, Starts: []Start{{centre, Up}}}
}

// Setup is all that decides a game, apart from the turns.
type Setup struct {
	Rules Rules
	Map   Map
	Seed  uint64
	// Goal is zero unless the game is a level.
	Goal Goal
	// Slowed gives a level half as much time again for each step, and one star at most.
	Slowed bool
}
