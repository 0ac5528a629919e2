package paint

import (
	"image/color"
	"slices"

	"github.com/snake/snake/engine"
)

// Color names a snake's color in stored options. Each theme has its own shade
// of it, or lacks it.
type Color string

// The colors.
const (
	Green  Color = "green"
	Blue   Color = "blue"
	Orange Color = "orange"
	Pink   Color = "pink"
	Yellow Color = "yellow"
	Violet Color = "violet"
	Teal   Color = "teal"
	Sand   Color = "sand"
	White  Color = "white"
	Olive  Color = "olive"
	Slate  Color = "slate"
	Black  Color = "black"
)

// SnakeColors is a snake's colors, which blend from head to tail.
type SnakeColors struct{ Head, Tail color.NRGBA }

func (c SnakeColors) with(change func(color.NRGBA) color.NRGBA) SnakeColors {
	return SnakeColors{change(c.Head), change(c.Tail)}
}

// snakeColors takes a head's color and a tail's for each snake, and repeats them if they run out.
func snakeColors(hexes ...uint32) (all [engine.MaxSnakes]SnakeColors) {
	for i := range all {
		at := 2 * i % len(hexes)
		all[i] = SnakeColors{rgb(hexes[at]), rgb(hexes[at+1])}
	}
	return all
}

// Colors lists the colors that a player can choose, the default first.
func (t *Theme) Colors() []Color { return slices.Clone(t.colorNames) }

// ColorsOf returns the theme's shades of a color, or of its default if it lacks that one.
func (t *Theme) ColorsOf(c Color) SnakeColors { return t.SnakeColors[t.colorIndex(c)] }

func (t *Theme) colorIndex(c Color) int { return max(slices.Index(t.colorNames, c), 0) }
