// Package roomsession is a player's stay in an online room, which the lobby and the
// play screen share. It belongs to the UI thread.
package roomsession

import (
	"log/slog"

	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

// Kind is how a room is come by.
type Kind uint8

const (
	// Quick takes any public room that is waiting for players.
	Quick Kind = iota
	// Private makes a room on the server.
	Private
	// Join enters a room by its link or code.
	Join
	// Hosted makes a room on this device.
	Hosted
)

// Plan is the room to visit.
type Plan struct {
	Kind Kind
	// Room is the link or code that goes with [Join].
	Room string
}

// Config is what any visit needs.
type Config struct {
	Name, Server string
	// Listen is the address for hosting. Empty means every network.
	Listen string
	Log    *slog.Logger
	// Post reaches the UI thread, and Go runs a farewell that the program
	// should wait for before it exits.
	Post, Go func(func())
}

// Session is a client, and the latest that it has heard.
type Session struct {
	*client.Client
	Lobby client.Lobby
	// OnChange and then OnRound, if set, are called when Lobby has changed.
	// OnRound is the play screen's, for as long as that is open.
	OnChange, OnRound func()

	config  Config
	plan    Plan
	hosting *hosting
}

// Start sets out for a room. Whatever goes wrong on the way closes the Lobby.
func Start(config Config, plan Plan) (*Session, error) {
	v := &Session{config: config, plan: plan}
	switch plan.Kind {
	case Hosted:
		var err error
		if v.hosting, err = startHosting(config); err != nil {
			return nil, err
		}
		v.config.Server = v.hosting.local
	case Join:
		address, err := client.ParseAddress(plan.Room, config.Server)
		if err != nil {
			return nil, err
		}
		v.config.Server = address.Server
	}
	if err := v.connect(plan); err != nil {
		v.stopHosting()
		return nil, err
	}
	return v, nil
}

func (v *Session) connect(plan Plan) (err error) {
	config := client.Config{Name: v.config.Name, Post: v.config.Post, OnLobby: v.hear}
	var c *client.Client
	switch plan.Kind {
	case Quick:
		c, err = client.Quick(config, v.config.Server)
	case Join:
		c, err = client.Join(config, plan.Room, v.config.Server)
	default:
		c, err = client.Create(config, v.config.Server, client.DefaultRules())
	}
	if err == nil {
		v.Client, v.Lobby = c, client.Lobby{Me: wire.Member{Snake: wire.None}}
	}
	return err
}

// Retry follows a closed lobby. It tries the room that was lost until the
// server turns that down, and otherwise the plan.
func (v *Session) Retry() error {
	if l := v.Lobby; l.Code != "" && (l.Link != "" || l.Unanswered) && !v.Hosting() {
		return v.connect(Plan{Join, string(v.Lobby.Code)})
	}
	return v.connect(v.plan)
}

func (v *Session) hear(lobby client.Lobby) {
	was := v.Lobby
	v.Lobby = lobby
	if !Same(was, lobby) {
		v.log()
	}
	if v.OnChange != nil {
		v.OnChange()
	}
	if v.OnRound != nil {
		v.OnRound()
	}
}

// Frames sends the room's rounds to receive, as [client.Client.Watch] describes.
func (v *Session) Frames(receive func([]match.Frame)) match.Source {
	return v.Watch(match.NewMailbox(v.config.Post, receive))
}

// Hosting reports whether the room lives on this device.
func (v *Session) Hosting() bool { return v.hosting != nil }

// Addresses lists where other devices may reach a hosted room, likeliest first.
func (v *Session) Addresses() []string {
	if v.hosting == nil {
		return nil
	}
	return v.hosting.shared
}

// Close leaves the room, and stops listening.
func (v *Session) Close() {
	v.Leave()
	done := v.Done()
	v.config.Go(func() { <-done })
	v.stopHosting()
}

func (v *Session) stopHosting() {
	if v.hosting == nil {
		return
	}
	v.config.Go(func() {
		if err := v.hosting.stop(); err != nil {
			v.config.Log.Warn("hosting", "error", err)
		}
	})
}

// hosting is a server inside the game.
type hosting struct {
	local  string
	shared []string
	stop   func() error
}
