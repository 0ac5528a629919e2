package apptest

import (
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
)

// Eat plays a new game on an open board until it has so many apples.
func (p *Player) Eat(apples int) {
	p.T.Helper()
	at, arrows := p.Last("start"), map[engine.Direction]input.Key{engine.Up: "Up", engine.Right: "Right", engine.Down: "Down", engine.Left: "Left"}
	for at.Score < apples {
		steps := len(p.Logged("step"))
		p.Keys(arrows[towardsFood(at)])
		p.Until("a step", func() bool { return len(p.Logged("step")) > steps })
		at = p.Last("step")
	}
}

// towardsFood suits a snake too short to be in its own way.
func towardsFood(at Event) engine.Direction {
	best, least := engine.Straight, 0
	for _, d := range engine.Directions() {
		to := engine.Cell{X: at.Head[0], Y: at.Head[1]}.Moved(d)
		dx, dy := to.X-at.Food[0][0], to.Y-at.Food[0][1]
		distance := dx*dx + dy*dy
		inside := engine.Size{Width: 20, Height: 20}.Contains(to)
		if inside && d.Opposite().String() != at.Dir && (best == engine.Straight || distance < least) {
			best, least = d, distance
		}
	}
	return best
}

// Crash lets the snake run into an edge, and waits for the game to be stored.
func (p *Player) Crash() {
	p.T.Helper()
	games := len(p.Logged("over"))
	p.Until("the end of the game", func() bool { return len(p.Logged("over")) > games })
}

// Score plays a game of one point, and waits until its result takes taps.
func (p *Player) Score() {
	p.Eat(1)
	p.Crash()
	p.App.Pass(time.Second)
}
