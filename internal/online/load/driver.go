package load

import (
	"math"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

const (
	// safeArea is how many free cells make a move look safe.
	safeArea = 16
	// roamDistance is how far from its start a snake goes between meals.
	roamDistance = 6
	mealSteps    = 64
)

// driver follows a room's game once for all its players, and steers them clear
// of each other. Each turn still goes over its own player's connection.
type driver struct {
	players []*player
	run     *run

	owners [engine.MaxSnakes]*player
	round  int
	game   *engine.Game
}

func (d *driver) handle(message wire.Message) (err error) {
	switch m := message.(type) {
	case *wire.Lobby:
		d.owners = [engine.MaxSnakes]*player{}
		for _, member := range m.Members {
			n := slices.IndexFunc(d.players, func(p *player) bool { return p.id == member.ID })
			if n >= 0 && member.Snake != wire.None {
				d.owners[member.Snake] = d.players[n]
			}
		}
	case *wire.Round:
		d.round = m.ID
		d.game, err = m.Opening()
	case *wire.Tick:
		if d.game == nil {
			return wire.ErrMalformed
		}
		if _, err = m.Step.Apply(d.game); err == nil && !d.game.Over() {
			d.run.totals.step(d.run.now(), d.game.Alive(), d.game.Rules().Snakes)
			d.steer()
		}
	}
	return err
}

func (d *driver) steer() {
	var claimed []engine.Cell
	apples := slices.Collect(d.game.Apples())
	for n, owner := range d.owners[:d.game.Rules().Snakes] {
		snake := d.game.Snake(n)
		if owner == nil || !snake.Alive() {
			continue
		}
		// A few snakes feed at a time, and move on in turn, so that they do not crowd.
		goal, slack := d.game.Setup().Map.Starts[n].Head, roamDistance
		if hungry := (n + d.game.Tick()/mealSteps) % engine.MaxSnakes; hungry < len(apples) {
			goal, slack = apples[hungry], 0
		}
		dir, to := d.choose(snake, goal, slack, claimed)
		if claimed = append(claimed, to); dir != snake.Heading {
			owner.send(&wire.Turn{Round: d.round, Snake: n, Tick: d.game.Tick() + 1, Direction: dir})
		}
	}
}

// choose prefers room to move, then nearness to the goal. It keeps its heading
// within slack of the goal, so as to turn about as often as a person.
func (d *driver) choose(snake engine.Snake, goal engine.Cell, slack int, claimed []engine.Cell) (best engine.Direction, to engine.Cell) {
	best, least := snake.Heading, math.MaxInt
	for _, dir := range engine.Directions() {
		next, ok := d.game.Next(snake.Head, dir)
		if !ok || !d.free(next, claimed) {
			continue
		}
		distance := max(next.X-goal.X, goal.X-next.X) + max(next.Y-goal.Y, goal.Y-next.Y)
		cost := 1000*(safeArea-d.freeArea(next, claimed)) + 2*max(distance, slack)
		if dir != snake.Heading {
			cost++
		}
		if cost < least {
			best, to, least = dir, next, cost
		}
	}
	return best, to
}

func (d *driver) free(c engine.Cell, claimed []engine.Cell) bool {
	_, taken := d.game.Segment(c)
	return !taken && !slices.Contains(claimed, c)
}

// freeArea counts the free cells connected to one, up to safeArea.
func (d *driver) freeArea(from engine.Cell, claimed []engine.Cell) int {
	seen := append(make([]engine.Cell, 0, 2*safeArea), from)
	for n := 0; n < len(seen) && len(seen) < safeArea; n++ {
		for _, dir := range engine.Directions() {
			if next, ok := d.game.Next(seen[n], dir); ok && d.free(next, claimed) && !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return min(len(seen), safeArea)
}
