package lobby_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/online/wire"
)

func TestTheMakerIsStillHostAfterARestart(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", openRoom(g))
		g.Relaunch("--name Ann")
		g.MustSee("Go back to your room?")
		g.Keys("Return")
		g.Await("Change game")
		apptest.Want(g.Player, "the members", len(bo.Lobby.Members), 2)

		g.Keys("Escape")
		g.Tap("Leave")
		g.Relaunch("")
		apptest.Want(g.Player, "a question after leaving", g.Sees("Go back"), false)
	})
}

func TestARestartInMidMatchKeepsTheSnake(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.StartMatch("Bo")
		g.Until("a step", func() bool { return len(g.Logged("step")) > 0 })
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		g.Await("Round 1")
		g.MustSee("You")
		if members := bo.Lobby.Members; len(members) != 2 || members[1].Name != "Ann" || members[1].Snake != 1 || !members[1].Connected {
			t.Errorf("Bo sees %+v", members)
		}
	})
}

func TestANewcomerIsAskedForANameOnceAndCanRename(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		g.Relaunch("--join " + bo.Lobby.Link)
		g.Await("Your name")
		g.Keys("Escape")
		g.Relaunch("--join " + bo.Lobby.Link)
		g.Await("Rename")
		apptest.Want(g.Player, "a second question", g.Sees("Your name"), false)

		g.Tap("Rename")
		g.Type("Cy")
		g.Until("Bo to see the name", func() bool { return bo.Lobby.Members[1].Name == "Cy" })
		apptest.Want(g.Player, "the stored name", g.Profile.Options().Name, "Cy")
	})
}

func TestANewcomerInMidMatchIsAskedForANameAndJoinsTheNext(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		bo.SetRounds(1)
		bo.SetRivals(1, bot.Gentle)
		bo.Ready(true)
		g.Until("a match", func() bool { return bo.Lobby.State == wire.Playing })
		g.Relaunch("--join " + bo.Lobby.Link)
		g.Await("Your name")
		g.Until("the match to end", func() bool { return bo.Lobby.State == wire.Finished })
		g.Type("Cy")
		g.Await("wins the match")
		g.App.Pass(2 * time.Second)
		g.Tap("Ready")
		g.Until("Bo to see Cy ready", func() bool { return bo.Lobby.Members[1].Name == "Cy" && bo.Lobby.Members[1].Ready })
	})
}

func TestARestartBetweenRoundsLeavesOneReplay(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.StartMatch("Bo")
		stored := func() string {
			g.Until("a replay", func() bool { return len(g.Logged("over")) > 0 })
			return g.Logged("over")[0].Replay
		}
		first := stored()
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		apptest.Want(g.Player, "the replay", stored(), first)
	})
}

func TestAPhoneThatSleptGoesBackInByItself(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		bo.SetRounds(wire.MaxToWin)
		bo.Ready(true)
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		g.Keys("Return")
		g.Await("Round 1")
		g.SetForeground(false)
		g.Line.Cut()
		g.Await("The connection to the server was lost.")
		g.Line.Mend()
		g.SetForeground(true)
		g.Await("Round")
		if l := bo.Lobby; l.Round < 2 || len(l.Members) != 2 || !l.Members[1].Connected || l.Members[1].Snake != 1 {
			t.Errorf("Bo sees %+v", l.Lobby)
		}
	})
}

func TestASilentLinkIsShownInPlaceOfThePing(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.StartMatch("Bo")
		g.Until("a step", func() bool { return len(g.Logged("step")) > 0 })
		g.Line.Silence()
		g.App.Pass(500 * time.Millisecond)
		g.MustSee("No signal", "A rival steers")
		apptest.Want(g.Player, "the ping on show", g.Sees("ping"), false)
		g.Screenshot("no-signal")
		g.Line.Mend()
		g.Await("ping")
	})
}

func TestQuickMatchSaysThatItIsLooking(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Tap("Multiplayer", "Quick match")
		g.Await("Copy link")
		g.Keys("Return")
		g.Await("Looking for an opponent")
	})
}
