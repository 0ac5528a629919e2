package paint

import "image/color"

// costume is what an earned head has besides its skull, mouth and eyes.
type costume struct {
	// under is drawn before the skull, and over between the mouth and the eyes.
	// dotted stands for both where there are too few dots for them.
	under, over, dotted costumePart
}

type costumePart func(p *Pen, f face, skin color.NRGBA, theme *Theme)

func (part costumePart) draw(p *Pen, f face, skin color.NRGBA, theme *Theme) {
	if part != nil {
		part(p, f, skin, theme)
	}
}

var costumes = map[Head]costume{
	CatHead:    {under: catEars, over: catWhiskers, dotted: dottedCat},
	BugHead:    {under: feelers, dotted: feelers},
	NinjaHead:  {under: ninjaRibbons, over: ninjaMask, dotted: dottedNinja},
	DragonHead: {under: dragonFrill, over: dragonHorns, dotted: dottedDragon},
	KingHead:   {over: crown, dotted: dottedCrown},
}

// bothSides mirror a part about the head's middle line.
var bothSides = [...]float64{-1, 1}

// flutter is how far loose parts have swung: with the tongue, a blink or a bite.
func (f face) flutter() float64 { return f.wag + 0.3*f.blink + 0.25*f.jaws }

func catEars(p *Pen, f face, skin color.NRGBA, theme *Theme) {
	for _, side := range bothSides {
		root, tip := Point{-0.24, 0.25 * side}, Point{-0.6 - 0.1*f.flutter(), (0.56 - 0.2*f.flutter()) * side}
		p.Cone(root, 0.25, tip, 0.045).Fill(theme.shade(skin))
		p.Cone(root, 0.15, root.plus(tip.minus(root).times(0.8)), 0.02).Fill(Mix(theme.Tongue, theme.Eye, 0.55))
	}
}

func whiskers(p *Pen, f face, width float64, fans ...float64) *Pen {
	for _, side := range bothSides {
		root := Point{f.snout() - 0.27, (0.27 + 0.12*f.jaws) * side}
		for _, fan := range fans {
			p.Stroke(width, root, root.plus(polar(0.33-0.1*f.jaws, (fan+0.5*f.flutter())*side)))
		}
	}
	return p
}

func catWhiskers(p *Pen, f face, _ color.NRGBA, theme *Theme) {
	whiskers(p, f, 0.035, 0.75, 1.15, 1.55).Fill(theme.Text)
	if f.jaws < 0.12 && f.mood != happy {
		x := f.snout() - 0.14
		p.Stroke(0.1, Point{x - 0.03, -0.09}, Point{x + 0.05, 0}, Point{x - 0.03, 0.09}, Point{x - 0.03, -0.09}).Fill(Mix(theme.Tongue, theme.Eye, 0.35))
	}
}

// catEyes have pupils that widen at the sight of food.
func catEyes(p *Pen, f face, skin color.NRGBA, theme *Theme) {
	const radius = 0.175
	for _, side := range bothSides {
		at := Point{f.eyeLine() + 0.08, 0.22 * side}
		if p.shutEye(at, radius, f, skin, theme) {
			continue
		}
		p.Circle(at, radius+0.028).Fill(Faded(theme.Pupil, 0.6))
		p.Circle(at, radius).Fill(theme.Iris)
		if f.mood == dazed {
			p.cross(at, radius*0.5).Fill(theme.Pupil)
			continue
		}
		p.oval(at.plus(polar(0.055, f.gaze)), 0.125, 0.06+0.06*f.jaws).Fill(theme.Pupil)
		p.eyelid(at, radius+0.03, f.blink, skin)
	}
}

func dottedCat(p *Pen, f face, skin color.NRGBA, _ *Theme) {
	for _, side := range bothSides {
		p.Cone(Point{-0.22, 0.3 * side}, 0.2, Point{-0.5, 0.64 * side}, 0.05)
	}
	whiskers(p, f, 0.085, 0.8, 1.57).Fill(skin)
}

