package roomsession

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/discovery"
	"github.com/snake/snake/internal/online/wire"
)

// announcer notes what is announced, unless it has an error to give.
type announcer struct {
	discovery.Network
	err   error
	calls []string
}

func (a *announcer) Announce(game discovery.Game) (func(), error) {
	if a.err != nil {
		return nil, a.err
	}
	a.calls = append(a.calls, game.Name+" "+game.URL())
	return func() { a.calls = append(a.calls, "stop") }, nil
}

// hostedSession has no server, and opens no socket.
func hostedSession(config HostingConfig) *Session {
	return &Session{
		config:  Config{Hosting: config, Log: slog.New(slog.DiscardHandler), Go: func(f func()) { f() }},
		hosting: &hosting{shared: []string{"http://192.168.1.5:7777"}, setRoom: func(wire.HostedRoom) {}, stop: func() error { return nil }},
	}
}

func (s *Session) publishAs(status client.Status, name string) {
	s.Lobby = client.Lobby{Status: status, Code: "BCD234", Me: wire.Member{Name: name}}
	s.publish()
}

func TestARoomIsAnnouncedOnlyWhileItIsHosted(t *testing.T) {
	network := new(announcer)
	s := hostedSession(HostingConfig{Nearby: network, BrowserGame: fstest.MapFS{}})
	s.publishAs(client.Connected, "Ann")
	s.publishAs(client.Connected, "Ann")
	if limits := s.HostingLimits(); !limits.IsEmpty() {
		t.Errorf("the lobby says %q", limits)
	}
	s.publishAs(client.Connected, "Bo")
	s.publishAs(client.Closed, "Bo")
	s.publishAs(client.Connected, "Cy")
	s.stopHosting()
	s.publishAs(client.Connected, "too late")
	const link = " http://192.168.1.5:7777/r/BCD234"
	if want := []string{"Ann" + link, "stop", "Bo" + link, "stop", "Cy" + link, "stop"}; !slices.Equal(network.calls, want) {
		t.Errorf("got %q, want %q", network.calls, want)
	}
}

func TestTheLobbySaysWhatIsMissing(t *testing.T) {
	s := hostedSession(HostingConfig{Nearby: &announcer{err: errors.ErrUnsupported}})
	s.publishAs(client.Connected, "Ann")
	if got, want := s.HostingLimits(), msg.Sentences(msg.HostingNotAnnounced(), msg.HostingNoBrowserGame()); got != want {
		t.Errorf("the lobby says %q, want %q", got, want)
	}
}
