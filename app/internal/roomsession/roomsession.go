// Package roomsession is a player's stay in an online room, which the lobby and the
// play screen share. It belongs to the UI thread.
package roomsession

import (
	"log/slog"
	"slices"

	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/storage"
)

// Kind is the way into a room.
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

// Plan is the room to enter.
type Plan struct {
	Kind Kind
	// Room is the link or code that goes with [Join].
	Room string
}

// Config is what any session needs.
type Config struct {
	// Options has the player's name, look and server.
	Options func() storage.Options
	Seats   Seats
	// ShowLink is given the link that a reload should lead to, or "".
	ShowLink func(string)
	// Quitting reports whether the program is closing.
	Quitting func() bool
	Hosting  HostingConfig
	Log      *slog.Logger
	// Post reaches the UI thread, and Go runs clean-up that the program
	// should wait for before it exits.
	Post, Go func(func())
}

// Session is a client, and the latest state of its room.
type Session struct {
	*client.Client
	Lobby client.Lobby
	// OnRound is called after the listeners when Lobby has changed. It is set
	// for as long as the screen of the match is open.
	OnRound func()

	listeners []*func()
	config    Config
	plan      Plan
	server    string
	// shared is what the room was last told of the player.
	shared  wire.Profile
	hosting *hosting
}

// Start begins to enter a room. Any later failure closes the Lobby.
func Start(config Config, plan Plan) (*Session, error) {
	s := &Session{config: config, plan: plan, server: config.Options().Server}
	switch plan.Kind {
	case Hosted:
		var err error
		if s.hosting, err = startHosting(config); err != nil {
			return nil, err
		}
		s.server = s.hosting.local
	case Join:
		address, err := client.ParseAddress(plan.Room, s.server)
		if err != nil {
			return nil, err
		}
		s.server = address.Server
	}
	if err := s.connect(plan); err != nil {
		s.stopHosting()
		return nil, err
	}
	return s, nil
}

func (s *Session) connect(plan Plan) (err error) {
	s.shared = profileOf(s.config.Options())
	config := client.Config{Name: s.shared.Name, Look: s.shared.Look, Post: s.config.Post, OnLobby: s.setLobby}
	var c *client.Client
	switch plan.Kind {
	case Quick:
		c, err = client.Quick(config, s.server)
	case Join:
		config.Token = s.tokenFor(plan.Room)
		c, err = client.Join(config, plan.Room, s.server)
	default:
		c, err = client.Create(config, s.server, client.DefaultRules())
	}
	if err == nil {
		s.Client, s.Lobby = c, client.Lobby{Me: wire.Member{Snake: wire.None}}
	}
	return err
}

// Retry follows a closed lobby. It tries the room that was lost until the
// server turns that down, and otherwise the plan.
func (s *Session) Retry() error {
	if l := s.Lobby; l.Code != "" && (l.Link != "" || l.Unanswered) && !s.Hosting() {
		return s.connect(Plan{Join, string(s.Lobby.Code)})
	}
	return s.connect(s.plan)
}

func (s *Session) setLobby(lobby client.Lobby) {
	was := s.Lobby
	s.Lobby = lobby
	s.followSeat(was)
	s.publish()
	if !Same(was, lobby) {
		s.log()
	}
	for _, listener := range s.listeners {
		(*listener)()
	}
	if s.OnRound != nil {
		s.OnRound()
	}
}

// Listen calls changed whenever Lobby has changed, until stop is called.
func (s *Session) Listen(changed func()) (stop func()) {
	s.listeners = append(s.listeners, &changed)
	return func() {
		// A listener may stop while the list is being called, so that is left whole.
		s.listeners = slices.DeleteFunc(slices.Clone(s.listeners), func(other *func()) bool { return other == &changed })
	}
}

// ShareProfile tells the room of any change to the player's name or look.
func (s *Session) ShareProfile() {
	if now := profileOf(s.config.Options()); now != s.shared {
		s.shared = now
		s.SetProfile(now.Name, now.Look)
	}
}

func profileOf(o storage.Options) wire.Profile {
	return wire.Profile{Name: o.Name, Look: wire.Look{Head: string(o.Head), Body: string(o.Body), Color: string(o.Color)}}
}

// IsGuest reports whether the player came to a room that they did not set out to make.
func (s *Session) IsGuest() bool { return s.plan.Kind == Join || s.plan.Kind == Quick }

// Hosting reports whether the room lives on this device.
func (s *Session) Hosting() bool { return s.hosting != nil }

// Addresses lists where other devices may reach a hosted room, likeliest first.
func (s *Session) Addresses() []string {
	if s.hosting == nil {
		return nil
	}
	return s.hosting.shared
}

// Close leaves the room, and stops listening.
func (s *Session) Close() {
	s.depart()
	done := s.Done()
	s.config.Go(func() { <-done })
	s.stopHosting()
}
