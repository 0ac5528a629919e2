package icons

import (
	"math"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

func speaker(p *paint.Pen) *paint.Pen {
	return p.Box(at(-0.33, 0), 0.26, 0.32, 0.06).Polygon(at(-0.28, -0.14), at(0.02, -0.38), at(0.02, 0.38), at(-0.28, 0.14))
}

// Sound is a loudspeaker.
func Sound(p *paint.Pen) {
	speaker(p).Arc(at(0.02, 0), 0.2, 0.09, -math.Pi/4, math.Pi/2).Arc(at(0.02, 0), 0.4, 0.09, -math.Pi/4, math.Pi/2).Fill(kit.Colors().Accent)
}

// Mute is a loudspeaker with a cross.
func Mute(p *paint.Pen) {
	speaker(p).Fill(kit.Colors().Muted)
	p.Stroke(0.09, at(0.17, -0.14), at(0.44, 0.14)).Stroke(0.09, at(0.17, 0.14), at(0.44, -0.14)).Fill(kit.Colors().Danger)
}

// Music is two joined notes.
func Music(p *paint.Pen) {
	p.Circle(at(-0.26, 0.29), 0.16).Circle(at(0.22, 0.2), 0.16).
		Stroke(0.09, at(-0.145, 0.27), at(-0.145, -0.32)).Stroke(0.09, at(0.335, 0.18), at(0.335, -0.41)).
		Stroke(0.16, at(-0.11, -0.29), at(0.3, -0.38)).Fill(kit.Colors().Portal)
}

// Vibration is a phone that shakes.
func Vibration(p *paint.Pen) {
	p.Box(paint.Point{}, 0.44, 0.82, 0.1).Stroke(0.08, at(-0.39, -0.18), at(-0.39, 0.18)).Stroke(0.08, at(0.39, -0.18), at(0.39, 0.18)).Fill(kit.Colors().Star)
	p.Box(at(0, -0.03), 0.29, 0.58, 0.04).Fill(kit.Colors().Panel)
}

// Pad is a direction pad.
func Pad(p *paint.Pen) {
	p.Box(paint.Point{}, 0.9, 0.32, 0.08).Box(paint.Point{}, 0.32, 0.9, 0.08).Fill(blue())
	p.Circle(paint.Point{}, 0.09).Fill(kit.Colors().Panel)
}

// Keys is a keyboard.
func Keys(p *paint.Pen) {
	p.Box(paint.Point{}, 0.98, 0.66, 0.12).Fill(kit.Colors().Star)
	for key := range 8 {
		p.Box(at(0.21*(float64(key%4)-1.5), 0.17*float64(key/4-1)), 0.13, 0.11, 0.02)
	}
	p.Box(at(0, 0.18), 0.52, 0.1, 0.03).Fill(kit.Colors().Panel)
}

// corners adds the four corners of a frame.
func corners(p *paint.Pen) *paint.Pen {
	for turn := range 4 {
		p.Placed(paint.Point{}, float64(turn)*math.Pi/2, 1, func() { p.Stroke(0.1, at(0.15, -0.38), at(0.38, -0.38), at(0.38, -0.15)) })
	}
	return p
}

// FullScreen is the corners of a frame.
func FullScreen(p *paint.Pen) { corners(p).Fill(blue()) }

// WholeBoard is a board inside a frame.
func WholeBoard(p *paint.Pen) {
	corners(p).Fill(kit.Colors().Border)
	p.Box(paint.Point{}, 0.4, 0.4, 0.08).Fill(kit.Colors().Accent)
}

// Grid is crossing lines.
func Grid(p *paint.Pen) {
	for _, line := range []float64{-0.16, 0.16} {
		p.Stroke(0.08, at(line, -0.4), at(line, 0.4)).Stroke(0.08, at(-0.4, line), at(0.4, line))
	}
	p.Fill(kit.Colors().Muted)
}

// Motion is a ball with a trail.
func Motion(p *paint.Pen) {
	p.Stroke(0.08, at(-0.36, -0.18), at(-0.16, -0.18)).Stroke(0.08, at(-0.44, 0), at(-0.2, 0)).Stroke(0.08, at(-0.36, 0.18), at(-0.16, 0.18)).Fill(kit.Colors().Muted)
	p.Circle(at(0.19, 0), 0.27).Fill(kit.Colors().Food)
}

// Export is an arrow that leaves a tray.
func Export(p *paint.Pen) { tray(p, 0) }

// Import is an arrow that enters a tray.
func Import(p *paint.Pen) { tray(p, math.Pi) }

func tray(p *paint.Pen, arrowAngle float64) {
	p.Stroke(0.1, at(-0.38, 0.12), at(-0.38, 0.38), at(0.38, 0.38), at(0.38, 0.12)).Fill(kit.Colors().Muted)
	p.Placed(at(0, -0.13), arrowAngle, 1, func() {
		p.Stroke(0.11, at(0, 0.27), at(0, -0.27)).Stroke(0.11, at(-0.2, -0.07), at(0, -0.27), at(0.2, -0.07))
	})
	p.Fill(kit.Colors().Accent)
}
