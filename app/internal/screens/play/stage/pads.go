package stage

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

// touchHandler takes a player's swipe or press. A relative direction is the
// snake's own left or right.
type touchHandler func(player int, d engine.Direction, relative bool)

// pads are the direction pads of the players at this screen.
type pads struct {
	content *fyne.Container
	touched touchHandler
	layout  storage.PadLayout
}

// apply reports whether the pads have changed.
func (p *pads) apply(options storage.Options, players int, style *paint.Style) bool {
	count, layout := 0, options.PadLayout
	switch {
	case players == 1 && options.Pad:
		count = 1
	case players == 2 && (options.Pad || ui.HasTouch()):
		// Fyne follows only one drag at a time, so two people cannot both swipe.
		if count = 2; layout != storage.PadTurns {
			layout = storage.PadCenter
		}
	}
	if count == len(p.content.Objects) && layout == p.layout {
		return false
	}
	p.layout, p.content.Objects = layout, nil
	newPad, relative := widgets.NewPad, layout == storage.PadTurns
	if relative {
		newPad = widgets.NewTurnPad
	}
	for player := range count {
		pad := newPad(func(d engine.Direction) { p.touched(player, d, relative) })
		if count > 1 {
			pad.Tint = &style.Snakes[player].Colors
		}
		p.content.Objects = append(p.content.Objects, pad)
	}
	return true
}

// turn returns the heading after a turn to the snake's own left or right.
func turn(heading, side engine.Direction) engine.Direction {
	right := [...]engine.Direction{engine.Up: engine.Right, engine.Right: engine.Down, engine.Down: engine.Left, engine.Left: engine.Up}[heading]
	if side == engine.Left {
		return right.Opposite()
	}
	return right
}
