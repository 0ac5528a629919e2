package join_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/internal/online/discovery"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
)

// The network of these tests is in memory, and leads every address to one server.
const address = "192.168.1.5:7777"

// withHost runs a test on the Join screen, while Bo hosts a room nearby.
func withHost(t *testing.T, body func(apptest.Guest, *apptest.Friend)) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		host := g.Friend("Bo", "")
		g.Relaunch("--name Ann") // with no server of her own
		g.Nearby.Answer(nil, discovery.Game{Name: "Bo", Address: netip.MustParseAddrPort(address), Code: host.Lobby.Code})
		g.Tap("Multiplayer", "Join a room")
		g.Await(address)
		body(g, host)
	})
}

func TestEachWayLeadsToANearbyGame(t *testing.T) {
	withHost(t, func(g apptest.Guest, host *apptest.Friend) {
		paste := func(text string) {
			g.App.Clipboard().SetContent(text)
			g.Tap("Paste")
		}
		for _, way := range []struct {
			name string
			do   func()
		}{
			{"Enter", func() { g.Keys("Return") }},
			{"a tap", func() { g.Tap("Bo") }},
			{"the code", func() { g.Tap("Link or code"); g.App.Pass(5 * time.Second); g.Type(string(host.Lobby.Code)) }},
			{"a pasted code", func() { paste(" " + string(host.Lobby.Code) + "\r\n") }},
			{"a pasted message", func() { paste("Come and play: " + host.Lobby.Code.Link(address) + " !") }},
		} {
			g.Await(address)
			way.do()
			g.Until("joining by "+way.name, func() bool { return len(host.Lobby.Members) == 2 })
			g.Keys("Escape")
			g.Tap("Leave")
			g.Until("leaving", func() bool { return len(host.Lobby.Members) == 1 })
		}
	})
}

func TestItLooksOnlyWhileItIsOpen(t *testing.T) {
	withHost(t, func(g apptest.Guest, _ *apptest.Friend) {
		want := func(where string, searches int) {
			before := g.Nearby.Searches()
			g.App.Pass(3 * time.Second)
			apptest.Want(g.Player, "searches "+where, g.Nearby.Searches()-before, searches)
		}
		want("on the screen", 3)
		g.Tap("Bo")
		want("in the room", 0)
		g.Keys("Escape")
		g.Tap("Leave")
		g.Await(address)
		g.Keys("Escape")
		want("after it", 0)
	})
}

func TestAnAddressAloneIsAskedForItsRoom(t *testing.T) {
	apptest.Run(t, "--name Ann", func(p *apptest.Player) {
		joined := make(chan string, 100)
		server := onlinetest.ServeHandler(p.T, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Path == wire.SocketPath:
				joined <- r.Host
			case r.URL.Path == wire.HostedPath && r.Host == address:
				_, _ = fmt.Fprint(w, `{"code": "BCD234"}`)
			default:
				http.NotFound(w, r)
			}
		}))
		onlinetest.UseByDefault(p.T, server.Line(0, 0).HTTP)
		p.Tap("Multiplayer", "Join a room", "Link or code")
		p.Type("BCD23")
		p.MustSee("BCD23", "is not a room")
		p.Type("192.168.1.6")
		p.Await("Nobody is hosting a game at 192.168.1.6:7777.")
		p.Tap("Link or code")
		p.Type("192.168.1.5")
		p.Until("a connection", func() bool { return len(joined) > 0 })
		apptest.Want(p, "the server", <-joined, address)
		apptest.Want(p, "the screen", p.Last("screen").Name, "lobby")
	})
}

func TestTheOtherWaysRemainWhereLookingIsForbidden(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Nearby.Answer(errors.New("sendto: no route to host"))
		p.Tap("Multiplayer", "Join a room")
		p.Await("Snake cannot look for games")
		p.Screenshot("join-blocked")
		p.Tap("Paste") // of nothing
		p.MustSee("Its link, its code")
		p.Tap("Cancel")
		p.Nearby.Answer(nil)
		p.Await("Looking for games")
	})
}

func TestAFloodFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		var games []discovery.Game
		for n := range 1000 {
			at := netip.AddrPortFrom(netip.MustParseAddr("192.168.1.20"), uint16(60000+n))
			games = append(games, discovery.Game{Name: []string{"Maximiliana Wolfgang", "<b>{{.Name}}%s"}[n%2], Address: at, Code: "WWWWWW"})
		}
		p.Nearby.Answer(nil, games...)
		p.Tap("Multiplayer", "Join a room")
		p.Await("<b>{{.Name}}%s")
		apptest.Want(p, "the eighth game", p.Sees(":60007"), true)
		apptest.Want(p, "the ninth game", p.Sees(":60008"), false)
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("join")
			p.Screenshot(fmt.Sprint("join-", size.Width))
		}
	})
}
