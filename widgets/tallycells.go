package widgets

import (
	"cmp"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// cell returns all the room of one snake. Mates are never parted by the end of a row.
func (t *Tally) cell(n int) kit.Box {
	_, room := t.split()
	count := len(t.standings)
	columns := min(count, 4)
	switch {
	case room.H > room.W:
		columns = 1
	case room.W/float32(count) >= kit.Dp(62):
		columns = count
	}
	rows := (count + columns - 1) / columns
	w, h := min(room.W/float32(columns), kit.Dp(130)), min(room.H/float32(rows), kit.Dp(40))
	top := room.Y + (room.H-h*float32(rows))/2
	return kit.Box{X: room.X + w*float32(n%columns), Y: top + h*float32(n/columns), W: w, H: h}
}

// zones returns the places of a snake's name, picture and points. However
// little room there is, each snake keeps its name.
func (t *Tally) zones(n int) (name, picture, points kit.Box) {
	if n >= len(t.standings) {
		return name, picture, points
	}
	picture = t.cell(n).Inset(kit.Dp(3), 0)
	if t.standings[n].Team > 0 {
		picture = picture.Inset(kit.Dp(2), picture.H*0.05)
	}
	name = picture.CutTop(max(picture.H*0.45, min(kit.Dp(12), picture.H*0.55)))
	if t.standings[n].Scored {
		points = picture.CutRight(min(kit.Dp(40), picture.W*0.45))
	}
	return name, picture, points
}

func (t *Tally) draw(p *paint.Pen) {
	size := t.Size()
	// The pen's unit is the tally's height, and its origin the middle.
	point := func(x, y float32) paint.Point {
		return paint.Point{X: float64((x - size.Width/2) / size.Height), Y: float64((y - size.Height/2) / size.Height)}
	}
	for n, standing := range t.standings {
		if standing.Team > 0 && (n == 0 || t.standings[n-1].Team != standing.Team) {
			plate := t.teamBox(n).Inset(kit.Dp(2), kit.Dp(1))
			p.Box(point(plate.Center().X, plate.Center().Y), float64(plate.W/size.Height), float64(plate.H/size.Height), float64(kit.Dp(7)/size.Height))
			p.Fill(paint.Faded(kit.Colors().Text, 0.12))
		}
		_, box, _ := t.zones(n)
		width := standingWidth(standing.Needed)
		cell := min(box.H*0.8, box.W/float32(width))
		p.Placed(point(box.X, box.Center().Y), 0, float64(cell/size.Height), func() { standing.draw(p) })
	}
}

// teamBox covers the cells of a team, given its first snake.
func (t *Tally) teamBox(first int) kit.Box {
	box := t.cell(first)
	if next := first + 1; next < len(t.standings) && t.standings[next].Team == t.standings[first].Team {
		last := t.cell(next)
		box.W, box.H = last.X+last.W-box.X, last.Y+last.H-box.Y
	}
	return box
}

// A standing's picture is measured in cells of its snake.
const snakeCells, pipPitch = 3, 0.62

func standingWidth(pips int) float64 { return snakeCells + 0.3 + pipPitch*float64(pips) }

// draw puts the snake, and a pip for each round to win, to the right of the origin.
func (s Standing) draw(p *paint.Pen) {
	colors, snake := kit.Colors(), cmp.Or(s.SnakeStyle, s.Outfit)
	if s.Out {
		snake.Colors = paint.SnakeColors{Head: paint.Mix(snake.Colors.Head, colors.Background, 0.7), Tail: paint.Mix(snake.Colors.Tail, colors.Background, 0.7)}
	}
	p.Placed(paint.Point{X: snakeCells / 2.0}, 0, 1, func() { p.SampleSnake(snake, snakeCells, engine.Right, colors) })
	for win := range s.Needed {
		at := paint.Point{X: snakeCells + 0.55 + pipPitch*float64(win)}
		if win < s.Wins {
			p.Circle(at, 0.26).Fill(colors.Gold)
		} else {
			p.Ring(at, 0.2, 0.08).Fill(colors.Muted)
		}
	}
}
