//go:build linux

package rig

import (
	"errors"
	"fmt"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// FinishLevel has a bot play the level that waits on the board, and returns its
// end. It steers by the direction pad if that is on show, and otherwise by the arrows.
func (g *Game) FinishLevel(setup engine.Setup) (Event, error) {
	const tries = 3
	controls, err := g.WaitControls("a level", func(all Controls) bool { _, found := all.Find("Pause"); return found })
	if err != nil {
		return Event{}, err
	}
	steer, choose := func(d engine.Direction) error { return g.Press(Key(strings.ToUpper(d.String()[:1]) + d.String()[1:])) }, g.Choose
	if _, hasPad := controls.Find("Pad up"); hasPad {
		choose, steer = g.Tap, func(d engine.Direction) error {
			pad, _ := controls.Find("Pad " + d.String())
			return g.Click(pad.Center())
		}
	}
	for try := 1; ; try++ {
		over, err := g.followLevel(setup, steer)
		switch {
		case err != nil || over.Cause == engine.ReachedGoal.String():
			return over, err
		case try == tries:
			return over, fmt.Errorf("the last of %d tries ended as %v", tries, over)
		}
		if err := errors.Join(choose("Retry"), g.WaitLayout()); err != nil {
			return Event{}, err
		}
	}
}

// followLevel shows the bot a copy of the game that follows the log, so a turn
// that comes late need only cost a detour.
func (g *Game) followLevel(setup engine.Setup, steer func(engine.Direction) error) (Event, error) {
	game, err := engine.New(setup)
	if err != nil {
		return Event{}, err
	}
	pilot := bot.NewRival(bot.Sharp, 1)
	for err = steer(game.Snake(0).Heading); err == nil; {
		var event Event
		if event, err = g.Wait(func(e Event) bool { return e.Msg == "step" || e.Msg == "over" }); err != nil || event.Msg == "over" {
			return event, err
		}
		for _, d := range engine.Directions() {
			if d.String() == event.Dir {
				game.Step(engine.Turns{d})
			}
		}
		if turn := pilot.Turn(game, 0); turn.Turns(game.Snake(0).Heading) {
			err = steer(turn)
		}
	}
	return Event{}, err
}
