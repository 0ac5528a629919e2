package paint

import (
	"strconv"

	"github.com/snake/snake/engine"
)

// draftCell paints one cell of a draft from the floor up.
func (p *Pen) draftCell(s draftState, style *Style) {
	theme := style.Theme
	p.floor(s.floor, style)
	switch {
	case s.Flaw == Sealed:
		p.Box(Point{}, 1, 1, 0).Fill(Faded(theme.Background, 0.45))
		p.cross(Point{}, 0.19).Fill(theme.Danger)
	case s.Flaw == WrapOnly:
		p.Circle(Point{}, 0.15).Fill(theme.Gold)
	case s.Flaw == Unpaired:
		p.unpairedPortal(int(s.Number), theme)
	case s.Ground == engine.WallGround:
		p.wall(s.joined, theme)
	case s.Ground == engine.ComingGround:
		p.hatch(theme)
	case s.Ground == engine.PortalGround:
		p.portal(int(s.Number), theme)
	}
	p.item(itemState{kind: s.Item, number: s.Number}, style)
	if s.Heading != engine.Straight {
		p.startingSnake(s.DraftCell, style)
	}
	if s.Flaw == Unsafe || s.Flaw == Misplaced {
		const edge = 0.46
		p.Stroke(0.12, Point{-edge, -edge}, Point{edge, -edge}, Point{edge, edge}, Point{-edge, edge}, Point{-edge, -edge})
		p.Fill(theme.Danger)
	}
}

func (p *Pen) unpairedPortal(pair int, theme *Theme) {
	const dashes = 6
	for i := range dashes {
		p.Arc(Point{}, 0.42, 0.1, fullTurn*float64(i)/dashes, fullTurn/dashes*0.35)
	}
	p.Letters(string(rune('A'+pair)), Point{}, 0.42).Fill(theme.Portal)
}

// startingSnake draws one cell of a snake that waits at its start. All but the
// first snake carry their number.
func (p *Pen) startingSnake(cell DraftCell, style *Style) {
	theme, snake := style.Theme, style.Snakes[0]
	snake.Colors = style.Snakes[cell.Number].Colors
	along := float64(cell.FromHead)
	pc := piece{in: cell.Heading, out: cell.Heading, head: along, tail: along + 1 - engine.StartLength, length: engine.StartLength}
	p.body(pc, snake, theme)
	switch {
	case cell.FromHead == 0:
		var f face
		if cell.Flaw == Unsafe {
			f.mood = dazed
		}
		// A little smaller than in play, since it must keep to its cell.
		p.Placed(stepOf(cell.Heading).times(-0.03), angleOf(cell.Heading), 0.92, func() { p.head(snake, f, theme) })
	case cell.FromHead == 1 && cell.Number > 0:
		p.Letters(strconv.Itoa(int(cell.Number)+1), Point{}, 0.46).Fill(theme.Background)
	}
}
