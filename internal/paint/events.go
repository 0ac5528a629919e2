package paint

import (
	"image/color"
	"time"

	"github.com/snake/snake/engine"
)

// ShowStep is [Board.ShowEvents] with a celebration if the step has won the game.
func (b *Board) ShowStep(events []engine.Event, arrival time.Duration) {
	b.ShowEvents(events, arrival)
	if isWon(b.scene.Game) && len(events) > 0 {
		b.Celebrate()
	}
}

// isWon leaves out a duel that the rival has won.
func isWon(game *engine.Game) bool {
	winner, won := game.Winner()
	return won && (winner == 0 || !game.Setup().IsLevel())
}

// ShowEvents adds the effects for what happened in the step of the present
// scene, whose heads reach their food at a given time. The dark hides them too.
func (b *Board) ShowEvents(events []engine.Event, arrival time.Duration) {
	theme := b.style.Theme
	for _, event := range events {
		if !b.geometry.Size.Contains(event.Cell) || b.state(event.Cell).dark {
			continue
		}
		switch cell := event.Cell; event.Kind {
		case engine.AteApple:
			b.Pop(cell, event.Points, theme.Text, arrival)
		case engine.AteStar:
			b.Pop(cell, event.Points, theme.Star, arrival)
		case engine.Crashed:
			b.Burst(cell, b.style.Snakes[event.Snake].Colors.Head)
		case engine.Took:
			b.showTaken(event, arrival)
		case engine.Opened:
			b.Burst(cell, theme.Star)
		case engine.Broke:
			b.Burst(cell, theme.Wood)
		case engine.Exploded:
			b.addEffect(effect{kind: blastEffect, start: b.now, cell: cell, ink: theme.Danger})
		case engine.FuseLit:
			b.ring(cell, theme.Danger)
		case engine.Warped:
			b.ring(cell, theme.Portal)
		case engine.Appeared, engine.Expired, engine.Flipped, engine.Shrank, engine.Stopped, engine.CameBack:
			b.ring(cell, theme.Text)
		}
	}
}

func (b *Board) showTaken(event engine.Event, arrival time.Duration) {
	theme := b.style.Theme
	switch event.Item {
	case engine.MorselItem:
		b.Pop(event.Cell, event.Points, theme.Text, arrival)
	case engine.GoldenStarItem:
		b.Burst(event.Cell, theme.Star)
	case engine.ToadstoolItem:
		b.Burst(event.Cell, theme.Poison)
	case engine.ArrowItem:
		b.ring(event.Cell, theme.Arrow)
	default:
		b.Burst(event.Cell, theme.Steel)
	}
}

// ring draws the eye to a cell.
func (b *Board) ring(cell engine.Cell, ink color.NRGBA) {
	b.addEffect(effect{kind: arrivalEffect, cell: cell, start: b.now, ink: ink})
}

// drawBlast flashes over the cells that a mine reaches, and fades quickly.
func (b *Board) drawBlast(e effect, age float64) {
	p, left := &b.pen, (1-age)*(1-age)
	reach := 0.9 + 0.85*easeOut(3*age)
	p.Placed(Point{}, 0.3, 1, func() { p.Star(Point{}, reach) })
	p.Placed(Point{}, 0.3+halfTurn/5, 1, func() { p.Star(Point{}, reach) })
	p.Fill(Faded(e.ink, left))
	p.Circle(Point{}, 0.5*reach).Fill(Faded(b.style.Theme.brightest(), left))
	p.Placed(Point{}, 0, 1.3, func() { b.drawDebris(e, age) })
}
