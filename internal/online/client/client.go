// Package client plays in an online room. It keeps the connection up, reports
// the lobby, and turns rounds into frames, running ahead of the server so that
// a turn is made at the cell where the player saw it.
//
// One goroutine owns all of a client's state. No method waits for it, or for
// the network.
package client

import (
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/online/wire"
)

// Config describes a client.
type Config struct {
	// Name is the player's, as typed.
	Name string
	Look wire.Look
	// Token, if it is set, asks [Join] for the place of an earlier client.
	Token wire.Token
	// OnLobby is given every change, the first being Connecting. It is reached
	// through Post, which is fyne.Do in the game.
	OnLobby func(Lobby)
	Post    func(func())
	// HTTP makes the connections. It may be nil.
	HTTP *http.Client
	// Versions is zero, except in tests that stand for an earlier release.
	Versions wire.Versions
}

// Client is one player's connection to one room. Its methods belong to the UI thread.
type Client struct {
	left atomic.Bool
	done chan struct{}

	mu       sync.Mutex
	commands []func(*session)
	wake     chan struct{}
}

// Create makes a private room on a server, whose address is as typed. Like
// [Quick] and [Join] it fails only for its arguments: any later failure is a
// Closed lobby.
func Create(config Config, server string, rules Rules) (*Client, error) {
	chosen, err := rules.toWire()
	if err != nil {
		return nil, err
	}
	return start(config, server, wire.Hello{Intent: wire.Create, Rules: chosen, Rivals: wire.DefaultRivals})
}

// Quick joins a public room that is waiting for players, or makes one.
func Quick(config Config, server string) (*Client, error) {
	return start(config, server, wire.Hello{Intent: wire.Quick})
}

// Join enters a room, given what [ParseAddress] reads.
func Join(config Config, text, server string) (*Client, error) {
	address, err := ParseAddress(text, server)
	if err != nil {
		return nil, err
	}
	return start(config, address.Server, wire.Hello{Intent: wire.Join, Code: address.Code, Token: config.Token})
}

func start(config Config, server string, hello wire.Hello) (*Client, error) {
	server, err := ParseServer(server)
	if err != nil {
		return nil, err
	}
	hello.Version, hello.Name = wire.HelloVersion(hello), wire.CleanName(config.Name)
	c := &Client{done: make(chan struct{}), wake: make(chan struct{}, 1)}
	go func() {
		defer close(c.done)
		newSession(c, config, server, hello).run()
	}()
	return c, nil
}

// Ready sets or clears the player's ready mark. After a match it asks for another.
func (c *Client) Ready(ready bool) { c.request(&wire.Ready{Ready: ready}) }

// Spectate gives up the player's seat, between matches.
func (c *Client) Spectate() { c.request(&wire.Sit{}) }

// Sit takes a seat for the next match.
func (c *Client) Sit() { c.request(&wire.Sit{Seated: true}) }

// SetRules is for the host, between matches. It clears every ready mark.
func (c *Client) SetRules(rules Rules) {
	c.do(func(s *session) { s.setRules(rules) })
}

// SetRivals lets the computer fill up to count empty seats. It is for the host,
// between matches.
func (c *Client) SetRivals(count int, strength bot.Strength) {
	rivals := wire.Rivals{Count: min(max(count, 0), wire.MaxRivals), Strength: min(strength, bot.Master)}
	c.do(func(s *session) { s.request(&wire.SetRivals{Rivals: rivals.For(s.versions)}) })
}

// SetRounds chooses how many rounds win a match. It is for the host, between
// matches, if the Lobby is Extended.
func (c *Client) SetRounds(toWin int) {
	c.request(&wire.SetRounds{ToWin: min(max(toWin, 1), wire.MaxToWin)})
}

// MixTeams pairs the players anew. It is for the host, between matches.
func (c *Client) MixTeams() { c.request(&wire.MixTeams{}) }

// SetProfile changes how others see the player, if the Lobby is Extended.
func (c *Client) SetProfile(name string, look wire.Look) {
	c.do(func(s *session) {
		s.hello.Name, s.config.Look = wire.CleanName(name), look
		s.sendProfile()
	})
}

// Disconnect is [Client.Leave], except that the room keeps the player's place
// for a while, as after a drop.
func (c *Client) Disconnect() {
	c.left.Store(true)
	c.do(func(s *session) { s.lobby.Status = Closed })
}

// Leave gives up the player's place. OnLobby is not called again.
func (c *Client) Leave() {
	c.left.Store(true)
	c.do((*session).leave)
}

// Done is closed once the client has left or been closed, and has stopped.
func (c *Client) Done() <-chan struct{} { return c.done }

func (c *Client) request(m wire.Message) { c.do(func(s *session) { s.request(m) }) }

func (c *Client) steer(snake int, d engine.Direction) {
	c.do(func(s *session) { s.steer(snake, d) })
}

func (c *Client) do(command func(*session)) {
	select {
	case <-c.done:
		return
	default:
	}
	c.mu.Lock()
	c.commands = append(c.commands, command)
	c.mu.Unlock()
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *Client) takeCommands() []func(*session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	commands := c.commands
	c.commands = nil
	return commands
}
