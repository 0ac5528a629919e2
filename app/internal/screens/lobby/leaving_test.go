package lobby_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// dropReplay lays a replay over whatever is on show.
func dropReplay(g apptest.Guest) {
	recorder, err := replay.Record(enginetest.Open(20, 20, 1), replay.Meta{})
	if err != nil {
		g.T.Fatal(err)
	}
	recorder.Step(engine.Turns{})
	recorder.Quit()
	screens := len(g.Logged("screen"))
	g.Drop("game"+replay.Extension, string(recorder.Replay().Encode()))
	g.Until("the replay", func() bool { return len(g.Logged("screen")) > screens })
}

func TestARoomThatClosesTakesAwayItsOwnScreens(t *testing.T) {
	for name, reach := range map[string]func(apptest.Guest){
		"the match":       func(g apptest.Guest) { g.StartMatch("Bo") },
		"the room's game": func(g apptest.Guest) { openRoom(g); g.Tap("Change game") },
	} {
		t.Run(name, func(t *testing.T) {
			apptest.RunOnline(t, 0, func(g apptest.Guest) {
				reach(g)
				dropReplay(g)
				screens := len(g.Logged("screen"))
				if err := g.Server.Shutdown(g.T.Context()); err != nil {
					g.T.Fatal(err)
				}
				g.App.Pass(time.Second)
				apptest.Want(g.Player, "screens shown since the replay", len(g.Logged("screen"))-screens, 0)
				g.Host.Back()
				apptest.Want(g.Player, "the screen under the replay", g.Last("screen").Name, "lobby")
				g.Await("The host has shut the server down.")
			})
		})
	}
}

func TestEveryWayOutOfARoomAsksFirst(t *testing.T) {
	ways := map[string]func(apptest.Guest){
		"Esc":      func(g apptest.Guest) { g.Keys("Escape") },
		"Home":     func(g apptest.Guest) { g.Host.Home() },
		"new game": func(g apptest.Guest) { dropReplay(g); g.Host.Start(route.Autopilot{}) },
	}
	rooms := map[string]func(apptest.Guest){
		"Leave the room?": func(g apptest.Guest) { g.Friend("Bo", openRoom(g)) },
		"Leave the match?": func(g apptest.Guest) { // alone, against a rival
			openRoom(g)
			g.Keys("Down", "Down", "Right")
			g.Await("Adder")
			g.Tap("Ready")
			g.Await("Round 1")
		},
	}
	for question, enter := range rooms {
		for name, leave := range ways {
			t.Run(question+name, func(t *testing.T) {
				apptest.RunOnline(t, 0, func(g apptest.Guest) {
					enter(g)
					leave(g)
					g.App.Pass(time.Second)
					g.MustSee(question)
					connections := g.Server.Stats().Connections
					g.Tap("Leave")
					g.App.Pass(2 * time.Second)
					apptest.Want(g.Player, "connections closed", connections-g.Server.Stats().Connections, 1)
				})
			})
		}
	}
}

func TestAnEmptyRoomOnAServerIsLeftWithoutAQuestion(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		openRoom(g)
		g.Keys("Escape")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "online")
	})
}
