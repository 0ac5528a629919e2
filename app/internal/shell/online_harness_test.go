package shell

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
)

// guest is a player with a server, on a network in memory.
type guest struct {
	*player
	server *onlinetest.Server
	line   *onlinetest.Line
}

// friend is someone else in a room, who has a client but no screen.
type friend struct {
	*client.Client
	lobby client.Lobby
	frame match.Frame
}

func asGuest(t *testing.T, roundTrip time.Duration, body func(guest)) {
	t.Helper()
	asPlayer(t, "--name Ann --server "+onlinetest.URL, func(p *player) {
		g := guest{player: p, server: onlinetest.Serve(p.t, room.Config{Limits: room.DefaultLimits()})}
		g.line = g.server.Line(roundTrip, 0)
		onlinetest.UseByDefault(p.t, g.line.HTTP)
		body(g)
	})
}

// friend joins a room, or makes one if link is empty.
func (g guest) friend(name, link string) *friend {
	g.t.Helper()
	f := new(friend)
	config := client.Config{Name: name, Post: fyne.Do, HTTP: g.server.Line(0, 0).HTTP, OnLobby: func(l client.Lobby) { f.lobby = l }}
	var err error
	if link == "" {
		f.Client, err = client.Create(config, onlinetest.URL, client.DefaultRules())
	} else {
		f.Client, err = client.Join(config, link, "")
	}
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() { f.Leave(); <-f.Done() })
	g.until("a friend in the room", func() bool { return f.lobby.Status == client.Connected })
	return f
}

func (f *friend) watch() match.Source {
	return f.Watch(match.NewMailbox(fyne.Do, func(frames []match.Frame) { f.frame = frames[len(frames)-1] }))
}

func (p *player) await(phrase string) {
	p.t.Helper()
	p.until("the words "+phrase, func() bool { return p.sees(phrase) })
}

// startMatch joins a friend's room, so that the player's is the second snake.
func (g guest) startMatch(with string) *friend {
	host := g.friend(with, "")
	host.Ready(true)
	g.relaunch("--name Ann --join " + host.lobby.Link)
	g.keys("Return")
	g.until("a round", func() bool { return len(g.logged("start")) > 0 })
	return host
}
