package play

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/widgets"
)

// marks points out the heads while play stands still, and the crashes at its end.
func (s *stage) marks(f match.Frame) (marks []widgets.Mark) {
	if f.Phase == match.Running {
		return nil
	}
	snakes := f.Game.Rules().Snakes
	for n := range snakes {
		snake := f.Game.Snake(n)
		segment, ok := f.Game.Segment(snake.Head)
		switch {
		case !ok || int(segment.Snake) != n: // it crashed earlier, and has vanished
		case !snake.Alive():
			marks = append(marks, widgets.Mark{Cell: crashSite(f.Game, snake), Crash: true})
		case snakes == 1 && f.Phase != match.Waiting:
			marks = append(marks, widgets.Mark{Cell: snake.Head})
		case n < len(s.tags) && s.tags[n] != "":
			marks = append(marks, widgets.Mark{Cell: snake.Head, Tag: s.tags[n], Snake: n, Heading: snake.Heading})
		}
	}
	return marks
}

// crashSite returns the cell that a snake hit, or its head's at a solid edge.
func crashSite(game *engine.Game, snake engine.Snake) engine.Cell {
	if cell, ok := game.Next(snake.Head, snake.Heading); ok {
		return cell
	}
	return snake.Head
}
