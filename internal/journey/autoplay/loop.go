package autoplay

import "github.com/snake/snake/engine"

// loopEffort bounds the cells that findLoop tries.
const loopEffort = 2_000_000

// findLoop returns the heading to take from each cell, to pass over all the
// floor and come round again with the snake as it lies. It is nil if none is found.
func findLoop(b *board, snake engine.Snake) []engine.Direction {
	f := loopFinder{board: b, loop: make([]engine.Direction, len(b.cells)), first: b.size.Index(snake.Tail), effort: loopEffort}
	entered := make(map[int]bool)
	for queue := []int{f.first}; len(queue) > 0; queue = queue[1:] {
		for _, to := range b.exits[queue[0]] {
			if to != nowhere && !entered[to] {
				entered[to], queue = true, append(queue, to)
			}
		}
	}
	at, heading := f.first, headingNumber(snake.Heading)
	for range snake.Length - 1 {
		f.loop[at], at = snake.Heading, b.exits[at][heading]
	}
	if !f.extend(at, heading, len(entered)-snake.Length) {
		return nil
	}
	return f.loop
}

type loopFinder struct {
	*board
	loop          []engine.Direction
	first, effort int
}

// extend goes on from a cell, straight where it can, with so many left to cover.
func (f *loopFinder) extend(at, heading, left int) bool {
	for _, h := range [...]int{heading, (heading + 1) % 4, (heading + 3) % 4} {
		to := f.exits[at][h]
		f.loop[at] = headings[h]
		if f.effort--; left == 0 && to == f.first {
			return true
		}
		if f.effort > 0 && f.isFree(to) && !f.strands(at, to) && f.extend(to, h, left-1) {
			return true
		}
	}
	f.loop[at] = engine.Straight
	return false
}

func (f *loopFinder) isFree(at int) bool { return at != nowhere && f.loop[at] == engine.Straight }

// strands reports whether a move leaves a cell beside it without a way both in and out.
func (f *loopFinder) strands(from, to int) bool {
	for _, beside := range f.exits[from] {
		if beside == to || !f.isFree(beside) {
			continue
		}
		ways := 0
		for _, next := range f.exits[beside] {
			if f.isFree(next) || next == f.first {
				ways++
			}
		}
		if ways < 2 {
			return true
		}
	}
	return false
}

// alongLoop returns the next few headings round the loop.
func (p *planner) alongLoop(game *engine.Game) []engine.Direction {
	route := make([]engine.Direction, escapeSteps)
	at := p.search.size.Index(game.Snake(player).Head)
	for n := range route {
		route[n] = p.loop[at]
		at = p.search.exits[at][headingNumber(route[n])]
	}
	return route
}
