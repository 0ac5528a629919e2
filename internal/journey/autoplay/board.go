package autoplay

import (
	"math"

	"github.com/snake/snake/engine"
)

// nowhere is the cell beyond a wall or a solid edge.
const nowhere = -1

// headings numbers the directions from 0, so that they can index arrays.
var headings = engine.Directions()

func headingNumber(d engine.Direction) int { return int(d - engine.Up) }

func opposite(heading int) int { return (heading + 2) % 4 }

// board is a game's cells, numbered in row order and laid out for searching.
type board struct {
	size  engine.Size
	cells []engine.Cell
	exits [][4]int
	// opens is the first step from now in which a head may enter each cell.
	opens []int
	// steps and queue are scratch space for hasRoom.
	steps, queue []int
}

func newBoard(game *engine.Game) *board {
	size := game.Size()
	area := size.Area()
	b := &board{
		size: size, cells: make([]engine.Cell, area), exits: make([][4]int, area),
		opens: make([]int, area), steps: make([]int, area),
	}
	for at := range b.cells {
		b.cells[at] = size.Cell(at)
		for h, d := range headings {
			b.exits[at][h] = nowhere
			if next, ok := game.Next(b.cells[at], d); ok && game.Ground(next) != engine.WallGround {
				b.exits[at][h] = size.Index(next)
			}
		}
	}
	return b
}

// readSnakes brings opens up to date, as if no snake were to grow.
func (b *board) readSnakes(game *engine.Game) {
	clear(b.opens)
	statues := game.Rules().Twists.Has(engine.Statues)
	for n := range game.Bodies() {
		left := game.Snake(n).Length
		for c := range game.Body(n) {
			at := b.size.Index(c)
			b.opens[at] = left
			if left--; statues && isClay(game, c) {
				b.opens[at] = math.MaxInt
			}
		}
	}
}

// isClay reports whether a cell under a body will be left as stone.
func isClay(game *engine.Game, c engine.Cell) bool {
	item, _ := game.Item(c)
	return item.Kind == engine.ClayItem
}

// deadly reports whether a wall or an item kills a head that enters a cell so.
func (b *board) deadly(game *engine.Game, at, heading int) bool {
	return at == nowhere || game.Peril(b.cells[at], headings[heading]) != engine.Playing
}

// hasRoom reports whether the player can reach more cells than its body needs,
// counting those that it will have left by the time it gets there.
func (b *board) hasRoom(game *engine.Game) bool {
	b.readSnakes(game)
	clear(b.steps)
	me := game.Snake(player)
	b.queue = append(b.queue[:0], b.size.Index(me.Head))
	b.steps[b.queue[0]] = 1
	for n := 0; n < len(b.queue); n++ {
		from := b.queue[n]
		for h, to := range b.exits[from] {
			if to == nowhere || b.steps[to] != 0 || b.opens[to] > b.steps[from] || b.deadly(game, to, h) {
				continue
			}
			if len(b.queue) > me.Length+spareRoom {
				return true
			}
			b.steps[to] = b.steps[from] + 1
			b.queue = append(b.queue, to)
		}
	}
	return false
}

// spareRoom is how many cells beyond its length a snake wants, to turn and to grow.
const spareRoom = 4
