package shell_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

func TestOnlinePlayWithoutAServerSaysWhatToDo(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Multiplayer", "Quick match")
		p.MustSee("no public server", "Host a game instead")
		p.Tap("Enter an address")
		p.Type("ftp://snake.test")
		p.MustSee("begins with http or https")
		p.Tap("Cancel", "Join a room")
		p.Type("BCD234")
		p.MustSee("A code alone needs a server")
		p.Tap("Cancel", "Server")
		p.Type("http://snake.test/r/BCD234")
		p.Relaunch("")
		apptest.Want(p, "the server", p.Profile.Options().Server, onlinetest.URL)
	})
}

func TestTheServerFlagHoldsForOneRun(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Keys("M")
		g.Relaunch("")
		apptest.Want(g.Player, "the server", g.Profile.Options().Server, "")
	})
}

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
		for round := 1; round <= rounds.ToWin; round++ {
			g.Until("a count-in", func() bool { return len(g.Logged("start")) == round && bo.Frame.Phase == match.Counting })
			way := engine.Right
			if bo.Frame.Game.Snake(0).Head.X < 15 {
				way = engine.Left
			}
			bo.Frames().Steer(0, way)
			g.Crash()
			apptest.Want(g.Player, "the cause", g.Last("over").Cause, "won")
			if round < rounds.ToWin {
				g.Await("You win the round")
			}
		}
		g.Await("You win the match")
		g.Keys("Return")
		g.Await("Waiting for Bo.")
		bo.Ready(true)
		g.Until("the rematch", func() bool { return len(g.Logged("start")) == rounds.ToWin+1 })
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

func TestALostConnectionIsExplainedAndMended(t *testing.T) {
	apptest.RunOnline(t, 20*time.Millisecond, func(g apptest.Guest) {
		g.StartMatch("Bo")
		g.Line.Cut()
		g.Await("Your seat is kept for 15 seconds")
		g.Line.Mend()
		g.Until("the room again", func() bool { return !g.Sees("Reconnecting") })
		g.Until("a step", func() bool { return len(g.Logged("step")) > 0 })

		g.Line.Cut()
		g.Await("The connection to the server was lost.")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "lobby")
		g.Line.Mend()
		g.Keys("Return")
		g.Await("Copy link")
	})
}

func TestARefusalIsShownInTheServersWords(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Tap("Multiplayer", "Join a room")
		g.Type("bcd 234")
		g.Await("There is no room with that code.")
		g.Keys("Escape")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "online")
	})
}

func TestTheHostChoosesTheGameAndTheRivals(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		own := g.Catalog.Add(engine.Map{Name: "pond", Size: engine.Size{Width: 18, Height: 14}, Walls: []engine.Cell{{X: 9, Y: 7}}})
		bo := g.Friend("Bo", openRoom(g))

		g.Tap("Change game")
		g.Keys("Down", "Right", "Up")
		chooseMap(g, "Pond")
		g.Tap("Use this game")
		g.Await("Pond")
		g.Keys("Down", "Right")
		g.Await("Adder")
		rules := bo.Lobby.Rules
		apptest.Want(g.Player, "the mode", rules.Mode, engine.Arcade)
		apptest.Want(g.Player, "the map", rules.Map.Name, g.Catalog.Name(own))
		apptest.Want(g.Player, "the walls", len(rules.Map.Walls), 1)
		apptest.Want(g.Player, "the rivals", bo.Lobby.Rivals.Count, 1)

		g.Keys("Escape")
		g.MustSee("Leave the room?")
	})
}

func TestQuickPressesOnRivalsAddUpUnderAStillControl(t *testing.T) {
	apptest.RunOnline(t, 300*time.Millisecond, func(g apptest.Guest) {
		g.Resize(320, 800)
		g.Tap("Multiplayer", "Private room")
		g.Await("add a rival")
		place := func() kit.Box { return kittest.Find[*kit.Choice](g.Root())[0].Box }
		was := place()
		g.Keys("Down", "Down", "Down", "Right", "Right", "Right")
		g.Await("Cobra")
		apptest.Want(g.Player, "the control's place", place(), was)
	})
}

func TestASpectatorWatchesAndThenTakesASeat(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		g.Relaunch("--join " + bo.Lobby.Link)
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
		g.Await("Rematch")

		bo.SetRivals(0, 0)
		g.Await("Copy link")
	})
}

func TestAWrongGuessIsEased(t *testing.T) {
	apptest.RunOnline(t, 300*time.Millisecond, func(g apptest.Guest) {
		bo := g.StartMatch("Bo")
		source := bo.Frames()
		g.Until("steps", func() bool { return len(g.Logged("step")) > 3 })
		necks := func() int { return len(kittest.Find[*canvas.Line](g.Root())) }
		apptest.Want(g.Player, "heads sliding before the turn", necks(), 0)
		source.Steer(0, engine.Right)
		g.Until("a sliding head", func() bool { return necks() == 1 })
		g.App.Pass(200 * time.Millisecond)
		apptest.Want(g.Player, "heads still sliding", necks(), 0)
	})
}

func TestAFullLobbyFitsEveryWindowAndRests(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Tap("Multiplayer")
		fits := func(what string) {
			for _, size := range apptest.WindowSizes {
				g.Resize(size.Width, size.Height)
				g.CheckFit(what)
			}
		}
		fits("online")
		g.Tap("Quick match")
		g.Await("Copy link")
		g.Tap("Copy link")
		for range wire.MaxRivals {
			g.Friend("Friend", g.App.Clipboard().Content())
		}
		g.App.Pass(5 * time.Second)
		fits("lobby")
		apptest.Want(g.Player, "animating", g.App.Animating(), false)
	})
}
