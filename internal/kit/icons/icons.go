// Package icons draws the pictures on cards, tiles and buttons, in the colors
// of the theme in use. Each fills one unit, and can serve as a [kit.Icon].
//
// Pocket LCD has a single ink, so no icon relies on color to tell its parts apart.
package icons

import (
	"image/color"
	"math"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

func at(x, y float64) paint.Point { return paint.Point{X: x, Y: y} }

// around returns the point at a distance from the middle, turned clockwise from the right.
func around(distance, turns float64) paint.Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return at(distance*cos, distance*sin)
}

// blue is the second snake's color, which is a blue in every theme that has one.
func blue() color.NRGBA {
	return kit.Colors().ColorsOf(paint.Blue).Head
}

// Sliders stands for the choice of a game. It takes its control's ink.
func Sliders(p *paint.Pen) {
	for i, knob := range []float64{-0.2, 0.02, 0.24} {
		y := 0.32 * float64(i-1)
		p.Stroke(0.08, at(-0.42, y), at(0.42, y)).Circle(at(knob, y), 0.135)
	}
}

// Resume stands for a game that goes on. It takes its control's ink.
func Resume(p *paint.Pen) {
	p.Box(at(-0.3, 0), 0.15, 0.72, 0.06)
	p.Placed(at(0.14, 0), 0, 0.92, func() { kit.PlayIcon(p) })
}

// Question stands for help.
func Question(p *paint.Pen) {
	p.Circle(paint.Point{}, 0.44).Fill(kit.Colors().Muted)
	p.Arc(at(0, -0.11), 0.13, 0.1, math.Pi, 1.5*math.Pi).Stroke(0.1, at(0, 0.02), at(0, 0.08)).Circle(at(0, 0.25), 0.065).Fill(kit.Colors().Background)
}

// Calendar stands for the daily challenge.
func Calendar(p *paint.Pen) {
	colors := kit.Colors()
	p.Box(at(0, 0.04), 0.84, 0.82, 0.15).Fill(colors.Food)
	p.Box(at(0, 0.14), 0.72, 0.5, 0.09).Fill(colors.Eye)
	p.Stroke(0.1, at(-0.2, -0.44), at(-0.2, -0.28)).Stroke(0.1, at(0.2, -0.44), at(0.2, -0.28)).Fill(colors.Text)
	p.Star(at(0, 0.16), 0.23).Fill(paint.Mix(colors.Star, colors.Food, 0.25))
}

// Flame stands for a streak of days.
func Flame(p *paint.Pen) {
	colors := kit.Colors()
	p.Cone(at(0, 0.14), 0.33, at(0.06, -0.44), 0.03).Cone(at(-0.1, 0.14), 0.24, at(-0.29, -0.2), 0.02).Fill(paint.Mix(colors.Food, colors.Star, 0.3))
	p.Cone(at(0, 0.26), 0.16, at(0.02, -0.04), 0.02).Fill(colors.Iris)
}

// Records is three golden bars.
func Records(p *paint.Pen) {
	for i, height := range []float64{0.44, 0.82, 0.6} {
		p.Box(at(0.33*float64(i-1), 0.41-height/2), 0.25, height, 0.07)
	}
	p.Fill(kit.Colors().Star)
}

// Trophy stands for high scores.
func Trophy(p *paint.Pen) { cup(p, kit.Colors().Star) }

// Place returns the icon of a rank: a cup for the first three, and a replay's for the rest.
func Place(rank int) kit.Icon {
	return func(p *paint.Pen) {
		colors := kit.Colors()
		metals := []color.NRGBA{colors.Star, paint.Mix(colors.Wall, colors.Text, 0.35), paint.Mix(paint.Mix(colors.Star, colors.Food, 0.5), colors.WallShade, 0.35)}
		if rank > len(metals) {
			Replay(p)
		} else {
			cup(p, metals[rank-1])
		}
	}
}

func cup(p *paint.Pen, metal color.NRGBA) {
	colors := kit.Colors()
	p.Ring(at(-0.29, -0.19), 0.14, 0.07).Ring(at(0.29, -0.19), 0.14, 0.07).
		Box(at(0, 0.2), 0.12, 0.3, 0).Box(at(0, 0.38), 0.5, 0.13, 0.05).Fill(paint.Mix(metal, colors.Pupil, 0.2))
	p.Box(at(0, -0.27), 0.56, 0.34, 0.06).Circle(at(0, -0.13), 0.28).Fill(metal)
	p.Star(at(0, -0.16), 0.16).Fill(colors.Eye)
}

