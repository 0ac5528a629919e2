package stats_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/screens/stats"
	"github.com/snake/snake/engine"
)

func TestFiguresAgreeWithTheirNames(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 1)
		p.Tap("menu.records", "Statistics")
		p.MustSee("1 game 1 highest 1.0 average", "your last game", "1 apple 0 stars", "Gave up 1")
		apptest.Want(p, "a false plural", p.Sees("1 games"), false)
		p.CheckStill()

		p.AddGame(engine.Classic, 4)
		p.Tap("Rush")
		p.MustSee("0 games 0 highest", "will be drawn here", "5 apples")
		p.Tap("Classic")
		p.MustSee("2 games 4 highest 2.5 average", "your last 2 games")
	})
}

func TestTheTabsOfRecordsAreOneStepFromTheMenu(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.records")
		p.Keys("Right", "Return")
		apptest.Want(p, "screen", p.Last("screen").Name, "stats")
		p.Keys("Left", "Return")
		apptest.Want(p, "screen", p.Last("screen").Name, "scores")
		p.Keys("Escape")
		apptest.Want(p, "screen", p.Last("screen").Name, "menu")
	})
}

func TestARebuildShowsProgressAndNoFigures(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.ShowAlone(stats.New(p.Host, apptest.RebuildingStore{Profile: p.Profile}))
		p.MustSee("Restoring your scores")
		apptest.Want(p, "a figure", p.Sees("0"), false)
	})
}

// oneEnding is a player's data, in which 77 games ended in one way.
type oneEnding struct {
	stats.Store
	cause engine.Cause
}

func (o oneEnding) GamesEndedBy(cause engine.Cause) int {
	if cause == o.cause {
		return 77
	}
	return 0
}

func TestEveryEndingOfASoloGameIsListedOnceItHasHappened(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 1)
		p.Resize(320, 568)
		for _, cause := range engine.Causes() {
			p.ShowAlone(stats.New(p.Host, oneEnding{p.Profile, cause}))
			p.CheckFit(cause.String())
			apptest.Want(p, cause.String(), p.Sees("77"), cause != engine.Playing && cause != engine.HitSnake && cause != engine.ReachedGoal) // levels do not count
			apptest.Want(p, "Starved, after "+cause.String(), p.Sees("Starved"), cause == engine.Starved)
		}
	})
}
