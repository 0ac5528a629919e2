// Package rival holds the computer's snakes. Each one scores the moves that it
// can survive and takes the best; they differ in what they take into account.
package rival

import (
	"math"

	"github.com/snake/snake/engine"
)

// cell is a position in row order. The one past the last stands for all that
// lies beyond a solid edge.
type cell int16

const (
	// never is when a wall opens.
	never = math.MaxInt16
	// usualFood is ten apples and a star.
	usualFood = 11
)

// view is a game laid out for quick searches.
type view struct {
	size  engine.Size
	wraps bool
	tick  int
	exits [][4]cell
	// ground is opens without the snakes.
	ground []int16
	// opens is the first step from now on which a head may enter each cell,
	// if nobody grows.
	opens  []int16
	snakes []snake
	food   []cell // the apples, then all else that is worth going to
	apples int

	// twisted is set for a game that can have other items than apples and a star.
	twisted bool
	// shunned holds the headings with which each cell is better not entered.
	shunned       []headings
	crates, marks []cell
	// pushes counts, from 1 at a mark, the pushes that a crate on each cell needs.
	pushes []int16
}

type snake struct {
	head, tail cell
	heading    engine.Direction
	length     int
	alive      bool
	team       int
}

// update brings the view up to date with game, as snake me sees it.
func (v *view) update(game *engine.Game, me int) {
	if game.Size() != v.size || game.Tick() == 0 || game.Tick() < v.tick {
		v.readMap(game)
	}
	v.tick = game.Tick()
	v.readTiers(game)
	copy(v.opens, v.ground)
	v.readSnakes(game)
	v.food = v.food[:0]
	for apple := range game.Apples() {
		v.food = append(v.food, v.cell(apple))
	}
	v.apples = len(v.food)
	if star, ok := game.Star(); ok {
		v.food = append(v.food, v.cell(star.Cell))
	}
	if v.twisted {
		v.readItems(game, v.snakes[me].head)
	}
}

// readMap reads what does not change from one step to the next.
func (v *view) readMap(game *engine.Game) {
	v.size, v.wraps = game.Size(), game.Rules().Edges == engine.Wrap
	v.twisted = game.Rules().Twists != 0 || game.Rules().Match == engine.Feast || game.Setup().IsLevel()
	beyond := v.size.Area()
	if len(v.exits) != beyond {
		v.exits = make([][4]cell, beyond)
		v.ground, v.opens = make([]int16, beyond+1), make([]int16, beyond+1)
		v.shunned, v.pushes = make([]headings, beyond+1), make([]int16, beyond+1)
		v.snakes = make([]snake, 0, engine.MaxSnakes)
		v.food = make([]cell, 0, usualFood)
	}
	clear(v.shunned)
	v.ground[beyond] = never
	for i := range v.exits {
		at := v.size.Cell(i)
		v.ground[i] = 0
		if game.Ground(at) == engine.WallGround {
			v.ground[i] = never
		}
		for n, d := range engine.Directions() {
			v.exits[i][n] = cell(beyond)
			if next, ok := game.Next(at, d); ok {
				v.exits[i][n] = v.cell(next)
			}
		}
	}
}

// readTiers leaves coming walls open, since they never harden near a head.
func (v *view) readTiers(game *engine.Game) {
	for _, tier := range game.Setup().Map.Tiers {
		for _, at := range tier {
			if game.Ground(at) == engine.WallGround {
				v.ground[v.cell(at)] = never
			}
		}
	}
}

func (v *view) readSnakes(game *engine.Game) {
	v.snakes = v.snakes[:0]
	for n := range game.Rules().Snakes {
		s := game.Snake(n)
		v.snakes = append(v.snakes, snake{v.cell(s.Head), v.cell(s.Tail), s.Heading, s.Length, s.Alive(), game.Rules().Team(n)})
		left := int16(s.Length)
		for at := range game.Body(n) {
			v.opens[v.cell(at)] = left
			left--
		}
	}
}

func (v *view) cell(c engine.Cell) cell { return cell(v.size.Index(c)) }
