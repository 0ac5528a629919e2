package paint

// Food draws a food to fill one unit.
func (p *Pen) Food(food Food, theme *Theme) {
	switch food {
	case CherryFood:
		p.cherries(theme)
	case StrawberryFood:
		p.strawberry(theme)
	case DoughnutFood:
		p.doughnut(theme)
	case MouseFood:
		p.mouse(theme)
	default:
		p.apple(theme)
	}
}

func (p *Pen) apple(theme *Theme) {
	fruit := func(size float64) *Pen {
		for _, side := range [...]float64{-1, 1} {
			p.Placed(Point{0.115 * side, 0.085}, 0.22*side, size, func() { p.oval(Point{}, 0.31, 0.355) })
		}
		return p
	}
	fruit(1).Fill(theme.shade(theme.Food))
	p.lowered(-0.022, func() { fruit(0.92).Fill(theme.Food) })
	p.Stroke(0.07, Point{0.005, -0.2}, Point{-0.03, -0.4}).Fill(theme.shade(Mix(theme.Leaf, theme.Food, 0.58)))
	p.Placed(Point{0.18, -0.36}, -0.5, 1, func() { p.oval(Point{}, 0.155, 0.08).Fill(theme.Leaf) })
	p.Placed(Point{-0.22, -0.04}, 0.5, 1, func() { p.oval(Point{}, 0.055, 0.1).Fill(Faded(theme.Eye, 0.6)) })
}

func (p *Pen) cherries(theme *Theme) {
	left, right, top := Point{-0.21, 0.18}, Point{0.22, 0.23}, Point{0.08, -0.37}
	p.Stroke(0.06, left, top, right).Cone(top, 0.035, Point{0.28, -0.35}, 0.075).Fill(theme.Leaf)
	p.Circle(left, 0.225).Circle(right, 0.225).Fill(theme.Food)
	p.shine(left.plus(Point{-0.07, -0.07}), 0.05, theme)
	p.shine(right.plus(Point{-0.05, -0.08}), 0.05, theme)
}

func (p *Pen) strawberry(theme *Theme) {
	tip := Point{0, 0.33}
	p.Cone(Point{-0.13, -0.07}, 0.24, tip, 0.12).Cone(Point{0.13, -0.07}, 0.24, tip, 0.12).Fill(theme.Food)
	p.Stroke(0.11, Point{-0.22, -0.33}, Point{0, -0.25}, Point{0.22, -0.33}).
		Stroke(0.08, Point{0, -0.2}, Point{0, -0.43}).Fill(theme.Leaf)
	for _, seed := range [...]Point{{-0.19, -0.04}, {0, -0.02}, {0.19, -0.04}, {-0.09, 0.14}, {0.09, 0.14}, {0, 0.3}} {
		p.Circle(seed, 0.032)
	}
	p.Fill(Faded(theme.Eye, 0.85))
}

func (p *Pen) doughnut(theme *Theme) {
	p.Ring(Point{}, 0.28, 0.31).Fill(Mix(theme.Food, theme.Star, 0.65))
	p.Ring(Point{0, -0.015}, 0.265, 0.23).Fill(theme.Food)
	for i := range 6 {
		angle := float64(i) * fullTurn / 6
		at := polar(0.27, angle)
		p.Stroke(0.045, at.plus(polar(0.04, 2*angle+1)), at.plus(polar(-0.04, 2*angle+1)))
	}
	p.Fill(theme.Eye)
}

func (p *Pen) mouse(theme *Theme) {
	fur := Mix(theme.Wall, theme.Text, 0.6)
	left, right := Point{-0.26, -0.2}, Point{0.26, -0.2}
	p.Circle(left, 0.2).Circle(right, 0.2).Cone(Point{0, 0.03}, 0.28, Point{0, 0.3}, 0.11).Fill(fur)
	p.Circle(left, 0.11).Circle(right, 0.11).Circle(Point{0, 0.35}, 0.075).Fill(Mix(theme.Food, theme.Eye, 0.3))
	p.Circle(Point{-0.11, 0.08}, 0.05).Circle(Point{0.11, 0.08}, 0.05).Fill(theme.Floor[0])
}

func (p *Pen) shine(at Point, radius float64, theme *Theme) {
	p.Circle(at, radius).Fill(Faded(theme.Eye, 0.6))
}

// TimedStar draws the star inside an arc that shows the share of its time left.
func (p *Pen) TimedStar(left float64, theme *Theme) {
	p.Star(Point{0, 0.01}, 0.35).Arc(Point{}, 0.45, 0.075, -quarterTurn, fullTurn*clamp(left)).Fill(theme.Star)
}
