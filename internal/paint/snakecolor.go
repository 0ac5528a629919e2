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
	Flame  Color = "flame"
	Ice    Color = "ice"
	Sunset Color = "sunset"
	Aurora Color = "aurora"
	Gold   Color = "gold"
)

// Colors is [Heads] for the colors of all themes.
func Colors() []Color {
	return []Color{Green, Blue, Orange, Pink, Yellow, Violet, Teal, Sand, White, Olive, Slate, Black, Flame, Ice, Sunset, Aurora, Gold}
}

// extraColor is one that only a player's own snake can have.
type extraColor struct {
	name Color
	// nearest is the rival's color that it could be taken for.
	nearest    Color
	head, tail uint32
}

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

// Colors lists the colors that a player can choose or earn, the default first.
func (t *Theme) Colors() []Color {
	colors := slices.Clone(t.colorNames)
	for _, extra := range t.extraColors {
		colors = append(colors, extra.name)
	}
	return colors
}

// ColorsOf returns the theme's shades of a color, or of its default if it lacks that one.
func (t *Theme) ColorsOf(c Color) SnakeColors {
	if extra, ok := t.extraColor(c); ok {
		return SnakeColors{rgb(extra.head), rgb(extra.tail)}
	}
	return t.SnakeColors[t.colorIndex(c)]
}

// colorIndex returns the snake that has a color, or the one most like it.
func (t *Theme) colorIndex(c Color) int {
	if extra, ok := t.extraColor(c); ok {
		c = extra.nearest
	}
	return max(slices.Index(t.colorNames, c), 0)
}

func (t *Theme) extraColor(c Color) (extraColor, bool) {
	if at := slices.IndexFunc(t.extraColors, func(extra extraColor) bool { return extra.name == c }); at >= 0 {
		return t.extraColors[at], true
	}
	return extraColor{}, false
}
