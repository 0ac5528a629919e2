package paint

import (
	"image/color"
	"math"
)

// eye draws a round eye.
func (p *Pen) eye(at Point, radius float64, f face, skin color.NRGBA, theme *Theme) {
	if p.shutEye(at, radius, f, skin, theme) {
		return
	}
	p.Circle(at, radius+0.022).Fill(Faded(theme.Pupil, 0.22)) // keeps white eyes apart from a pale head
	p.Circle(at, radius).Fill(theme.Eye)
	if f.mood == dazed {
		p.cross(at, radius*0.5).Fill(theme.Pupil)
		return
	}
	pupil := at.plus(polar(radius*0.38, f.gaze))
	p.Circle(pupil, radius*0.58).Fill(theme.Pupil)
	// The glint stays at the top left, whichever way the head points.
	turned := math.Atan2(p.frame.axis.Y, p.frame.axis.X)
	p.Circle(pupil.plus(polar(radius*0.26, -2.2-turned)), radius*0.17).Fill(theme.Eye)
	p.eyelid(at, radius+0.024, f.blink, skin)
}

// eyelid covers an eye from the back.
func (p *Pen) eyelid(at Point, radius, blink float64, skin color.NRGBA) {
	if blink > 0 {
		half := math.Acos(1 - 2*blink)
		p.curve(at, radius, halfTurn-half, 2*half)
		p.close().Fill(skin)
	}
}

// shutEye draws the line of an eye that smiles or is closed, if it is so.
func (p *Pen) shutEye(at Point, radius float64, f face, skin color.NRGBA, theme *Theme) bool {
	ink := theme.Pupil
	switch {
	case f.mood == happy:
		p.Arc(at.plus(Point{radius * 0.35, 0}), radius*0.68, 0.085, halfTurn-1.25, 2.5).Fill(ink)
	case f.blink > 0.8:
		p.Arc(at.plus(Point{-radius * 0.6, 0}), radius, 0.075, -0.85, 1.7).Fill(Mix(ink, skin, 0.2))
	default:
		return false
	}
	return true
}

func (p *Pen) slitEyes(f face, skin color.NRGBA, theme *Theme) {
	const radius = 0.175
	for _, side := range [...]float64{-1, 1} {
		at := Point{f.eyeLine() + 0.02, 0.26 * side}
		if p.shutEye(at, radius, f, skin, theme) {
			continue
		}
		p.Circle(at, radius+0.025).Fill(Faded(theme.Pupil, 0.45))
		p.Circle(at, radius).Fill(theme.Iris)
		if f.mood == dazed {
			p.cross(at, radius*0.5).Fill(theme.Pupil)
			continue
		}
		p.oval(at.plus(polar(0.065, f.gaze)), 0.115, 0.062).Fill(theme.Pupil)
		p.eyelid(at, radius+0.027, f.blink, skin)
		p.Stroke(0.085, at.plus(Point{-0.2, 0.1 * side}), at.plus(Point{-0.07, -0.17 * side})).Fill(theme.shade(theme.shade(skin)))
	}
}

func (p *Pen) squareEyes(f face, skin color.NRGBA, theme *Theme) {
	const side = 0.32
	for _, y := range [...]float64{-0.225, 0.225} {
		at := Point{f.eyeLine() + 0.05, y}
		if f.mood == happy && p.shutEye(at, side*0.6, f, skin, theme) {
			continue
		}
		open := side * max(1-f.blink, 0.25)
		p.Box(at, open+0.05, side+0.05, 0.07).Fill(Faded(theme.Pupil, 0.25))
		p.Box(at, open, side, 0.04).Fill(theme.Eye)
		if f.mood == dazed {
			p.cross(at, 0.095)
		} else if f.blink < 0.4 {
			p.Box(at.plus(polar(0.075, f.gaze)), 0.17, 0.17, 0.02)
		}
		p.Fill(theme.Pupil)
	}
}

func (p *Pen) visor(f face, skin color.NRGBA, theme *Theme) {
	glass, light := theme.Pupil, Mix(skin, theme.Eye, 0.75)
	x := f.eyeLine() + 0.02
	p.Box(Point{x, 0}, 0.44, 0.74, 0.17).Fill(glass)
	for _, eye := range [...]Point{{x, -0.16}, {x, 0.16}} {
		switch f.mood {
		case dazed:
			p.cross(eye, 0.085)
		case happy:
			p.Arc(eye.plus(Point{0.05, 0}), 0.1, 0.07, halfTurn-1.25, 2.5)
		default:
			p.oval(eye.plus(polar(0.085, f.gaze)), 0.105*max(1-f.blink, 0.25), 0.105)
		}
	}
	p.Fill(light)
}

func (p *Pen) cross(at Point, reach float64) *Pen {
	width := reach * 0.7
	p.Stroke(width, at.plus(Point{-reach, -reach}), at.plus(Point{reach, reach}))
	return p.Stroke(width, at.plus(Point{-reach, reach}), at.plus(Point{reach, -reach}))
}