// Chart stands for statistics.
func Chart(p *paint.Pen) {
	colors := kit.Colors()
	p.Stroke(0.07, at(-0.42, -0.38), at(-0.42, 0.4), at(0.44, 0.4)).Fill(colors.Muted)
	p.Stroke(0.11, at(-0.24, 0.18), at(-0.04, -0.1), at(0.12, 0.06), at(0.34, -0.28)).Circle(at(0.34, -0.28), 0.11).Fill(colors.Accent)
}

// Brick stands for maps.
func Brick(p *paint.Pen) { p.Placed(paint.Point{}, 0, 0.78, func() { p.Brick(kit.Colors()) }) }

// Gear stands for settings.
func Gear(p *paint.Pen) {
	const teeth = 8
	for i := range teeth {
		p.Stroke(0.17, around(0.24, float64(i)/teeth), around(0.37, float64(i)/teeth))
	}
	p.Ring(paint.Point{}, 0.225, 0.2).Fill(kit.Colors().Muted)
}

// Head returns the icon of a snake's head.
func Head(snake paint.SnakeStyle) kit.Icon {
	return func(p *paint.Pen) { p.HeadIcon(snake, kit.Colors()) }
}

// TwoHeads stands for playing together.
func TwoHeads(p *paint.Pen) {
	colors := kit.Colors()
	for n, x := range []float64{-0.245, 0.245} {
		snake := paint.SnakeStyle{Head: colors.Skin.Head, Colors: colors.SnakeColors[n]}
		p.Placed(at(x, 0), 0, 0.7, func() { p.HeadIcon(snake, colors) })
	}
}

// Robot stands for the autopilot.
func Robot(p *paint.Pen) {
	p.HeadIcon(paint.SnakeStyle{Head: paint.RobotHead, Colors: kit.Colors().ColorsOf(paint.Blue)}, kit.Colors())
}

// Globe stands for a server, and what is on it.
func Globe(p *paint.Pen) {
	p.Circle(paint.Point{}, 0.45).Fill(blue())
	p.Stroke(0.06, at(-0.41, -0.15), at(0.41, -0.15)).Stroke(0.06, at(-0.41, 0.15), at(0.41, 0.15)).
		Arc(at(0.4, 0), 0.58, 0.06, 0.745*math.Pi, 0.51*math.Pi).Arc(at(-0.4, 0), 0.58, 0.06, -0.255*math.Pi, 0.51*math.Pi).Fill(kit.Colors().Panel)
}

// Nearby stands for the local network.
func Nearby(p *paint.Pen) {
	from := at(0, 0.3)
	p.Circle(from, 0.1).Arc(from, 0.32, 0.12, 1.25*math.Pi, 0.5*math.Pi).Arc(from, 0.58, 0.12, 1.25*math.Pi, 0.5*math.Pi).Fill(kit.Colors().Accent)
}

// Bolt stands for something quick.
func Bolt(p *paint.Pen) {
	p.Polygon(at(0.16, -0.48), at(0.07, -0.1), at(0.32, -0.1), at(-0.16, 0.48), at(-0.07, 0.1), at(-0.32, 0.1)).Fill(kit.Colors().Star)
}

// Replay stands for a recorded game.
func Replay(p *paint.Pen) {
	p.Ring(paint.Point{}, 0.4, 0.1)
	p.Placed(at(0.02, 0), 0, 0.5, func() { kit.PlayIcon(p) })
	p.Fill(kit.Colors().Accent)
}

// Star is the star of Arcade.
func Star(p *paint.Pen) { p.Star(at(0, 0.04), 0.5).Fill(kit.Colors().Star) }

// Food returns the icon of a food.
func Food(food paint.Food) kit.Icon { return func(p *paint.Pen) { p.Food(food, kit.Colors()) } }

// Clock stands for time.
func Clock(p *paint.Pen) {
	p.Circle(paint.Point{}, 0.45).Fill(blue())
	p.Stroke(0.09, at(0, -0.26), at(0, 0), at(0.18, 0.12)).Fill(kit.Colors().Panel)
}

// Warning is a sign with an exclamation mark.
func Warning(p *paint.Pen) {
	top, right, left := at(0, -0.36), at(0.4, 0.34), at(-0.4, 0.34)
	p.Polygon(top, right, left).Stroke(0.16, top, right, left, top).Fill(kit.Colors().Danger)
	p.Stroke(0.11, at(0, -0.16), at(0, 0.07)).Circle(at(0, 0.26), 0.07).Fill(kit.Colors().Panel)
}

// Portal is one of a pair.
func Portal(p *paint.Pen) {
	p.Ring(paint.Point{}, 0.4, 0.11).Letters("A", paint.Point{}, 0.36).Fill(kit.Colors().Portal)
}
