// Package autopilot steers a lone snake until it fills an open board.
//
// It treats the board as one-way streets: rows and columns alternate in
// direction, so each cell has two ways out, and shares both with exactly one
// other cell. The body can leave that other cell by only one of them, so the
// head always has the second. A snake that keeps to the streets cannot crash,
// and all that is left to plan is speed.
package autopilot

import "github.com/snake/snake/engine"

// cell is a position in row order.
type cell int16

// way is one of the two ways out of a cell.
type way uint8

const (
	// round goes on round the cell's block of 2x2.
	round way = iota
	// across leaves for the next block. At a solid edge it is the same as round.
	across
)

func (w way) other() way { return round + across - w }

// pivot is a point where four cells meet, with the streets circling it: the
// centre of a block, or a corner between blocks. A solid edge is all one corner.
type pivot int16

// junction is all that is fixed about a cell.
type junction struct {
	// to and from are the cells one step on and one step back, by way.
	to, from [2]cell
	// pivots holds the centre and the corner that the cell touches. Going one
	// way keeps to pivots[way], and changes the other.
	pivots   [2]pivot
	headings [2]engine.Direction
}

func (j *junction) wayTo(next cell) way {
	if j.to[round] == next {
		return round
	}
	return across
}

// newJunctions returns a junction for each cell, with the traffic running the
// way that the snake of game faces.
func newJunctions(game *engine.Game) []junction {
	size, start := game.Size(), game.Snake(0)
	along := exitHeadings(start.Head)
	reversed := start.Heading != along[0] && start.Heading != along[1]
	junctions := make([]junction, size.Area())
	for i := range junctions {
		at, j := size.Cell(i), &junctions[i]
		j.pivots = pivotsOf(at, size, game.Rules().Edges)
		j.headings = exitHeadings(at)
		if reversed {
			j.headings = [2]engine.Direction{j.headings[across].Opposite(), j.headings[round].Opposite()}
		}
		for w := range j.to {
			next, ok := game.Next(at, j.headings[w])
			if !ok {
				j.to[w], j.headings[w] = j.to[round], j.headings[round]
				continue
			}
			j.to[w] = cell(size.Index(next))
		}
	}
	for i, j := range junctions {
		junctions[j.to[round]].from = [2]cell{cell(i), cell(i)}
	}
	for i, j := range junctions {
		if j.to[across] != j.to[round] {
			junctions[j.to[across]].from[across] = cell(i)
		}
	}
	return junctions
}

// exitHeadings returns the ways out of a cell when traffic circles each block clockwise.
func exitHeadings(at engine.Cell) [2]engine.Direction {
	return [2][2][2]engine.Direction{
		{{engine.Right, engine.Up}, {engine.Down, engine.Right}},
		{{engine.Up, engine.Left}, {engine.Left, engine.Down}},
	}[at.Y%2][at.X%2]
}

// pivotsOf numbers the centres in row order, then the corners.
func pivotsOf(at engine.Cell, size engine.Size, edges engine.Edges) [2]pivot {
	columns, rows := size.Width/2, size.Height/2
	x, y := (at.X+1)/2%columns, (at.Y+1)/2%rows
	if edges == engine.Solid && (x == 0 || y == 0) {
		x, y = 0, 0
	}
	return [2]pivot{pivot(at.Y/2*columns + at.X/2), pivot((rows+y)*columns + x)}
}
