package shell

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

func TestOnlinePlayWithoutAServerSaysWhatToDo(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Multiplayer", "Quick match")
		p.mustSee("no public server", "Host a game instead")
		p.tap("Enter an address")
		p.submit("ftp://snake.test")
		p.mustSee("begins with http or https")
		p.tap("Cancel", "Join a room")
		p.submit("BCD234")
		p.mustSee("A code alone needs a server")
		p.tap("Cancel", "Server")
		p.submit("http://snake.test/r/BCD234")
		p.relaunch("")
		want(p, "the server", p.data.Options().Server, onlinetest.URL)
	})
}

func TestTheServerFlagHoldsForOneRun(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		g.keys("M")
		g.relaunch("")
		want(g.player, "the server", g.data.Options().Server, "")
	})
}

func TestAMatchFromTheLobbyToARematch(t *testing.T) {
	asGuest(t, 40*time.Millisecond, func(g guest) {
		bo := g.startMatch("Bo")
		bo.watch()
		g.app.Settle()
		g.await("ping 40 ms")
		g.mustSee("You", "Bo", "Round 1")
		head := bo.frame.Game.Snake(1).Head
		want(g.player, "the logged head", g.last("start").Head, [2]int{head.X, head.Y})

		// Bo steers into a wall in every round.
		for round := 1; round <= rounds.ToWin; round++ {
			g.until("a count-in", func() bool { return len(g.logged("start")) == round && bo.frame.Phase == match.Counting })
			way := engine.Right
			if bo.frame.Game.Snake(0).Head.X < 15 {
				way = engine.Left
			}
			bo.watch().Steer(0, way)
			g.crash()
			want(g.player, "the cause", g.last("over").Cause, "won")
			if round < rounds.ToWin {
				g.await("You win the round")
			}
		}
		g.await("You win the match")
		g.keys("Return")
		g.await("Waiting for Bo.")
		bo.Ready(true)
		g.until("the rematch", func() bool { return len(g.logged("start")) == rounds.ToWin+1 })
		want(g.player, "the result on show", g.sees("match"), false)
	})
}

func TestAFriendCalledYouIsNotThePlayer(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		g.startMatch("You")
		g.keys("Right") // into the near wall
		g.await("You wins the round")
	})
}

func TestNothingPausesAnOnlineRoundAndEscAsks(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		bo := g.startMatch("Bo")
		g.keys("Space", "P")
		g.setForeground(false)
		g.keys("Escape")
		g.mustSee("Leave the match?")
		g.until("steps", func() bool { return len(g.logged("step")) > 2 })
		g.keys("Return", "Left")
		g.until("the turn", func() bool { return g.last("step").Dir == "left" })
		want(g.player, "pauses", len(g.logged("pause")), 0)

		g.keys("Escape")
		g.tap("Leave")
		want(g.player, "the screen", g.last("screen").Name, "menu")
		g.app.Pass(time.Second)
		want(g.player, "the members left", len(bo.lobby.Members), 1)
	})
}

func TestALostConnectionIsExplainedAndMended(t *testing.T) {
	asGuest(t, 20*time.Millisecond, func(g guest) {
		g.startMatch("Bo")
		g.line.Cut()
		g.await("Your seat is kept for 15 seconds")
		g.line.Mend()
		g.until("the room again", func() bool { return !g.sees("Reconnecting") })
		g.until("a step", func() bool { return len(g.logged("step")) > 0 })

		g.line.Cut()
		g.await("The connection to the server was lost.")
		want(g.player, "the screen", g.last("screen").Name, "lobby")
		g.line.Mend()
		g.keys("Return")
		g.await("Copy link")
	})
}

func TestARefusalIsShownInTheServersWords(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		g.tap("Multiplayer", "Join a room")
		g.submit("bcd 234")
		g.await("There is no room with that code.")
		g.keys("Escape")
		want(g.player, "the screen", g.last("screen").Name, "online")
	})
}

func TestTheHostChoosesTheGameAndTheRivals(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		own := g.catalog.Add(engine.Map{Name: "pond", Size: engine.Size{Width: 18, Height: 14}, Walls: []engine.Cell{{X: 9, Y: 7}}})
		bo := g.friend("Bo", g.openRoom())

		g.tap("Change game")
		g.keys("Down", "Right", "Up")
		g.chooseMap("Pond")
		g.tap("Use this game")
		g.await("Pond")
		g.keys("Down", "Right")
		g.await("Adder")
		rules := bo.lobby.Rules
		want(g.player, "the mode", rules.Mode, engine.Arcade)
		want(g.player, "the map", rules.Map.Name, g.catalog.Name(own))
		want(g.player, "the walls", len(rules.Map.Walls), 1)
		want(g.player, "the rivals", bo.lobby.Rivals.Count, 1)

		g.keys("Escape")
		g.mustSee("Leave the room?")
	})
}

func TestQuickPressesOnRivalsAddUpUnderAStillControl(t *testing.T) {
	asGuest(t, 300*time.Millisecond, func(g guest) {
		g.resize(320, 800)
		g.tap("Multiplayer", "Private room")
		g.await("add a rival")
		place := func() kit.Box { return kittest.Find[*kit.Choice](g.root)[0].Box }
		was := place()
		g.keys("Down", "Down", "Down", "Right", "Right", "Right")
		g.await("Cobra")
		want(g.player, "the control's place", place(), was)
	})
}

func TestASpectatorWatchesAndThenTakesASeat(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		bo := g.friend("Bo", "")
		g.relaunch("--join " + bo.lobby.Link)
		g.await("Just watch")
		g.tap("Just watch")
		bo.SetRivals(1, 0)
		bo.Ready(true)
		g.await("Round 1")
		g.mustSee("Watching", "Bo", "Adder")
		g.keys("Left", "Escape")
		want(g.player, "the screen", g.last("screen").Name, "lobby")
		g.tap("Watch match")
		g.await("wins the match")
		g.app.Pass(time.Second) // a new result ignores touches
		g.tap("Take a seat")
		g.await("Rematch")

		bo.SetRivals(0, 0)
		g.await("Copy link")
	})
}

func TestAWrongGuessIsEased(t *testing.T) {
	asGuest(t, 300*time.Millisecond, func(g guest) {
		bo := g.startMatch("Bo")
		source := bo.watch()
		g.until("steps", func() bool { return len(g.logged("step")) > 3 })
		necks := func() int { return len(kittest.Find[*canvas.Line](g.root)) }
		want(g.player, "heads sliding before the turn", necks(), 0)
		source.Steer(0, engine.Right)
		g.until("a sliding head", func() bool { return necks() == 1 })
		g.app.Pass(200 * time.Millisecond)
		want(g.player, "heads still sliding", necks(), 0)
	})
}

func TestAFullLobbyFitsEveryWindowAndRests(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		g.tap("Multiplayer")
		fits := func(what string) {
			for _, size := range windowSizes {
				g.resize(size.Width, size.Height)
				g.checkFit(what)
			}
		}
		fits("online")
		g.tap("Quick match")
		g.await("Copy link")
		g.tap("Copy link")
		for range wire.MaxRivals {
			g.friend("Friend", g.app.Clipboard().Content())
		}
		g.app.Pass(5 * time.Second)
		fits("lobby")
		want(g.player, "animating", g.app.Animating(), false)
	})
}
