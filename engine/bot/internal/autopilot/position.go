package autopilot

import (
	"slices"

	"github.com/snake/snake/engine"
)

// position is the game at the start of a route.
type position struct {
	size      engine.Size
	junctions []junction
	body      []cell // from tail to head
	apples    []cell
	isApple   []bool
	timetable
}

// timetable says when the snake will have gone, in steps from the start of a route.
type timetable struct {
	// opens is the first step on which the head may enter each cell.
	opens []int32
	// clears is the step on which the body last touches each pivot.
	clears []int32
}

func newTimetable(area int) timetable {
	return timetable{opens: make([]int32, area), clears: make([]int32, area/2)}
}

// occupy records a visit later than all before it.
func (t *timetable) occupy(at cell, j *junction, until int32) {
	t.opens[at] = until
	t.clears[j.pivots[round]], t.clears[j.pivots[across]] = until, until
}

// leastRecent returns the way out of j to the cell that has been left alone for
// longer, which is always open.
//
// Taking it every time reaches every cell. If it did not, the snake would pass
// an unvisited cell over and over, and prefer one visited more recently.
func (t *timetable) leastRecent(j *junction) way {
	return cheaper(t.opens[j.to[round]], t.opens[j.to[across]])
}

func newPosition(game *engine.Game) *position {
	area := game.Size().Area()
	return &position{
		size:      game.Size(),
		junctions: newJunctions(game),
		body:      make([]cell, 0, area),
		isApple:   make([]bool, area),
		timetable: newTimetable(area),
	}
}

func (p *position) read(game *engine.Game) {
	p.body = p.body[:0]
	for at := range game.Body(0) {
		p.body = append(p.body, p.cell(at))
	}
	slices.Reverse(p.body)
	clear(p.opens)
	clear(p.clears)
	for n, at := range p.body {
		p.occupy(at, &p.junctions[at], int32(n+1))
	}

	p.apples = p.apples[:0]
	clear(p.isApple)
	for at := range game.Apples() {
		p.apples = append(p.apples, p.cell(at))
		p.isApple[p.cell(at)] = true
	}
}

// safeDirection steers a snake that has no apple to go to.
func (p *position) safeDirection() engine.Direction {
	j := &p.junctions[p.head()]
	return j.headings[p.leastRecent(j)]
}

func (p *position) cell(c engine.Cell) cell { return cell(p.size.Index(c)) }

func (p *position) head() cell { return p.body[len(p.body)-1] }
