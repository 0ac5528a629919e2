package paint

import "github.com/snake/snake/engine"

// Style is how a board looks, whatever happens on it.
type Style struct {
	Theme     *Theme
	Food      Food
	Snakes    [engine.MaxSnakes]SnakeStyle
	GridLines bool
	// ReduceMotion leaves out movement that is only decoration.
	ReduceMotion bool
}

// SnakeStyle is how one snake looks.
type SnakeStyle struct {
	Head   Head
	Body   Body
	Colors SnakeColors
}

// DefaultStyle is the look of a game before any option is changed.
func DefaultStyle() Style { return NewStyle(&forest, forest.Skin) }

// NewStyle gives the first snake a skin, and makes the others rivals. The one
// whose color the skin takes gets the first snake's, so that no two are alike.
func NewStyle(theme *Theme, skin Skin) Style {
	style := Style{Theme: theme, Food: skin.Food}
	for n := range style.Snakes {
		style.Snakes[n] = SnakeStyle{ViperHead, HollowBody, theme.SnakeColors[n]}
	}
	style.Snakes[theme.colorIndex(skin.Color)].Colors = theme.SnakeColors[0]
	style.Snakes[0] = SnakeStyle{skin.Head, skin.Body, theme.ColorsOf(skin.Color)}
	return style
}

// WithPeople gives each of the first snakes shapes of its own.
// One person alone keeps the skin that they chose.
func (s Style) WithPeople(people int) Style {
	if people < 2 {
		return s
	}
	shapes := []Skin{
		{Head: RoundHead, Body: SmoothBody},
		{Head: SquareHead, Body: BlockBody},
		{Head: CyclopsHead, Body: BeadBody},
		{Head: RobotHead, Body: StripedBody},
		{Head: SquareHead, Body: DiamondBody},
		{Head: RoundHead, Body: BeadBody},
		{Head: RobotHead, Body: BlockBody},
		{Head: CyclopsHead, Body: SmoothBody},
	}
	for n, shape := range shapes[:min(people, engine.MaxSnakes)] {
		s.Snakes[n].Head, s.Snakes[n].Body = shape.Head, shape.Body
	}
	return s
}
