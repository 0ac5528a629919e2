package online_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

func TestTeamsPlayForAPodiumATallyAndReplays(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", "")
		rules := bo.Lobby.Rules
		rules.Teams, rules.Map.Size = engine.Pairs, engine.Size{Width: 14, Height: 14}
		bo.SetRules(rules)
		bo.SetRounds(2)
		bo.SetRivals(2, 0)
		bo.SetProfile("Bo", wire.Look{Head: "robot", Color: "pink"})
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		g.Await("team 2")
		g.MustSee("First to 2")
		for match := 1; match <= 2; match++ {
			bo.Ready(true)
			g.Keys("Return")
			g.Until("a match", func() bool { return bo.Lobby.State == wire.Playing })
			g.Until("its end", func() bool { return bo.Lobby.State == wire.Finished })
			g.Await("Rematch")
			g.App.Pass(2 * time.Second)
		}
		g.MustSee("Adder 2")
		for _, size := range apptest.WindowSizes {
			g.Resize(size.Width, size.Height)
			g.CheckFit("the podium")
			g.Screenshot(fmt.Sprint("online-podium-", size.Width))
		}
		g.Until("every round's end in the log", func() bool { return len(g.Logged("over")) == len(g.Logged("start")) })
		for _, over := range g.Logged("over") {
			if _, err := os.Stat(over.Replay); err != nil {
				t.Error(err)
			}
		}
		g.Tap("Replay", "Round 1")
		g.Await("Space plays")
		g.Keys("Escape")
		g.App.Pass(time.Second)
		g.Tap("Back to the lobby")
		g.MustSee("2 wins")
		g.Resize(320, 568)
		g.CheckFit("the lobby")
		g.Screenshot("online-teams")
	})
}
