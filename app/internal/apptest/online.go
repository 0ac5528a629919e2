package apptest

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
)

// Guest is a player with a server, on a network in memory.
type Guest struct {
	*Player
	Server *onlinetest.Server
	Line   *onlinetest.Line
}

// Friend is someone else in a room, who has a client but no screen.
type Friend struct {
	*client.Client
	Lobby client.Lobby
	Frame match.Frame
}

// RunOnline is [Run] for a player called Ann, with a server a round trip away.
func RunOnline(t *testing.T, roundTrip time.Duration, body func(Guest)) {
	t.Helper()
	Run(t, "--name Ann --server "+onlinetest.URL, func(p *Player) { body(p.NewServer(roundTrip)) })
}

// NewServer puts a server with no rooms at [onlinetest.URL], in place of any that was there.
func (p *Player) NewServer(roundTrip time.Duration) Guest {
	p.T.Helper()
	g := Guest{Player: p, Server: onlinetest.Serve(p.T, room.Config{Limits: room.DefaultLimits()})}
	g.Line = g.Server.Line(roundTrip, 0)
	onlinetest.UseByDefault(p.T, g.Line.HTTP)
	return g
}

// Friend joins a room, or makes one if link is empty.
func (g Guest) Friend(name, link string) *Friend {
	g.T.Helper()
	f := new(Friend)
	config := client.Config{Name: name, Post: fyne.Do, HTTP: g.Server.Line(0, 0).HTTP, OnLobby: func(l client.Lobby) { f.Lobby = l }}
	var err error
	if link == "" {
		f.Client, err = client.Create(config, onlinetest.URL, client.DefaultRules())
	} else {
		f.Client, err = client.Join(config, link, "")
	}
	if err != nil {
		g.T.Fatal(err)
	}
	g.T.Cleanup(func() { f.Leave(); <-f.Done() })
	g.Until("a friend in the room", func() bool { return f.Lobby.Status == client.Connected })
	return f
}

// Frames keeps Frame up to date from now on, and returns the way to steer.
func (f *Friend) Frames() match.Source {
	return f.Watch(match.NewMailbox(fyne.Do, func(frames []match.Frame) { f.Frame = frames[len(frames)-1] }))
}

// StartMatch joins a friend's room, so that the player's is the second snake.
func (g Guest) StartMatch(with string) *Friend {
	host := g.Friend(with, "")
	host.Ready(true)
	g.Relaunch("--name Ann --join " + host.Lobby.Link)
	g.Keys("Return")
	g.Until("a round", func() bool { return len(g.Logged("start")) > 0 })
	return host
}
