package paint

// mood is what a snake's eyes say about its game.
type mood uint8

const (
	alert mood = iota
	dazed
	happy
)

// face is the state of a head. Heads are drawn facing right.
type face struct {
	mood mood
	// gaze is the angle from the heading to where the eyes look.
	gaze float64
	// jaws, blink and tongue run from 0, at rest, to 1.
	jaws, blink, tongue float64
	// wag is the angle of the tongue.
	wag float64
}

// eyeLine returns how far forward the eyes are: opening jaws push them back.
func (f face) eyeLine() float64 { return -0.09 - 0.12*f.jaws }

// snout returns how far forward the head reaches.
func (f face) snout() float64 { return 0.55 + 0.09*f.jaws }

func (p *Pen) head(snake SnakeStyle, f face, theme *Theme) {
	skin := snake.Colors.Head
	p.tongue(f, theme)
	if theme.Dotted {
		p.dottedHead(snake, f, theme)
		return
	}
	// Only the front casts a shadow: that of the back would fall on the neck.
	p.lowered(shadowDrop, func() { p.oval(Point{f.snout() - 0.43, 0}, 0.41, 0.45).Fill(theme.Shadow) })
	costume := costumes[snake.Head]
	costume.under.draw(p, f, skin, theme)
	p.skull(snake.Head, f).Fill(skin)
	p.mouth(snake, f, theme)
	costume.over.draw(p, f, skin, theme)
	switch snake.Head {
	case ViperHead, DragonHead:
		p.slitEyes(f, skin, theme)
	case SquareHead:
		p.squareEyes(f, skin, theme)
	case CyclopsHead:
		p.eye(Point{f.eyeLine() + 0.05 - 0.04*f.jaws, 0}, 0.3, f, skin, theme)
	case RobotHead:
		p.visor(f, skin, theme)
	case CatHead:
		catEyes(p, f, skin, theme)
	case NinjaHead:
		ninjaEyes(p, f, skin, theme)
	default:
		p.eye(Point{f.eyeLine(), -0.265}, 0.205, f, skin, theme)
		p.eye(Point{f.eyeLine(), 0.265}, 0.205, f, skin, theme)
	}
}

// skull adds the outline of a head.
func (p *Pen) skull(head Head, f face) *Pen {
	snout, eyes := f.snout(), f.eyeLine()
	switch head {
	case CatHead, NinjaHead:
		return p.oval(Point{snout - 0.52, 0}, 0.52, 0.48)
	case ViperHead, DragonHead:
		tip := 0.19 + 0.2*f.jaws
		nose := Point{snout + 0.04 - tip, 0}
		return p.Cone(Point{-0.14, -0.2}, 0.32, nose, tip).Cone(Point{-0.14, 0.2}, 0.32, nose, tip)
	case SquareHead:
		return p.Box(Point{(snout - 0.55) / 2, 0}, snout+0.39, 0.94, 0.12)
	case CyclopsHead:
		for _, side := range [...]float64{-1, 1} {
			p.Cone(Point{-0.12, 0.33 * side}, 0.14, Point{-0.4, 0.52 * side}, 0.04)
		}
		return p.oval(Point{snout - 0.54, 0}, 0.54, 0.48)
	case RobotHead:
		return p.Box(Point{(snout - 0.52) / 2, 0}, snout+0.42, 0.88, 0.24).Box(Point{eyes - 0.04, 0}, 0.26, 1.08, 0.07)
	default:
		p.oval(Point{snout - 0.52, 0}, 0.52, 0.44+0.04*f.jaws)
		return p.Circle(Point{eyes, -0.265}, 0.255).Circle(Point{eyes, 0.265}, 0.255)
	}
}

func (p *Pen) tongue(f face, theme *Theme) {
	if f.tongue <= 0 {
		return
	}
	p.Placed(Point{f.snout() - 0.1, 0}, f.wag, 1, func() {
		fork := Point{0.32 * f.tongue, 0}
		prong := Point{0.12, 0.09}.times(f.tongue)
		p.Stroke(0.08, Point{}, fork).Stroke(0.065, fork.plus(prong), fork, fork.plus(Point{prong.X, -prong.Y}))
	})
	p.Fill(theme.Tongue)
}

// mouth draws open jaws, or the nostrils of shut ones.
func (p *Pen) mouth(snake SnakeStyle, f face, theme *Theme) {
	if f.jaws < 0.12 {
		p.nose(snake, f, theme)
		return
	}
	depth, width := 0.225*f.jaws, 0.2+0.15*f.jaws
	if snake.Head == ViperHead || snake.Head == DragonHead {
		width *= 0.9
	}
	centre := Point{f.snout() - 0.07 - depth, 0}
	switch snake.Head {
	case SquareHead, RobotHead:
		p.Box(centre.plus(Point{-0.03, 0}), 1.8*depth, 2*width, depth*0.45).Fill(theme.Mouth)
	default:
		p.oval(centre, depth, width).Fill(theme.Mouth)
	}
	p.oval(centre.plus(Point{depth * 0.1, 0}), depth*0.62, width*0.42).Fill(Mix(theme.Tongue, theme.Eye, 0.35))
	fang := 0.4 * depth
	for _, side := range [...]float64{-1, 1} {
		root := Point{centre.X - depth*0.1, side * width * 0.93}
		p.Polygon(root.plus(Point{fang * side, 0}), root.plus(Point{-fang * side, 0}), root.plus(Point{0, -side * width * 0.55}))
	}
	p.Fill(theme.Eye)
}

func (p *Pen) nose(snake SnakeStyle, f face, theme *Theme) {
	switch x := f.snout() - 0.14; {
	case f.mood == happy:
		p.Arc(Point{0.06, 0}, 0.33, 0.06, -0.75, 1.5)
	case snake.Head == RobotHead:
		for _, y := range [...]float64{-0.14, 0, 0.14} {
			p.Box(Point{x - 0.04, y}, 0.16, 0.06, 0.03)
		}
	default:
		p.Circle(Point{x, -0.1}, 0.03).Circle(Point{x, 0.1}, 0.03)
	}
	p.Fill(Faded(theme.Pupil, 0.5))
}
