package online_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

func TestAMatchFromTheLobbyToARematch(t *testing.T) {
	apptest.RunOnline(t, 40*time.Millisecond, func(g apptest.Guest) {
		bo := g.StartMatch("Bo")
		bo.Frames()
		g.App.Settle()
		g.Await("ping 40 ms")
		g.MustSee("You", "Bo", "Round 1")
		head := bo.Frame.Game.Snake(1).Head
		apptest.Want(g.Player, "the logged head", g.Last("start").Head, [2]int{head.X, head.Y})

		// Bo steers into a wall in every round.
		for round := 1; round <= rounds.DefaultToWin; round++ {
			g.Until("a count-in", func() bool { return len(g.Logged("start")) == round && bo.Frame.Phase == match.Counting })
			way := engine.Right
			if bo.Frame.Game.Snake(0).Head.X < 15 {
				way = engine.Left
			}
			bo.Frames().Steer(0, way)
			g.Crash()
			apptest.Want(g.Player, "the cause", g.Last("over").Cause, "won")
			if round < rounds.DefaultToWin {
				g.Await("You win the round")
			}
		}
		g.Await("You win the match")
		g.Keys("Return")
		g.Await("Waiting for Bo.")
		bo.Ready(true)
		g.Until("the rematch", func() bool { return len(g.Logged("start")) == rounds.DefaultToWin+1 })
		apptest.Want(g.Player, "the result on show", g.Sees("match"), false)
	})
}

func TestAFriendCalledYouIsNotThePlayer(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.StartMatch("You")
		g.Keys("Right") // into the near wall
		g.Await("You wins the round")
	})
}

func TestNothingPausesAnOnlineRoundAndEscAsks(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.StartMatch("Bo")
		g.Keys("Space", "P")
		g.SetForeground(false)
		g.Keys("Escape")
		g.MustSee("Leave the match?")
		g.Until("steps", func() bool { return len(g.Logged("step")) > 2 })
		g.Keys("Return", "Left")
		g.Until("the turn", func() bool { return g.Last("step").Dir == "left" })
		apptest.Want(g.Player, "pauses", len(g.Logged("pause")), 0)

		g.Keys("Escape")
		g.Tap("Leave")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "menu")
		g.App.Pass(time.Second)
		apptest.Want(g.Player, "the members left", len(bo.Lobby.Members), 1)
	})
}

func TestASpectatorWatchesAndThenTakesASeat(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		g.Await("Just watch")
		g.Tap("Just watch")
		bo.SetRivals(1, 0)
		bo.Ready(true)
		g.Await("Round 1")
		g.MustSee("Watching", "Bo", "Adder")
		g.Keys("Left", "Escape")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "lobby")
		g.Tap("Watch match")
		g.Await("wins the match")
		g.App.Pass(time.Second) // a new result ignores touches
		g.Tap("Take a seat")
		g.Await("Ready")

		bo.SetRivals(0, 0)
		g.Await("Copy link")
	})
}

func TestARoomThatClosesUnderAReplayLeavesTheReplayOpen(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.StartMatch("Bo")
		game, err := replay.Record(enginetest.Open(9, 9, 1), replay.Meta{})
		if err != nil {
			t.Fatal(err)
		}
		g.Drop("friend"+replay.Extension, string(game.Replay().Encode()))
		g.Await("FINAL")
		g.Line.Cut()
		time.Sleep(2 * wire.Grace)
		g.App.Settle()
		g.MustSee("FINAL")
		g.Keys("Escape")
		apptest.Want(g.Player, "the screen under the replay", g.Last("screen").Name, "lobby")
	})
}

func TestTheViewFollowsThePlayersSnake(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.StartMatch("Bo")
		g.Resize(320, 400)
		g.App.Pass(time.Second)
		apptest.Want(g.Player, "following", g.Last("view").Following, true)
		apptest.Want(g.Player, "the head in view", g.CellBox(g.Last("start").Head).Overlaps(g.BoardBox()), true)
		g.CheckBoardIsClear("the count-in")
	})
}

func TestAFeastExplainsItsTwistAndBringsThePlayerBack(t *testing.T) {
	apptest.RunOnline(t, 40*time.Millisecond, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		rules := bo.Lobby.Rules
		rules.Match, rules.Twists = engine.Feast, engine.TwistsOf(engine.Keys)
		bo.SetRules(rules)
		g.Until("the new rules", func() bool { return bo.Lobby.Rules.Match == engine.Feast })
		bo.Ready(true)
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		g.Await("Copy link")
		g.Keys("Return")
		g.Await(describe.TwistSentence(engine.Keys).String())
		g.Await("You come back in a moment")
		apptest.Want(g.Player, "the twists met", g.Profile.Options().MetTwists, rules.Twists)
		g.Until("the comeback", func() bool { return !g.Sees("You come back") })
		apptest.Want(g.Player, "rounds ended", len(g.Logged("over")), 0)
	})
}
