package shell_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
)

// gates has a portal straight ahead of each start.
const gates = `snakemap 1
name = Gates

................
..>.A...........
................
.......A........
................
................
................
........B.......
................
...........B.<..
................
................
`

func openRoom(g apptest.Guest) (link string) {
	g.Tap("Multiplayer", "Private room")
	g.Await("Copy link")
	g.Tap("Copy link")
	return g.App.Clipboard().Content()
}

// chooseMap takes the map's control on the screen of the room's game to a name.
func chooseMap(g apptest.Guest, name string) {
	g.Keys("Down", "Down")
	for range g.Catalog.IDs() {
		if !g.Sees(name) {
			g.Keys("Right")
		}
	}
}

func TestARoomPlaysTheHostsOwnMapThroughItsPortals(t *testing.T) {
	apptest.RunOnline(t, 40*time.Millisecond, func(g apptest.Guest) {
		g.Drop("gates.snakemap", gates)
		g.Host.Home()
		bo := g.Friend("Bo", openRoom(g))
		bo.Frames()
		g.Tap("Change game")
		chooseMap(g, "Gates")
		g.Tap("Use this game")
		g.Until("the map", func() bool { return bo.Lobby.Rules.Map.Name == "Gates" })
		bo.Ready(true)
		g.Await("Gates")
		g.Tap("Ready")
		g.Until("two steps", func() bool { return len(g.Logged("step")) >= 2 })
		apptest.Want(g.Player, "the head before the portal", g.Logged("step")[0].Head, [2]int{3, 1})
		apptest.Want(g.Player, "the head after it", g.Logged("step")[1].Head, [2]int{8, 3})

		g.Crash()
		g.Await("A draw")
		head := bo.Frame.Game.Snake(0).Head
		apptest.Want(g.Player, "where Bo saw the snake end", [2]int{head.X, head.Y}, [2]int{15, 3})
	})
}

func TestANewHostKeepsTheRoomsMapBesideTheirOwnOfThatName(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Drop("gates.snakemap", strings.Replace(gates, "................", "#...............", 1))
		theirs, err := mapfile.Decode([]byte(gates), "")
		if err != nil {
			g.T.Fatal(err)
		}
		bo := g.Friend("Bo", "")
		bo.SetRules(client.Rules{Rules: client.DefaultRules().Rules, Map: theirs.Map})
		g.Relaunch("--join " + bo.Lobby.Link)
		g.Await("Gates")
		cy := g.Friend("Cy", bo.Lobby.Link)
		bo.Leave()
		g.Await("Change game")
		g.Tap("Change game")
		g.Keys("Down", "Right")
		mode := cy.Lobby.Rules.Mode
		g.Tap("Use this game")
		g.Until("another mode", func() bool { return cy.Lobby.Rules.Mode != mode })
		apptest.Want(g.Player, "the walls", len(cy.Lobby.Rules.Map.Walls), 0)
	})
}

func TestTryingAgainWhileOfflineDoesNotForgetTheRoom(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Friend("Bo", openRoom(g))
		g.Line.Cut()
		g.Await("The connection to the server was lost.")
		g.Keys("Return")
		g.Await("No Snake server answered")
		g.Line.Mend()
		g.Keys("Return")
		g.Await("Copy link")
		g.MustSee("Bo")
	})
}

// otherVersion makes the game's hello give another version.
type otherVersion struct {
	http.RoundTripper
	version byte
}

func (o otherVersion) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := o.RoundTripper.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	if socket, ok := response.Body.(io.ReadWriteCloser); ok {
		response.Body = &helloChanger{socket, o.version ^ wire.FirstProtocol}
	}
	return response, nil
}

type helloChanger struct {
	io.ReadWriteCloser
	flip byte
}

func (h *helloChanger) Write(frame []byte) (int, error) {
	// A short frame has a header, a mask and the kind before it. Flipped bits survive the mask.
	const versionAt = 2 + 4 + 1
	if h.flip != 0 {
		frame = slices.Clone(frame)
		frame[versionAt] ^= h.flip
		h.flip = 0
	}
	return h.ReadWriteCloser.Write(frame)
}

func TestTheLobbySaysWhichSideToUpdate(t *testing.T) {
	for version, advice := range map[byte]string{wire.FirstProtocol - 1: "Update the game.", wire.NewestProtocol + 1: "Ask its host to update it."} {
		apptest.RunOnline(t, 0, func(g apptest.Guest) {
			onlinetest.UseByDefault(g.T, &http.Client{Transport: otherVersion{g.Line.HTTP.Transport, version}})
			g.Tap("Multiplayer", "Quick match")
			g.Await(advice)
			g.MustSee("Could not get in")
		})
	}
}
