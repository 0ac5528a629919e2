package paint

import "github.com/snake/snake/engine"

// Standing draws a snake, one unit thick, that rises from the origin. A winner
// rises higher, and wears a crown.
func (p *Pen) Standing(snake SnakeStyle, winner bool, theme *Theme) {
	neck, look := 0.7, face{tongue: 1}
	if winner {
		neck, look = 0.82, face{mood: happy}
	}
	p.Placed(Point{}, angleOf(engine.Up), 1, func() {
		p.clipped(Point{-0.1, -1}, Point{neck, 1}, func() {
			p.Stroke(2*bodyRadius*0.85, Point{}, Point{neck, 0}).Fill(Mix(snake.Colors.Head, snake.Colors.Tail, 0.5))
		})
	})
	// Facing down, it looks at the player with its eyes above its mouth.
	p.Placed(Point{0, -neck}, angleOf(engine.Down), 1, func() { p.head(snake, look, theme) })
	if winner {
		p.Placed(Point{0.06, -neck - 0.62}, 0.14, 0.72, func() { p.crown(theme) })
	}
}

func (p *Pen) crown(theme *Theme) {
	tips := [...]Point{{-0.5, -0.25}, {0, -0.42}, {0.5, -0.25}}
	p.Polygon(Point{-0.4, 0.3}, tips[0], Point{-0.22, 0}, tips[1], Point{0.22, 0}, tips[2], Point{0.4, 0.3}).Fill(theme.Star)
	for _, tip := range tips {
		p.Circle(tip, 0.09)
	}
	p.Fill(theme.Star)
	p.Circle(Point{0, 0.1}, 0.09).Fill(theme.Food)
}
