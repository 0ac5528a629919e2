package main

import (
	"errors"
	"image"
	"image/draw"
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/paint"
)

const stepTime = 138 * time.Millisecond

// scene is a moment that is found by playing seeded games until it happens.
type scene struct {
	name    string
	walls   []engine.Cell
	portals []engine.Portal
	// driver returns what steers one game.
	driver func() enginetest.Driver
	// found reports whether a step is the one to show.
	found func(before, after *engine.Game) bool
	// from and to are the times shown, from the start of that step.
	from, to time.Duration
}

var size = engine.Size{Width: 6, Height: 5}

var scenes = []scene{
	{
		name: "eat", driver: cycle, from: -stepTime * 3 / 2, to: 4 * stepTime,
		found: func(before, after *engine.Game) bool {
			snake := after.Snake(0)
			return snake.Length == 9 && before.Snake(0).Length == 8 && before.Snake(0).Heading == snake.Heading && inside(snake.Head)
		},
	},
	{
		name: "turn", driver: cycle, from: 0, to: 2 * stepTime,
		found: func(before, after *engine.Game) bool {
			return after.Snake(0).Length == 7 && before.Snake(0).Heading != after.Snake(0).Heading
		},
	},
	{
		name: "portal", driver: wander, from: 0, to: 3 * stepTime,
		portals: []engine.Portal{{A: engine.Cell{X: 1, Y: 1}, B: engine.Cell{X: 4, Y: 3}}},
		found: func(before, after *engine.Game) bool {
			snake := after.Snake(0)
			return snake.Alive() && snake.Length > 4 && before.Snake(0).Head.Moved(snake.Heading) != snake.Head
		},
	},
	{
		name: "crash", driver: charge, from: 0, to: 600 * time.Millisecond,
		walls: []engine.Cell{{X: 5, Y: 1}, {X: 5, Y: 2}, {X: 5, Y: 3}, {X: 0, Y: 0}},
		found: func(before, after *engine.Game) bool {
			return after.Snake(0).Cause == engine.HitWall && after.Snake(0).Head == engine.Cell{X: 4, Y: 2} && before.Snake(0).Heading == engine.Right
		},
	},
	{
		name: "win", driver: cycle, from: 0, to: paint.CelebrationTime * 3 / 4,
		found: func(_, after *engine.Game) bool { return after.Snake(0).Cause == engine.Won },
	},
}

func cycle() enginetest.Driver  { return enginetest.Cycle }
func wander() enginetest.Driver { return enginetest.Wander(1) }

// charge wanders until the snake has grown, and then never turns from the right.
func charge() enginetest.Driver {
	roam := wander()
	return func(game *engine.Game) engine.Turns {
		if snake := game.Snake(0); snake.Length > 5 && snake.Heading == engine.Right {
			return engine.Turns{}
		}
		return roam(game)
	}
}

func inside(c engine.Cell) bool {
	return c.X > 1 && c.Y > 0 && c.X < size.Width-1 && c.Y < size.Height-1
}

// step is a position and what happened on the way to it.
type step struct {
	game   *engine.Game
	events []engine.Event
}

// find returns a game's steps, and the number of the one to show.
func (s scene) find() (steps []step, at int, err error) {
	for seed := range uint64(2000) {
		setup := enginetest.Open(size.Width, size.Height, seed)
		setup.Map.Walls, setup.Map.Portals = s.walls, s.portals
		game, err := engine.New(setup)
		if err != nil {
			return nil, 0, err
		}
		steps, at = []step{{game: game.Clone()}}, 0
		for drive := s.driver(); !game.Over() && game.Tick() < 1000; {
			events := slices.Clone(game.Step(drive(game)))
			if at == 0 && s.found(steps[len(steps)-1].game, game) {
				at = len(steps)
			}
			steps = append(steps, step{game.Clone(), events})
		}
		if at > 0 {
			return steps, at, nil
		}
	}
	return nil, 0, errors.New("no game has the scene " + s.name)
}

func (s scene) film(style paint.Style, cell, frames int) (row []*image.RGBA, err error) {
	steps, at, err := s.find()
	if err != nil {
		return nil, err
	}
	board := paint.NewBoard(paint.Geometry{Size: size, Cell: cell, Margin: 5}, style)
	next := 1 // step n begins at n × stepTime
	for frame := range frames {
		now := time.Duration(at)*stepTime + s.from + (s.to-s.from)*time.Duration(frame)/time.Duration(frames-1)
		for ; next < len(steps) && time.Duration(next)*stepTime <= now; next++ {
			began := time.Duration(next) * stepTime
			board.SetTime(began, true)
			board.Set(paint.Scene{Transition: paint.Transition{Game: steps[next].game, Before: steps[next-1].game}})
			if next == at {
				board.ShowStep(steps[next].events, began+stepTime*2/3)
			}
			board.Draw(0)
		}
		board.SetTime(now, true)
		board.Draw(float64(now)/float64(stepTime) - float64(next-1))
		picture := image.NewRGBA(board.Picture().Rect.Inset(-2).Add(image.Pt(2, 2)))
		draw.Draw(picture, picture.Rect, image.NewUniform(style.Theme.Background), image.Point{}, draw.Src)
		draw.Draw(picture, picture.Rect.Inset(2), board.Picture(), image.Point{}, draw.Over)
		row = append(row, picture)
	}
	return row, nil
}
