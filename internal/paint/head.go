package paint

import "image/color"

// eyeRim keeps white eyes apart from a pale head.
const eyeRim = 0.03

// face is the state of a head. Heads are drawn facing right, and each stays
// within half a unit of its centre so that it never spills into a third cell.
type face struct {
	// gaze is the angle from the heading to where the eyes look.
	gaze    float64
	crashed bool
}

func (p *Pen) head(outfit SnakeStyle, f face, theme *Theme) {
	skin := outfit.Colors.Head
	switch outfit.Head {
	case ViperHead:
		snout := Point{0.31, 0}
		p.Cone(Point{-0.06, -0.17}, 0.31, snout, 0.18).Cone(Point{-0.06, 0.17}, 0.31, snout, 0.18).Fill(skin)
		p.eyes(Point{0.05, 0.21}, 0.16, f, theme)
	case SquareHead:
		p.Box(Point{}, 0.9, 0.9, 0.1).Fill(skin)
		p.squareEyes(f, theme)
	case CyclopsHead:
		p.Circle(Point{}, 0.48).Fill(skin)
		p.eyes(Point{0.14, 0}, 0.28, f, theme)
	case RobotHead:
		p.Box(Point{}, 0.88, 0.88, 0.26).Fill(skin)
		p.visor(f, theme)
	default:
		p.Circle(Point{}, 0.48).Fill(skin)
		p.eyes(Point{0.13, 0.21}, 0.185, f, theme)
	}
}

// eyes draws an eye at the given place and its mirror image.
func (p *Pen) eyes(at Point, radius float64, f face, theme *Theme) {
	pair := [...]Point{at, {at.X, -at.Y}}
	p.Circle(pair[0], radius+eyeRim).Circle(pair[1], radius+eyeRim).Fill(Faded(theme.Pupil, 0.3))
	p.Circle(pair[0], radius).Circle(pair[1], radius).Fill(theme.Eye)
	for _, eye := range pair {
		if f.crashed {
			p.cross(eye, radius*0.55)
		} else {
			p.Circle(eye.plus(polar(radius*0.42, f.gaze)), radius*0.56)
		}
	}
	p.Fill(theme.Pupil)
}

func (p *Pen) squareEyes(f face, theme *Theme) {
	pair := [...]Point{{0.16, 0.21}, {0.16, -0.21}}
	p.Box(Point{0.16, 0}, 0.32+2*eyeRim, 0.74+2*eyeRim, 0.04).Fill(Faded(theme.Pupil, 0.3))
	p.Box(pair[0], 0.32, 0.32, 0.02).Box(pair[1], 0.32, 0.32, 0.02).Fill(theme.Eye)
	for _, eye := range pair {
		if f.crashed {
			p.cross(eye, 0.1)
		} else {
			p.Box(eye.plus(polar(0.075, f.gaze)), 0.17, 0.17, 0)
		}
	}
	p.Fill(theme.Pupil)
}

func (p *Pen) visor(f face, theme *Theme) {
	p.Box(Point{0.15, 0}, 0.42, 0.74, 0.16).Fill(theme.Pupil)
	for _, eye := range [...]Point{{0.14, 0.14}, {0.14, -0.14}} {
		if f.crashed {
			p.cross(eye, 0.08)
		} else {
			p.Circle(eye.plus(polar(0.1, f.gaze)), 0.095)
		}
	}
	p.Fill(theme.Eye)
}

func (p *Pen) cross(at Point, reach float64) {
	width := reach * 0.7
	p.Stroke(width, at.plus(Point{-reach, -reach}), at.plus(Point{reach, reach}))
	p.Stroke(width, at.plus(Point{-reach, reach}), at.plus(Point{reach, -reach}))
}

// markings is the color of the pattern on a body.
func markings(body color.NRGBA, theme *Theme) color.NRGBA { return Mix(body, theme.Floor[0], 0.68) }
