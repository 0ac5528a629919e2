package paint

import "github.com/snake/snake/engine"

// TimedIcon draws a pickup or a toadstool inside an arc that shows the share of its time left.
func (p *Pen) TimedIcon(kind engine.ItemKind, left float64, theme *Theme) {
	p.Arc(Point{}, 0.455, 0.07, -quarterTurn, fullTurn*clamp(left)).Fill(theme.Steel)
	p.Placed(Point{}, 0, 0.76, func() {
		switch kind {
		case engine.ScissorsItem:
			p.scissors(theme)
		case engine.SnailItem:
			p.snail(theme)
		case engine.ToadstoolItem:
			p.toadstool(theme)
		default:
			p.gem(theme)
		}
	})
}

func (p *Pen) scissors(theme *Theme) {
	p.Stroke(0.1, Point{-0.28, -0.38}, Point{0.14, 0.14}).Stroke(0.1, Point{0.28, -0.38}, Point{-0.14, 0.14}).Fill(theme.Text)
	p.Ring(Point{-0.22, 0.26}, 0.135, 0.09).Ring(Point{0.22, 0.26}, 0.135, 0.09).Fill(theme.Steel)
}

func (p *Pen) snail(theme *Theme) {
	p.Stroke(0.17, Point{-0.38, 0.27}, Point{0.3, 0.27}, Point{0.34, 0}).Stroke(0.06, Point{0.25, -0.24}, Point{0.34, 0}, Point{0.44, -0.22})
	p.Fill(theme.Leaf)
	p.Circle(Point{-0.1, -0.03}, 0.3).Fill(theme.Arrow)
	p.Arc(Point{-0.1, -0.03}, 0.145, 0.07, 0.6, 4.9).Fill(theme.Floor[0])
}

func (p *Pen) gem(theme *Theme) {
	p.Polygon(Point{-0.24, -0.3}, Point{0.24, -0.3}, Point{0.44, -0.06}, Point{0, 0.44}, Point{-0.44, -0.06}).Fill(theme.Steel)
	p.Polygon(Point{0, -0.3}, Point{0.18, -0.06}, Point{0, 0.3}, Point{-0.18, -0.06}).Fill(Faded(theme.Eye, 0.65))
}

// twistItems are the twists whose icon is a thing on the board.
var twistItems = map[engine.Twist]itemState{
	engine.Bricks: {kind: engine.BrickItem},
	engine.Warp:   {kind: engine.AppleItem, paired: true},
	engine.Drift:  {kind: engine.AppleItem, driftX: 1, driftY: 1},
	engine.Keys:   {kind: engine.KeyItem},
	engine.Crates: {kind: engine.CrateItem},
	engine.Poison: {kind: engine.ToadstoolItem},
	engine.Mines:  {kind: engine.MineItem},
	engine.Arrows: {kind: engine.ArrowItem, direction: engine.Right},
	engine.Order:  {kind: engine.AppleItem, number: 1},
}

// TwistIcon draws a twist's icon to fill one unit.
func (p *Pen) TwistIcon(twist engine.Twist, style Style) {
	theme, snake := style.Theme, style.Snakes[0].Colors
	switch twist {
	case engine.Flip:
		half := func() *Pen { return p.Stroke(0.13, Point{-0.36, -0.14}, Point{0.36, -0.14}, Point{0.16, -0.34}) }
		half().Fill(snake.Head)
		p.Placed(Point{}, halfTurn, 1, func() { half().Fill(snake.Tail) })
	case engine.Magnet:
		p.curve(Point{0, 0.05}, 0.36, 0, halfTurn)
		p.add(Point{-0.36, -0.4})
		p.add(Point{-0.15, -0.4})
		p.curve(Point{0, 0.05}, 0.15, halfTurn, -halfTurn)
		p.Polygon(Point{0.15, -0.4}, Point{0.36, -0.4}).Fill(theme.Food)
		p.Box(Point{-0.255, -0.33}, 0.21, 0.18, 0).Box(Point{0.255, -0.33}, 0.21, 0.18, 0).Fill(theme.Stone)
	case engine.Mirror:
		half := func() *Pen { return p.Stroke(0.19, Point{-0.28, 0.33}, Point{-0.28, -0.24}, Point{-0.04, -0.24}) }
		half().Fill(snake.Head)
		p.Placed(Point{}, halfTurn, 1, func() { half().Fill(style.Snakes[1].Colors.Head) })
	case engine.Statues:
		p.Stroke(0.34, Point{-0.22, 0.26}, Point{-0.22, -0.22}, Point{0.26, -0.22}).Fill(theme.Stone)
		p.Stroke(0.05, Point{0.12, -0.38}, Point{0.02, -0.22}, Point{0.12, -0.07})
		p.Stroke(0.05, Point{-0.37, 0.08}, Point{-0.22, -0.02}, Point{-0.08, 0.1}).Fill(theme.Pupil)
	case engine.Dark:
		p.Circle(Point{}, 0.46).Fill(theme.Night)
		p.Circle(Point{}, 0.31).Fill(Mix(theme.Night, theme.Eye, 0.25))
		p.Circle(Point{}, 0.18).Fill(theme.brightest())
	case engine.Shields:
		p.Placed(Point{0.07, 0.07}, 0, 0.72, func() { p.Food(style.Food, theme) })
		p.Stroke(0.11, Point{-0.4, 0.4}, Point{-0.4, -0.4}, Point{0.4, -0.4}).Fill(theme.Steel)
	case engine.Pickups:
		p.scissors(theme)
	case engine.Hunger:
		glass := []Point{{-0.27, -0.38}, {0.27, -0.38}, {-0.27, 0.38}, {0.27, 0.38}, {-0.27, -0.38}}
		p.Polygon(Point{0, 0.1}, Point{0.22, 0.38}, Point{-0.22, 0.38}).Fill(Faded(theme.Star, 0.6))
		p.Stroke(0.08, glass...).Fill(theme.Star)
	case engine.Zen:
		for _, angle := range [...]float64{-0.95, 0.95, 0} {
			ink := Mix(theme.SnakeColors[3].Head, theme.Eye, 0.35*(1-angle*angle))
			p.Placed(Point{0, 0.3}, angle, 1, func() { p.oval(Point{0, -0.3}, 0.14, 0.31).Fill(ink) })
		}
	default:
		p.item(twistItems[twist], &style)
	}
}

// charm draws the item whose effect a snake is under, on a disc.
func (p *Pen) charm(kind engine.ItemKind, theme *Theme) {
	if kind != engine.NoItem {
		p.Circle(Point{}, 0.5).Fill(theme.Floor[0])
		p.TimedIcon(kind, 1, theme)
	}
}
