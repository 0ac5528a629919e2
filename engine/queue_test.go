package engine_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/engine"
)

func TestTurnQueue(t *testing.T) {
	const up, right, down, left = engine.Up, engine.Right, engine.Down, engine.Left
	type turns = []engine.Direction
	for name, c := range map[string]struct{ pushed, want turns }{
		"a U-turn within one step":          {turns{up, left}, turns{up, left}},
		"the heading and its reverse":       {turns{right, left}, nil},
		"the turn before, and its reverse":  {turns{up, up, down, right}, turns{up, right}},
		"ten alternating keys":              {slices.Repeat(turns{up, right}, 5), turns{up, right, up}},
		"directions that are not a heading": {turns{engine.Straight, 9}, nil},
	} {
		var q engine.TurnQueue
		var accepted, popped turns
		for _, turn := range c.pushed {
			if q.Push(turn, right) {
				accepted = append(accepted, turn)
			}
		}
		for q.Peek() != engine.Straight {
			popped = append(popped, q.Pop())
		}
		if !slices.Equal(accepted, c.want) || !slices.Equal(popped, c.want) {
			t.Errorf("%s: accepted %v and popped %v, want %v", name, accepted, popped, c.want)
		}
		if q.Pop() != engine.Straight || q != (engine.TurnQueue{}) {
			t.Errorf("%s: the queue is not empty again: %v", name, q)
		}
	}
}

func TestQuickUTurnSurvivesWhetherOrNotAStepFallsBetweenTheKeys(t *testing.T) {
	for _, stepBetween := range []bool{false, true} {
		game := stage(t, engine.DefaultRules(), "..... ..... >>A.. ..... @....", 0)
		var q engine.TurnQueue
		q.Push(engine.Up, game.Snake(0).Heading)
		if stepBetween {
			game.Step(engine.Turns{q.Pop()})
		}
		q.Push(engine.Left, game.Snake(0).Heading)
		for game.Tick() < 2 {
			game.Step(engine.Turns{q.Pop()})
		}
		if s := game.Snake(0); !s.Alive() || s.Head != cell(1, 1) || s.Heading != engine.Left {
			t.Errorf("step between the keys: %t: %+v", stepBetween, s)
		}
	}
}
