package multiplayer_test

import (
	"fmt"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/internal/online/onlinetest"
)

func TestNothingThatNeedsAServerShowsUntilThereIsOne(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Multiplayer")
		p.MustSee("On this device", "Host a game", "Join a room")
		needServer := []string{"Quick match", "Private room", "Leaderboard", "or code"}
		for _, words := range needServer {
			apptest.Want(p, words, p.Sees(words), false)
		}
		p.Screenshot("multiplayer-no-server")
		p.Tap("Join a room", "Link or code")
		p.Type("BCD234")
		p.MustSee("No nearby game has that code")
		p.Tap("Cancel", "Back")

		setupform.AskServer(p.Host, p.Profile, func() {})
		p.App.Settle()
		p.Type("ftp://snake.test")
		p.MustSee("begins with http or https")
		p.Type("http://snake.test/r/BCD234")
		p.MustSee(needServer...)
		p.Relaunch("")
		apptest.Want(p, "the server", p.Profile.Options().Server, onlinetest.URL)
	})
}

func TestTheScreenFitsEveryWindow(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Tap("Multiplayer")
		for _, size := range apptest.WindowSizes {
			g.Resize(size.Width, size.Height)
			g.CheckFit("multiplayer")
			g.Screenshot(fmt.Sprint("multiplayer-", size.Width))
		}
	})
}

func TestTheServerFlagHoldsForOneRun(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Keys("M")
		g.Relaunch("")
		apptest.Want(g.Player, "the server", g.Profile.Options().Server, "")
	})
}

func TestAWrongCodeIsExplained(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Tap("Multiplayer", "Join a room", "Link or code")
		g.Type("bcd 234")
		g.Await("There is no room with that code.")
		g.Keys("Escape")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "join")
	})
}
