package editor

import (
	"math"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/paint"
)

const lineWidth = 0.12

func at(x, y float64) paint.Point { return paint.Point{X: x, Y: y} }

func outline(p *paint.Pen, halfWidth, halfHeight float64) {
	w, h := halfWidth, halfHeight
	p.Stroke(lineWidth, at(-w, -h), at(w, -h), at(w, h), at(-w, h), at(-w, -h))
}

// arrow points right, from the origin.
func arrow(p *paint.Pen, length float64) {
	p.Stroke(lineWidth*0.85, at(0, 0), at(length-0.1, 0)).Polygon(at(length-0.22, -0.18), at(length, 0), at(length-0.22, 0.18))
}

func wallIcon(p *paint.Pen) {
	for _, y := range [...]float64{-0.29, 0.29} {
		p.Box(at(-0.235, y), 0.41, 0.23, 0.04).Box(at(0.235, y), 0.41, 0.23, 0.04)
	}
	p.Box(at(0, 0), 0.41, 0.23, 0.04).Box(at(-0.355, 0), 0.17, 0.23, 0.04).Box(at(0.355, 0), 0.17, 0.23, 0.04)
}

func eraseIcon(p *paint.Pen) {
	p.Placed(at(0, -0.03), -math.Pi/4, 1, func() {
		outline(p, 0.34, 0.18)
		p.Box(at(0.14, 0), 0.4, 0.36, 0)
	})
	p.Stroke(lineWidth*0.8, at(0.14, 0.4), at(0.44, 0.4))
}

// startIcon is a flag, with a plus while the tool adds starts.
func startIcon(tool *mapedit.Tool) kit.Icon {
	return func(p *paint.Pen) {
		p.Stroke(lineWidth, at(-0.28, -0.4), at(-0.28, 0.42)).Polygon(at(-0.28, -0.44), at(0.44, -0.17), at(-0.28, 0.1))
		if *tool == mapedit.StartTool {
			p.Stroke(lineWidth, at(0.1, 0.27), at(0.46, 0.27)).Stroke(lineWidth, at(0.28, 0.09), at(0.28, 0.45))
		}
	}
}

func portalIcon(p *paint.Pen) { p.Ring(at(0, 0), 0.42, lineWidth).Letters("A", at(0, 0), 0.4) }

func shapeIcon(shape *mapedit.Shape) kit.Icon {
	return func(p *paint.Pen) {
		switch *shape {
		case mapedit.Line:
			p.Stroke(lineWidth, at(-0.33, 0.33), at(0.33, -0.33)).Circle(at(-0.33, 0.33), 0.13).Circle(at(0.33, -0.33), 0.13)
		case mapedit.Box:
			outline(p, 0.36, 0.32)
		case mapedit.FilledBox:
			p.Box(at(0, 0), 0.84, 0.76, 0.08)
		default:
			p.Arc(at(-0.2, 0), 0.2, lineWidth, 0.8*math.Pi, 1.2*math.Pi).Arc(at(0.2, 0), 0.2, lineWidth, -0.2*math.Pi, 1.2*math.Pi)
		}
	}
}

func mirrorIcon(symmetry *mapedit.Symmetry) kit.Icon {
	return func(p *paint.Pen) {
		if *symmetry == mapedit.BothMirrors {
			p.Stroke(0.07, at(0, -0.46), at(0, 0.46)).Stroke(0.07, at(-0.46, 0), at(0.46, 0))
			p.Circle(at(-0.26, -0.26), 0.14).Circle(at(0.26, -0.26), 0.14).Circle(at(-0.26, 0.26), 0.14).Circle(at(0.26, 0.26), 0.14)
			return
		}
		angle := 0.0
		if *symmetry == mapedit.TopBottom {
			angle = math.Pi / 2
		}
		p.Placed(at(0, 0), angle, 1, func() {
			p.Stroke(0.07, at(0, -0.44), at(0, 0.44))
			p.Polygon(at(-0.13, -0.32), at(-0.13, 0.32), at(-0.48, 0.32)).Polygon(at(0.13, -0.32), at(0.48, 0.32), at(0.13, 0.32))
		})
	}
}

// turnIcon is an arrow that doubles back: to the left for -1, and the right for 1.
func turnIcon(way float64) kit.Icon {
	return func(p *paint.Pen) {
		p.Arc(at(-0.12*way, 0.09), 0.25, lineWidth, way*math.Pi/2, math.Pi)
		p.Stroke(lineWidth, at(-0.12*way, -0.16), at(0.36*way, -0.16)).Stroke(lineWidth, at(-0.12*way, 0.34), at(0.14*way, 0.34))
		p.Stroke(lineWidth, at(0.16*way, -0.38), at(0.38*way, -0.16), at(0.16*way, 0.06))
	}
}

func lensIcon(plus bool) kit.Icon {
	return func(p *paint.Pen) {
		const c = -0.06
		p.Ring(at(c, c), 0.33, 0.1).Stroke(0.14, at(0.2, 0.2), at(0.42, 0.42)).Stroke(0.09, at(c-0.14, c), at(c+0.14, c))
		if plus {
			p.Stroke(0.09, at(c, c-0.14), at(c, c+0.14))
		}
	}
}

func moveIcon(p *paint.Pen) {
	for quarter := range 4 {
		p.Placed(at(0, 0), float64(quarter)*math.Pi/2, 1, func() { arrow(p, 0.52) })
	}
}

func sizeIcon(p *paint.Pen) {
	p.Stroke(lineWidth, at(-0.38, -0.08), at(-0.38, -0.38), at(-0.08, -0.38)).Stroke(lineWidth, at(0.38, 0.08), at(0.38, 0.38), at(0.08, 0.38))
	p.Stroke(lineWidth, at(-0.36, -0.36), at(0.36, 0.36))
}

func saveIcon(p *paint.Pen) { p.Stroke(0.17, at(-0.34, 0.04), at(-0.1, 0.28), at(0.36, -0.26)) }

func appleIcon(p *paint.Pen) {
	p.Circle(at(-0.11, 0.12), 0.32).Circle(at(0.11, 0.12), 0.32).Cone(at(0.02, -0.25), 0.03, at(0.18, -0.4), 0.08)
}

func starIcon(p *paint.Pen) { p.Star(at(0, 0.04), 0.52) }

// burrowIcon is a mound with a doorway.
func burrowIcon(p *paint.Pen) {
	p.Arc(at(0, 0.2), 0.36, 0.22, math.Pi, math.Pi).Stroke(lineWidth, at(-0.48, 0.3), at(0.48, 0.3))
}

// goalIcon is a target.
func goalIcon(p *paint.Pen) {
	p.Ring(at(0, 0), 0.42, 0.1).Ring(at(0, 0), 0.22, 0.1).Circle(at(0, 0), 0.07)
}
