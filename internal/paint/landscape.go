package paint

import (
	"image/color"
	"math"
)

// Hills fills the pen's area with three bands of ground.
func (p *Pen) Hills(scenery Scenery, theme *Theme) {
	const steps = 48
	half := p.Width() / 2
	p.flood(p.clip, theme.Floor[1])
	for band, top := range [...]float64{-0.17, 0.17} {
		for i := range steps + 1 {
			x := half * (2*float64(i)/steps - 1)
			p.add(Point{x, top + 0.03*math.Sin(x*9+float64(scenery)+2.4*float64(band)) + 0.012*math.Sin(x*21+float64(band))})
		}
		p.Polygon(Point{half, 0.5}, Point{-half, 0.5}).Fill(Mix(theme.Floor[0], theme.Background, 0.12+0.24*float64(band)))
	}
}

// Prop draws one of the two things that grow or stand in a scenery, to fill
// one unit. It is faint, so that nobody takes it for something to touch.
func (p *Pen) Prop(scenery Scenery, second bool, theme *Theme) {
	draw := props[scenery][0]
	if second {
		draw = props[scenery][1]
	}
	draw(p, Mix(theme.Floor[0], theme.Wall, 0.42), Mix(theme.Floor[0], theme.Border, 0.42))
}

var props = [sceneryCount][2]func(p *Pen, dull, bright color.NRGBA){
	GardenScenery: {(*Pen).flower, (*Pen).fence},
	QuarryScenery: {(*Pen).boulders, (*Pen).pickaxe},
	LagoonScenery: {(*Pen).fish, (*Pen).coral},
	ForestScenery: {(*Pen).fir, (*Pen).fireflies},
	TempleScenery: {(*Pen).column, (*Pen).pyramid},
	CosmosScenery: {(*Pen).planet, (*Pen).twinkles},
}

func (p *Pen) flower(dull, bright color.NRGBA) {
	middle := Point{0, -0.18}
	p.Stroke(0.06, middle, Point{0, 0.46}).Cone(Point{0, 0.38}, 0.02, Point{0.2, 0.22}, 0.07).Fill(bright)
	for petal := range 5 {
		p.Circle(middle.plus(polar(0.17, fullTurn*float64(petal)/5-quarterTurn)), 0.115)
	}
	p.Fill(bright)
	p.Circle(middle, 0.09).Fill(dull)
}

func (p *Pen) fence(dull, _ color.NRGBA) {
	for _, x := range [...]float64{-0.3, 0, 0.3} {
		p.Polygon(Point{x, -0.32}, Point{x + 0.09, -0.2}, Point{x + 0.09, 0.36}, Point{x - 0.09, 0.36}, Point{x - 0.09, -0.2})
	}
	p.Box(Point{0, -0.05}, 0.98, 0.08, 0.03).Box(Point{0, 0.2}, 0.98, 0.08, 0.03).Fill(dull)
}

func (p *Pen) boulders(dull, bright color.NRGBA) {
	p.Polygon(Point{-0.46, 0.3}, Point{-0.36, -0.1}, Point{-0.1, -0.28}, Point{0.16, -0.12}, Point{0.26, 0.3}).Fill(dull)
	p.Polygon(Point{0.1, 0.34}, Point{0.18, 0.1}, Point{0.38, 0.06}, Point{0.48, 0.34}).Fill(bright)
}

func (p *Pen) pickaxe(dull, bright color.NRGBA) {
	p.Placed(Point{}, 0.6, 1, func() {
		p.Stroke(0.09, Point{0, -0.36}, Point{0, 0.44}).Fill(bright)
		p.Cone(Point{0, -0.3}, 0.08, Point{0.38, -0.17}, 0.02).Cone(Point{0, -0.3}, 0.08, Point{-0.38, -0.17}, 0.02).Fill(dull)
	})
}

func (p *Pen) fish(dull, bright color.NRGBA) {
	p.oval(Point{-0.04, 0.1}, 0.3, 0.18).Polygon(Point{0.16, 0.1}, Point{0.46, -0.08}, Point{0.46, 0.28})
	p.Ring(Point{-0.38, -0.16}, 0.05, 0.03).Ring(Point{-0.28, -0.36}, 0.08, 0.03).Fill(bright)
	p.Circle(Point{-0.2, 0.06}, 0.04).Fill(shaded(shaded(dull)))
}

func (p *Pen) coral(dull, _ color.NRGBA) {
	p.Stroke(0.11, Point{0, 0.42}, Point{0, 0}, Point{0.06, -0.38}).Stroke(0.1, Point{0, 0.22}, Point{-0.26, 0.06}, Point{-0.3, -0.2})
	p.Stroke(0.1, Point{0, 0.12}, Point{0.26, 0}, Point{0.32, -0.16}).Fill(dull)
}

func (p *Pen) fir(dull, _ color.NRGBA) {
	for tier := range 3 {
		top, reach := -0.5+0.2*float64(tier), 0.2+0.08*float64(tier)
		p.Polygon(Point{0, top}, Point{reach, top + 0.42}, Point{-reach, top + 0.42})
	}
	p.Box(Point{0, 0.38}, 0.12, 0.22, 0.02).Fill(dull)
}

func (p *Pen) fireflies(_, bright color.NRGBA) {
	for _, at := range [...]Point{{-0.28, 0.16}, {0.04, -0.26}, {0.3, 0.24}} {
		p.Circle(at, 0.15).Fill(Faded(bright, 0.3))
		p.Circle(at, 0.06).Fill(bright)
	}
}

func (p *Pen) column(dull, bright color.NRGBA) {
	for _, x := range [...]float64{-0.12, 0, 0.12} {
		p.Box(Point{x, 0}, 0.095, 0.72, 0)
	}
	p.Fill(dull)
	p.Box(Point{0, -0.4}, 0.52, 0.12, 0.04).Box(Point{0, 0.4}, 0.52, 0.12, 0.04).Fill(bright)
}

func (p *Pen) pyramid(dull, bright color.NRGBA) {
	for tier := range 3 {
		p.Box(Point{0, 0.28 - 0.18*float64(tier)}, 0.96-0.24*float64(tier), 0.16, 0.02)
	}
	p.Fill(dull)
	p.Box(Point{0, -0.27}, 0.22, 0.18, 0.02).Fill(bright)
}

func (p *Pen) planet(dull, bright color.NRGBA) {
	p.Circle(Point{}, 0.27).Fill(dull)
	p.Stroke(0.06, Point{-0.46, 0.17}, Point{0.46, -0.17}).Fill(bright)
}

func (p *Pen) twinkles(dull, bright color.NRGBA) {
	for _, spike := range [...]Point{{0.24, 0}, {-0.24, 0}, {0, 0.3}, {0, -0.3}} {
		p.Cone(Point{}, 0.055, spike, 0.01)
	}
	p.Fill(bright)
	p.Circle(Point{0.36, -0.32}, 0.045).Circle(Point{-0.38, 0.3}, 0.035).Circle(Point{0.3, 0.38}, 0.03).Fill(dull)
}

// SnakeAlong draws a snake, for cells of some size, along a path that runs from
// 0 at the tail to 1 at the head.
func (p *Pen) SnakeAlong(path func(t float64) Point, cell float64, style Style) {
	snake, way := style.Snakes[0], path(1).minus(path(0.99))
	p.winding(snake, cell, path, style.Theme)
	p.Placed(path(1), math.Atan2(way.Y, way.X), cell*1.08, func() { p.head(snake, face{}, style.Theme) })
}