func feelers(p *Pen, f face, skin color.NRGBA, theme *Theme) {
	for _, side := range bothSides {
		knee := Point{0.36, 0.42 * side}
		tip := knee.plus(polar(0.22, (0.45+1.6*f.flutter())*side))
		p.Stroke(0.08, Point{0.1, 0.2 * side}, knee, tip).Fill(theme.shade(theme.shade(skin)))
		p.Circle(tip, 0.11).Fill(theme.Star)
	}
}

func ninjaRibbons(p *Pen, f face, _ color.NRGBA, theme *Theme) {
	knot := Point{f.eyeLine(), -0.44}
	for _, angle := range [...]float64{halfTurn + 0.1, halfTurn + 0.6} {
		p.Cone(knot, 0.05, knot.plus(polar(0.42, angle-0.6*f.flutter())), 0.08)
	}
	p.Circle(knot, 0.11).Fill(theme.Tongue)
}

func ninjaMask(p *Pen, f face, _ color.NRGBA, theme *Theme) {
	p.Box(Point{f.eyeLine() + 0.02, 0}, 0.42, 0.97, 0.13).Fill(theme.Tongue)
}

func ninjaEyes(p *Pen, f face, _ color.NRGBA, theme *Theme) {
	for _, side := range bothSides {
		at := Point{f.eyeLine() + 0.03, 0.21 * side}
		p.eye(at, 0.15, f, theme.Tongue, theme)
		if f.mood == alert {
			p.Stroke(0.08, at.plus(Point{-0.17, 0.13 * side}), at.plus(Point{-0.08, -0.13 * side})).Fill(theme.Pupil)
		}
	}
}

func dottedNinja(p *Pen, f face, skin color.NRGBA, theme *Theme) {
	ninjaRibbons(p, f, skin, theme)
	p.Box(Point{f.eyeLine() - 0.22, 0}, 0.08, 0.8, 0).Fill(theme.Eye)
}

func frill(p *Pen, f face) *Pen {
	for _, side := range bothSides {
		for _, angle := range [...]float64{1.75, 2.3} {
			root := Point{-0.12, 0.22 * side}
			p.Cone(root, 0.2, root.plus(polar(0.5, (angle-0.8*f.flutter())*side)), 0.035)
		}
	}
	return p
}

func dragonFrill(p *Pen, f face, _ color.NRGBA, theme *Theme) { frill(p, f).Fill(theme.Arrow) }

func dragonHorns(p *Pen, f face, skin color.NRGBA, theme *Theme) {
	for _, side := range bothSides {
		root, tip := Point{f.eyeLine() - 0.2, 0.15 * side}, Point{-0.7, 0.25 * side}
		p.Cone(root, 0.115, tip, 0.04).Fill(theme.shade(theme.shade(skin)))
		p.Cone(root, 0.09, tip, 0.02).Fill(Mix(theme.Eye, theme.Iris, 0.35))
	}
}

func dottedDragon(p *Pen, f face, skin color.NRGBA, _ *Theme) { frill(p, f).Fill(skin) }

// crownShape adds a crown that lies behind the eyes, with its points to the tail.
func crownShape(p *Pen, brim, grown float64) *Pen {
	p.Box(Point{brim - 0.06, 0}, 0.14+2*grown, 0.6+2*grown, 0.04)
	for _, y := range [...]float64{-1, 0, 1} {
		p.Cone(Point{brim - 0.11, 0.19 * y}, 0.11+grown, Point{brim - 0.36, 0.31 * y}, 0.035+grown)
	}
	return p
}

func crown(p *Pen, f face, _ color.NRGBA, theme *Theme) {
	const brim = -0.33
	tilt := 0.4 * f.wag
	if f.mood == dazed {
		tilt = 0.45
	}
	p.Placed(Point{}, tilt, 1, func() {
		crownShape(p, brim, 0.028).Fill(Faded(theme.Pupil, 0.55))
		crownShape(p, brim, 0).Fill(theme.Sparkle)
		p.Circle(Point{brim - 0.11, 0}, 0.065).Fill(theme.Tongue)
	})
}

func dottedCrown(p *Pen, _ face, skin color.NRGBA, theme *Theme) {
	const brim = -0.32
	crownShape(p, brim, 0.075).Fill(skin)
	crownShape(p, brim, 0).Fill(theme.Eye)
}
