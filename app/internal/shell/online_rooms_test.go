package shell

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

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

func (g guest) openRoom() (link string) {
	g.tap("Multiplayer", "Private room")
	g.await("Copy link")
	g.tap("Copy link")
	return g.app.Clipboard().Content()
}

// chooseMap takes the map's control on the screen of the room's game to a name.
func (g guest) chooseMap(name string) {
	g.keys("Down", "Down")
	for range g.catalog.IDs() {
		if !g.sees(name) {
			g.keys("Right")
		}
	}
}

func TestARoomPlaysTheHostsOwnMapThroughItsPortals(t *testing.T) {
	asGuest(t, 40*time.Millisecond, func(g guest) {
		g.dropFile("gates.snakemap", gates)
		g.Home()
		bo := g.friend("Bo", g.openRoom())
		bo.watch()
		g.tap("Change game")
		g.chooseMap("Gates")
		g.tap("Use this game")
		g.until("the map", func() bool { return bo.lobby.Rules.Map.Name == "Gates" })
		bo.Ready(true)
		g.await("Gates")
		g.tap("Ready")
		g.until("two steps", func() bool { return len(g.logged("step")) >= 2 })
		want(g.player, "the head before the portal", g.logged("step")[0].Head, [2]int{3, 1})
		want(g.player, "the head after it", g.logged("step")[1].Head, [2]int{8, 3})

		g.crash()
		g.await("A draw")
		head := bo.frame.Game.Snake(0).Head
		want(g.player, "where Bo saw the snake end", [2]int{head.X, head.Y}, [2]int{15, 3})
	})
}

func TestANewHostKeepsTheRoomsMapBesideTheirOwnOfThatName(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		g.dropFile("gates.snakemap", strings.Replace(gates, "................", "#...............", 1))
		theirs, err := mapfile.Decode([]byte(gates), "")
		if err != nil {
			g.t.Fatal(err)
		}
		bo := g.friend("Bo", "")
		bo.SetRules(client.Rules{Rules: client.DefaultRules().Rules, Map: theirs.Map})
		g.relaunch("--join " + bo.lobby.Link)
		g.await("Gates")
		cy := g.friend("Cy", bo.lobby.Link)
		bo.Leave()
		g.await("Change game")
		g.tap("Change game")
		g.keys("Down", "Right")
		mode := cy.lobby.Rules.Mode
		g.tap("Use this game")
		g.until("another mode", func() bool { return cy.lobby.Rules.Mode != mode })
		want(g.player, "the walls", len(cy.lobby.Rules.Map.Walls), 0)
	})
}

func TestTryingAgainWhileOfflineDoesNotForgetTheRoom(t *testing.T) {
	asGuest(t, 0, func(g guest) {
		g.friend("Bo", g.openRoom())
		g.line.Cut()
		g.await("The connection to the server was lost.")
		g.keys("Return")
		g.await("No Snake server answered")
		g.line.Mend()
		g.keys("Return")
		g.await("Copy link")
		g.mustSee("Bo")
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
		response.Body = &helloChanger{socket, o.version ^ wire.Version}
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
	for version, advice := range map[byte]string{wire.Version - 1: "Update the game.", wire.Version + 1: "Ask its host to update it."} {
		asGuest(t, 0, func(g guest) {
			onlinetest.UseByDefault(g.t, &http.Client{Transport: otherVersion{g.line.HTTP.Transport, version}})
			g.tap("Multiplayer", "Quick match")
			g.await(advice)
			g.mustSee("Could not get in")
		})
	}
}
