package load

import (
	"math"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

const (
	// elbowRoom is how many free cells make a move look safe.
	elbowRoom = 16
	// roaming is how far from its start a snake goes between meals.
	roaming   = 6
	mealSteps = 64
)

// pilot follows a room's game once for all its players, and steers them clear
// of each other. Each turn still goes over its own player's connection.
type pilot struct {
	team  []*player
	tally *tally

	owners [engine.MaxSnakes]*player
	round  int
	game   *engine.Game
}

func (p *pilot) heed(message wire.Message) (err error) {
	switch m := message.(type) {
	case *wire.Lobby:
		p.owners = [engine.MaxSnakes]*player{}
		for _, member := range m.Members {
			n := slices.IndexFunc(p.team, func(p *player) bool { return p.id == member.ID })
			if n >= 0 && member.Snake != wire.None {
				p.owners[member.Snake] = p.team[n]
			}
		}
	case *wire.Round:
		p.round = m.ID
		p.game, err = m.Opening()
	case *wire.Tick:
		if p.game == nil {
			return wire.ErrMalformed
		}
		if _, err = m.Step.Apply(p.game); err == nil && !p.game.Over() {
			p.tally.step(p.game.Alive(), p.game.Rules().Snakes)
			p.steer()
		}
	}
	return err
}

func (p *pilot) steer() {
	var claimed []engine.Cell
	apples := slices.Collect(p.game.Apples())
	for n, owner := range p.owners[:p.game.Rules().Snakes] {
		snake := p.game.Snake(n)
		if owner == nil || !snake.Alive() {
			continue
		}
		// A few snakes feed at a time, and move on in turn, so that they do not crowd.
		goal, slack := p.game.Setup().Map.Starts[n].Head, roaming
		if hungry := (n + p.game.Tick()/mealSteps) % engine.MaxSnakes; hungry < len(apples) {
			goal, slack = apples[hungry], 0
		}
		d, to := p.choose(snake, goal, slack, claimed)
		if claimed = append(claimed, to); d != snake.Heading {
			owner.send(&wire.Turn{Round: p.round, Snake: n, Tick: p.game.Tick() + 1, Direction: d})
		}
	}
}

// choose prefers room to move, then nearness to the goal. It keeps its heading
// within slack of the goal, so as to turn about as often as a person.
func (p *pilot) choose(snake engine.Snake, goal engine.Cell, slack int, claimed []engine.Cell) (best engine.Direction, to engine.Cell) {
	best, least := snake.Heading, math.MaxInt
	for _, d := range engine.Directions() {
		next, ok := p.game.Next(snake.Head, d)
		if !ok || !p.free(next, claimed) {
			continue
		}
		distance := max(next.X-goal.X, goal.X-next.X) + max(next.Y-goal.Y, goal.Y-next.Y)
		cost := 1000*(elbowRoom-p.room(next, claimed)) + 2*max(distance, slack)
		if d != snake.Heading {
			cost++
		}
		if cost < least {
			best, to, least = d, next, cost
		}
	}
	return best, to
}

func (p *pilot) free(c engine.Cell, claimed []engine.Cell) bool {
	_, taken := p.game.Segment(c)
	return !taken && !slices.Contains(claimed, c)
}

// room counts the free cells connected to one, up to elbowRoom.
func (p *pilot) room(from engine.Cell, claimed []engine.Cell) int {
	seen := append(make([]engine.Cell, 0, 2*elbowRoom), from)
	for n := 0; n < len(seen) && len(seen) < elbowRoom; n++ {
		for _, d := range engine.Directions() {
			if next, ok := p.game.Next(seen[n], d); ok && p.free(next, claimed) && !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return min(len(seen), elbowRoom)
}
