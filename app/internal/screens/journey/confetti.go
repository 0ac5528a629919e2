package journey

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const (
	confettiPieces = 48
	// Each piece takes fallTime to cross the screen, and the last begins after throwTime.
	fallTime, throwTime = 3.0, 3.5 // seconds
)

// confetti falls once across a screen. Under Reduce motion it has no pieces.
type confetti struct {
	content *fyne.Container
	// lanes are shares of the width.
	lanes  []float64
	frames kit.FrameTicker
}

func newConfetti(style paint.Style) *confetti {
	c := &confetti{content: container.NewWithoutLayout()}
	if style.ReduceMotion {
		return c
	}
	for n := range confettiPieces {
		c.lanes = append(c.lanes, rand.Float64())
		c.content.Add(canvas.NewRectangle(style.Snakes[n%len(style.Snakes)].Colors.Head))
	}
	c.content.Hide()
	return c
}

func (c *confetti) throw() {
	if len(c.lanes) == 0 {
		return
	}
	thrown := time.Now()
	c.frames.Tick = func(now time.Time) bool {
		age := now.Sub(thrown).Seconds()
		c.place(age)
		kit.ShowIf(age < throwTime+fallTime, c.content)
		return c.content.Visible()
	}
	c.frames.Start()
}

func (c *confetti) place(age float64) {
	size, side := c.content.Size(), kit.Dp(9)
	for n, piece := range c.content.Objects {
		fallen := (age - throwTime*float64(n)/confettiPieces) / fallTime
		sway := float32(math.Sin(fallen*9 + float64(n)))
		kit.Box{X: float32(c.lanes[n])*size.Width + 2*side*sway, Y: float32(fallen)*(size.Height+side) - side, W: side * 0.6, H: side}.Place(piece)
	}
}

func (c *confetti) stop() {
	c.frames.Stop()
	c.content.Hide()
}
