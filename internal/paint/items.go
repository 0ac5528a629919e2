package paint

import (
	"image/color"
	"strconv"

	"github.com/snake/snake/engine"
)

// itemState is all that decides how an item looks.
type itemState struct {
	kind      engine.ItemKind
	number    uint8
	direction engine.Direction
	bars      engine.Sides
	// driftX and driftY are where a drifting apple is bound.
	driftX, driftY  int8
	paired, cracked bool
	// left is the share of a timed item's life that is left, out of 255, and fuse
	// the steps until a lit mine goes off.
	left, fuse uint8
}

func stateOfItem(item engine.Item) itemState {
	s := itemState{
		kind: item.Kind, number: uint8(item.Number), direction: item.Direction, bars: item.Bars,
		driftX: int8(item.Drift.X), driftY: int8(item.Drift.Y), paired: item.Exit != item.Cell, cracked: item.Cracked,
	}
	switch {
	case item.Kind == engine.MineItem:
		s.fuse = uint8(item.StepsLeft)
	case item.Kind == engine.MorselItem: // in quarters, since there may be thousands
		s.left = uint8(63 * (1 + 4*item.StepsLeft/(item.Lifetime+1)))
	case item.Lifetime > 0 && item.Kind != engine.StoneItem:
		s.left = uint8(255 * item.StepsLeft / item.Lifetime)
	}
	return s
}

// item draws an item to fill one unit. Whatever is as hard as a wall is a block.
func (p *Pen) item(s itemState, style *Style) {
	theme := style.Theme
	switch s.kind {
	case engine.AppleItem:
		p.appleItem(s, style)
	case engine.StarItem:
		p.TimedStar(float64(s.left)/255, theme)
	case engine.BrickItem:
		p.Brick(theme)
	case engine.LockItem:
		p.lock(s.number, theme)
	case engine.KeyItem:
		p.key(theme)
		p.badge(s.number, theme)
	case engine.CrateItem:
		p.crate(theme)
	case engine.MarkItem:
		p.corners(0.4, 0.09).Circle(Point{}, 0.07).Fill(theme.Star)
	case engine.ToadstoolItem:
		p.toadstool(theme)
	case engine.MineItem:
		p.mine(s.fuse, theme)
	case engine.ClayItem: // a frame, which shows beside the body
		p.Box(Point{}, 1, 1, 0.16).Fill(theme.Stone)
		p.Box(Point{}, 0.84, 0.84, 0.1).Fill(Mix(theme.Floor[0], theme.Stone, 0.2))
	case engine.StoneItem:
		p.stone(s.cracked, theme)
	case engine.ArrowItem:
		p.Placed(Point{}, angleOf(s.direction), 1, func() { p.arrow().Fill(theme.Arrow) })
	case engine.LaterAppleItem:
		p.block(theme.Wall, theme)
		p.number(s.number, Point{0, -0.06}, 0.52, theme.Eye)
	case engine.MorselItem:
		p.Placed(Point{}, 0, 0.6+0.4*float64(s.left)/255, func() {
			p.Circle(Point{-0.12, 0.1}, 0.17).Circle(Point{0.15, 0.12}, 0.14).Circle(Point{0.02, -0.13}, 0.16).Fill(theme.Food)
			p.shine(Point{-0.03, -0.17}, 0.05, theme)
		})
	case engine.BurrowItem:
		p.closedBurrow(theme)
	case engine.OpenBurrowItem:
		p.openBurrow(theme)
	case engine.GoldenStarItem:
		p.GoldenStar(theme)
	case engine.ScissorsItem, engine.SnailItem, engine.GemItem:
		p.TimedIcon(s.kind, float64(s.left)/255, theme)
	}
}

func (p *Pen) appleItem(s itemState, style *Style) {
	theme, zoom := style.Theme, 1.0
	if s.paired {
		zoom = 0.7
		p.Circle(Point{}, 0.47).Fill(Mix(theme.Floor[0], theme.Portal, 0.22))
		p.Ring(Point{}, 0.45, 0.085).Fill(theme.Portal)
	}
	if s.bars != 0 {
		zoom = 0.68
	}
	if s.driftX != 0 || s.driftY != 0 {
		zoom = min(zoom, 0.78)
		for _, side := range [...]float64{-1, 1} {
			p.Placed(Point{0.29 * side, -0.14}, -0.55*side, 1, func() { p.oval(Point{}, 0.21, 0.1) })
		}
		p.Fill(theme.Text)
	}
	p.Placed(Point{}, 0, zoom, func() {
		p.Food(style.Food, theme)
		if s.number > 0 && style.Food != AppleFood { // other foods have no room for it
			p.Circle(Point{0, 0.09}, 0.3).Fill(theme.Food)
		}
		p.number(s.number, Point{0, 0.09}, 0.44, theme.OnFood)
	})
	if s.driftX != 0 || s.driftY != 0 { // an arrowhead in the corner that it is bound for
		x, y := float64(s.driftX), float64(s.driftY)
		p.Stroke(0.07, Point{0.26 * x, 0.43 * y}, Point{0.43 * x, 0.43 * y}, Point{0.43 * x, 0.26 * y}).Fill(theme.Text)
	}
	for _, d := range engine.Directions() {
		if s.bars.Has(d) {
			p.Placed(Point{}, angleOf(d), 1, func() { p.Box(Point{0.42, 0}, 0.16, 1, 0.07) })
		}
	}
	p.Fill(theme.Steel)
}

