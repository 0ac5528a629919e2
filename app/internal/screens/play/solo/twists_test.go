package solo_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
)

func TestATwistIsExplainedOnceAndTheFirstMoveStillStarts(t *testing.T) {
	apptest.Run(t, "--play --twists keys,mines", func(p *apptest.Player) {
		sentence := describe.TwistSentence(engine.Mines).String()
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.MustSee("2 new twists", sentence)
			p.CheckFit("new twists")
		}
		p.Keys("Left")
		apptest.Want(p, "the card after a move", p.Sees("new twists"), false)
		apptest.Want(p, "the logged twists", strings.Join(p.Last("start").Twists, ","), "keys,mines")
		var kinds []string
		for _, item := range p.Last("step").Items {
			kinds = append(kinds, item.Kind)
		}
		apptest.Want(p, "a lock and its key among the items", slices.Contains(kinds, "lock") && slices.Contains(kinds, "key"), true)
		for _, size := range apptest.WindowSizes[:4] {
			p.Resize(size.Width, size.Height)
			p.CheckBoardIsClear("the twists' icons")
		}
		p.MustSee("Keys", "Mines")

		p.Relaunch("--play --twists dark,mines")
		p.MustSee("A new twist", describe.TwistSentence(engine.Dark).String())
		apptest.Want(p, "a twist that was met", p.Sees(sentence), false)
		p.Keys("Return")
		apptest.Want(p, "the card after Enter", p.Sees("new twist"), false)
	})
}

func TestEveryTwistIsSavedContinuedAndReplayed(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for _, twist := range engine.AllTwists() {
			p.Relaunch("--play --seed 1 --twists " + twist.String())
			p.Keys("Up")
			p.App.Pass(300 * time.Millisecond)
			p.Keys("Escape")
			left := p.Last("step")
			p.Tap("Continue")
			if back := p.Last("start"); back.Head != left.Head || !slices.Equal(back.Items, left.Items) {
				t.Errorf("%v was left as %+v, and came back as %+v", twist, left, back)
			}
			saved := p.Profile.Saved()
			p.Host.Open(route.Watch{Replay: saved})
			p.App.Pass(time.Second)
			if replayed := p.Last("step"); !slices.Equal(replayed.Items, left.Items) {
				t.Errorf("%v was left as %+v, and replayed as %+v", twist, left, replayed)
			}
		}
	})
}

func TestTheResultNamesALaterCause(t *testing.T) {
	apptest.Run(t, "--play --seed 1 --difficulty easy --size 6x6 --twists hunger", func(p *apptest.Player) {
		p.Keys("Up")
		p.Crash()
		apptest.Want(p, "the cause", p.Last("over").Cause, "hunger")
		p.MustSee("You starved")
	})
}

func TestZenIsFinishedFromThePauseAndTakesNoPlace(t *testing.T) {
	apptest.Run(t, "--play --twists zen", func(p *apptest.Player) {
		p.Eat(1)
		p.Keys("Space")
		p.Resize(320, 568)
		p.CheckFit("Zen's pause")
		p.Tap("Finish")
		p.MustSee("Game over", "not ranked", "Play again")
		apptest.Want(p, "a best", p.Sees("BEST") || p.Sees("New best"), false)
		apptest.Want(p, "games counted", p.Profile.Stats().Games, 1)
	})
}
