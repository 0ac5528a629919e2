package load

import (
	"slices"
	"time"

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
	// answered is when each snake's player last sent a turn or a Here.
	answered [engine.MaxSnakes]time.Duration
	// marks holds, for each cell, the number of the latest search that reached it.
	marks  []uint32
	search uint32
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
		if d.game, err = m.Opening(); err == nil {
			d.marks = make([]uint32, m.Rules.Width*m.Rules.Height)
		}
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
	claimed := make([]engine.Cell, 0, engine.MaxSnakes)
	apples, starts, now := slices.Collect(d.game.Apples()), d.game.Setup().Map.Starts, d.run.now()
	for n, owner := range d.owners[:d.game.Rules().Snakes] {
		snake := d.game.Snake(n)
		if owner == nil || !snake.Alive() {
			continue
		}
		// A few snakes feed at a time, and move on in turn, so that they do not crowd.
		goal, slack := starts[n].Head, roamDistance
		if hungry := (n + d.game.Tick()/mealSteps) % engine.MaxSnakes; hungry < len(apples) {
			goal, slack = apples[hungry], 0
		}
		best := d.choose(d.moves(snake, goal, slack, claimed), claimed)
		switch claimed = append(claimed, best.to); {
		case best.heading.Turns(snake.Heading):
			owner.send(&wire.Turn{Round: d.round, Snake: n, Tick: d.game.Tick() + 1, Direction: d.game.TurnFor(n, best.heading)})
		case owner.extended && now-d.answered[n] >= wire.HereEvery:
			owner.send(&wire.Here{})
		default:
			continue
		}
		d.answered[n] = now
	}
}

type move struct {
	heading engine.Direction
	to      engine.Cell
	cost    int
}

// moves lists those that are not fatal at once, nearest to the goal first. A snake
// keeps its heading within slack of the goal, so as to turn about as often as a person.
func (d *driver) moves(snake engine.Snake, goal engine.Cell, slack int, claimed []engine.Cell) []move {
	moves := make([]move, 0, 4)
	for _, heading := range engine.Directions() {
		next, ok := d.game.Next(snake.Head, heading)
		if !ok || !d.free(next, claimed) || d.game.Peril(next, heading) != engine.Playing {
			continue
		}
		cost := 2 * max(max(next.X-goal.X, goal.X-next.X)+max(next.Y-goal.Y, goal.Y-next.Y), slack)
		if heading != snake.Heading {
			cost++
		}
		moves = append(moves, move{heading, next, cost})
	}
	slices.SortStableFunc(moves, func(a, b move) int { return a.cost - b.cost })
	return moves
}

// choose returns the first move with room enough, or else the one with the most.
func (d *driver) choose(moves []move, claimed []engine.Cell) (best move) {
	most := 0
	for _, m := range moves {
		if area := d.freeArea(m.to, claimed); area > most {
			best, most = m, area
		}
		if most == safeArea {
			break
		}
	}
	return best
}

func (d *driver) free(c engine.Cell, claimed []engine.Cell) bool {
	_, taken := d.game.Segment(c)
	return !taken && !slices.Contains(claimed, c)
}

// freeArea counts the free cells connected to one, up to safeArea.
func (d *driver) freeArea(from engine.Cell, claimed []engine.Cell) int {
	size, seen := d.game.Size(), append(make([]engine.Cell, 0, 2*safeArea), from)
	d.search++
	d.marks[size.Index(from)] = d.search
	for n := 0; n < len(seen) && len(seen) < safeArea; n++ {
		for _, dir := range engine.Directions() {
			next, ok := d.game.Next(seen[n], dir)
			if !ok || d.marks[size.Index(next)] == d.search {
				continue
			}
			if d.marks[size.Index(next)] = d.search; d.free(next, claimed) {
				seen = append(seen, next)
			}
		}
	}
	return min(len(seen), safeArea)
}