// number draws nothing for 0. It is smooth even among dots, which are too coarse for it.
func (p *Pen) number(n uint8, at Point, height float64, ink color.NRGBA) {
	if n == 0 {
		return
	}
	if n > 9 { // a level's placed apples can need two digits
		height *= 0.8
	}
	dots := p.dots
	p.dots = dotGrid{}
	p.Letters(strconv.Itoa(int(n)), at, height).Fill(ink)
	p.dots = dots
}

// badge tells a key's number. The first key and its lock need none.
func (p *Pen) badge(n uint8, theme *Theme) {
	if n > 1 {
		p.number(n, Point{0.27, -0.25}, 0.38, theme.Text)
	}
}

func (p *Pen) block(ink color.NRGBA, theme *Theme) {
	p.Box(Point{}, 0.94, 0.94, 0.14).Fill(Mix(ink, theme.Pupil, 0.35))
	p.Box(Point{0, -0.06}, 0.94, 0.82, 0.14).Fill(ink)
}

func (p *Pen) lock(number uint8, theme *Theme) {
	p.block(theme.Star, theme)
	hole := Point{0, -0.16}
	if number > 1 {
		hole.X = -0.2
		p.number(number, Point{0.2, -0.06}, 0.46, theme.Floor[0])
	}
	p.Circle(hole, 0.14).Stroke(0.13, hole, hole.plus(Point{0, 0.3})).Fill(theme.Floor[0])
}

func (p *Pen) key(theme *Theme) {
	p.Placed(Point{0, 0.02}, 0.62, 1, func() {
		p.Ring(Point{-0.28, 0}, 0.165, 0.115).Stroke(0.115, Point{-0.1, 0}, Point{0.45, 0})
		p.Stroke(0.1, Point{0.42, 0}, Point{0.42, 0.17}).Stroke(0.1, Point{0.23, 0}, Point{0.23, 0.15})
	})
	p.Fill(theme.Star)
}

func (p *Pen) crate(theme *Theme) {
	p.block(theme.Wood, theme)
	const reach = 0.31
	p.Placed(Point{0, -0.06}, 0, 1, func() {
		p.Stroke(0.085, Point{-reach, -0.26}, Point{reach, 0.26}).Stroke(0.085, Point{-reach, 0.26}, Point{reach, -0.26})
	})
	p.Fill(Mix(theme.Wood, theme.Pupil, 0.6))
}

// corners adds the four corners of a square.
func (p *Pen) corners(reach, width float64) *Pen {
	for _, d := range engine.Directions() {
		p.Placed(Point{}, angleOf(d), reach, func() { p.Stroke(width/reach, Point{0.45, 1}, Point{1, 1}, Point{1, 0.45}) })
	}
	return p
}

func (p *Pen) toadstool(theme *Theme) {
	p.Box(Point{0, 0.2}, 0.26, 0.48, 0.09).Fill(Mix(theme.Text, theme.Wood, 0.3))
	p.curve(Point{0, 0.04}, 0.45, halfTurn, halfTurn)
	p.close().Fill(theme.Poison)
	p.Circle(Point{-0.21, -0.11}, 0.075).Circle(Point{0.03, -0.25}, 0.07).Circle(Point{0.22, -0.09}, 0.065).Fill(theme.Eye)
}

// mine counts a lit fuse down.
func (p *Pen) mine(fuse uint8, theme *Theme) {
	shell := Mix(theme.Wall, theme.Text, 0.5)
	if fuse > 0 {
		shell = theme.Danger
	}
	for i := range 4 {
		spike := polar(0.43, float64(i)*halfTurn/4)
		p.Stroke(0.1, spike, spike.times(-1))
	}
	p.Circle(Point{}, 0.31).Fill(shell)
	if fuse > 0 {
		p.number(fuse, Point{}, 0.42, theme.Background)
		return
	}
	p.Circle(Point{}, 0.22).Fill(theme.Background)
	p.Circle(Point{}, 0.105).Fill(theme.Danger)
}

func (p *Pen) stone(cracked bool, theme *Theme) {
	p.Box(Point{}, 0.96, 0.96, 0.3).Fill(Mix(theme.Stone, theme.Pupil, 0.35))
	p.Box(Point{0, -0.055}, 0.96, 0.85, 0.3).Fill(theme.Stone)
	if !cracked {
		p.oval(Point{-0.17, -0.24}, 0.15, 0.08).Fill(Faded(theme.Eye, 0.4))
		return
	}
	p.Stroke(0.09, Point{0.08, -0.48}, Point{-0.12, -0.16}, Point{0.12, 0.06}, Point{-0.06, 0.46})
	p.Stroke(0.08, Point{0.12, 0.06}, Point{0.46, -0.04}).Stroke(0.08, Point{-0.12, -0.16}, Point{-0.46, -0.06}).Fill(theme.Floor[0])
}

// arrow adds one that points right.
func (p *Pen) arrow() *Pen {
	return p.Stroke(0.13, Point{-0.32, 0}, Point{0.32, 0}).Stroke(0.13, Point{0.06, -0.26}, Point{0.32, 0}, Point{0.06, 0.26})
}
