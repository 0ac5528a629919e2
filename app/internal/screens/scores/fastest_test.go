package scores_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/stopwatch"
)

func TestFastestTimesAreOfferedOnceThereAreAny(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 24)
		p.Tap("menu.records")
		p.MustSee(stopwatch.Tenths(p.Profile.Recent()[0].Played))
		apptest.Want(p, "a choice of ranking", p.Sees("Highest scores"), false)
		p.Keys("Escape")

		for _, apples := range []int{25, 30, 40, 50} {
			p.AddGame(engine.Classic, apples)
		}
		recent := p.Profile.Recent()
		p.Tap("menu.records")
		p.MustSee("Highest scores")
		p.Keys("Down", "Down", "Right")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.MustSee("Fastest to 25 apples", "1.  Player 1 "+stopwatch.Tenths(recent[3].Played))
			p.CheckFit("fastest times")
		}
		p.Keys("Right")
		p.MustSee("Fastest to 50 apples", "1.  Player 1 "+stopwatch.Tenths(recent[0].Played))
		p.Keys("Down", "Return")
		apptest.Want(p, "screen", p.Last("screen").Name, "play")
	})
}
