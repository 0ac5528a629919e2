package paint

// dottedHead draws a head for a dotted theme. Its open jaws are a notch, which
// reads better than a mouth of a few dots.
func (p *Pen) dottedHead(snake SnakeStyle, f face, theme *Theme) {
	if f.jaws < 0.4 {
		f.jaws = 0
		p.skull(snake.Head, f)
	} else {
		f.jaws = 0.6
		rounding := 0.3
		if snake.Head == SquareHead {
			rounding = 0
		}
		p.roundedRect(Point{-0.47, -0.47}, Point{0.15, 0.47}, [4]float64{0: rounding, 3: rounding})
		p.Polygon(Point{0.1, -0.47}, Point{0.62, -0.47}, Point{0.62, -0.3}, Point{0.1, 0})
		p.Polygon(Point{0.1, 0}, Point{0.62, 0.3}, Point{0.62, 0.47}, Point{0.1, 0.47})
	}
	p.Fill(snake.Colors.Head)
	costumes[snake.Head].dotted.draw(p, f, snake.Colors.Head, theme)
	p.dottedEyes(snake.Head, f, theme)
}

// dottedEyes are holes in the head, which has too few dots for pupils.
func (p *Pen) dottedEyes(head Head, f face, theme *Theme) {
	eyes, size := []Point{{f.eyeLine(), -0.23}, {f.eyeLine(), 0.23}}, 0.235
	if head == CyclopsHead {
		eyes, size = []Point{{f.eyeLine(), 0}}, 0.42
	}
	for _, eye := range eyes {
		looking := eye.plus(polar(0.085, f.gaze))
		switch {
		case f.mood == dazed:
			p.cross(eye, size*0.55)
		case f.mood == happy:
			p.Stroke(0.09, eye.plus(Point{0.08, -size * 0.6}), eye.plus(Point{-0.08, 0}), eye.plus(Point{0.08, size * 0.6}))
		case f.blink > 0.4:
			p.Box(looking, 0.085, size, 0)
		case head == RobotHead, head == NinjaHead:
			p.Box(looking.minus(Point{0, eye.Y * 0.35}), 0.16, 0.34, 0)
		case head == ViperHead, head == DragonHead:
			p.Stroke(0.13, looking.plus(Point{-0.09, eye.Y * 0.3}), looking.plus(Point{0.07, -eye.Y * 0.3}))
		case head == SquareHead:
			p.Box(looking, size, size, 0)
		default:
			p.Circle(looking, size*0.6)
		}
	}
	p.Fill(theme.Eye)
	if head == CyclopsHead && f.mood == alert && f.blink <= 0.4 {
		p.Circle(eyes[0].plus(polar(0.13, f.gaze)), 0.1).Fill(theme.Pupil)
	}
}
