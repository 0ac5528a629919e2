package roomsession

import (
	"io/fs"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/discovery"
	"github.com/snake/snake/internal/online/wire"
)

// HostingConfig is what a room on this device needs.
type HostingConfig struct {
	// Listen is the server's address. Empty means every network.
	Listen string
	// Nearby is nil if the room is not to be announced.
	Nearby discovery.Network
	// BrowserGame is nil if the program does not carry it.
	BrowserGame fs.FS
}

// hosting is a server inside the game.
type hosting struct {
	local   string
	shared  []string
	setRoom func(wire.HostedRoom)
	stop    func() error

	// game is the room as it was last published.
	game discovery.Game
	// withdraw is nil unless game is being announced.
	withdraw func()
	stopped  bool
}

// publish lets friends find a hosted room, for as long as the host is in it.
func (s *Session) publish() {
	h, l := s.hosting, s.Lobby
	if h == nil || h.stopped {
		return
	}
	var game discovery.Game
	if l.Status != client.Closed && l.Code != "" {
		game = discovery.Game{Name: l.Me.Name, Code: l.Code}
		h.setRoom(wire.HostedRoom{Code: l.Code, Name: l.Me.Name})
		if len(h.shared) > 0 {
			game.Address, _ = discovery.AddressOf(h.shared[0]) // which it was made from
		}
	}
	if game == h.game {
		return
	}
	h.stopAnnouncing()
	h.game = game
	if nearby := s.config.Hosting.Nearby; nearby != nil && game.Address.IsValid() {
		var err error
		if h.withdraw, err = nearby.Announce(game); err != nil {
			s.config.Log.Warn("nearby", "error", err)
		}
	}
}

func (h *hosting) stopAnnouncing() {
	if h.withdraw != nil {
		h.withdraw()
		h.withdraw = nil
	}
}

// HostingLimits says which ways into a hosted room are missing, if any are.
func (s *Session) HostingLimits() (limits msg.Text) {
	if len(s.Addresses()) > 0 && s.hosting.withdraw == nil {
		limits = msg.HostingNotAnnounced()
	}
	if s.config.Hosting.BrowserGame == nil {
		limits = msg.Sentences(limits, msg.HostingNoBrowserGame())
	}
	return limits
}

func (s *Session) stopHosting() {
	if s.hosting == nil {
		return
	}
	s.hosting.stopped = true
	s.hosting.stopAnnouncing()
	s.config.Go(func() {
		if err := s.hosting.stop(); err != nil {
			s.config.Log.Warn("hosting", "error", err)
		}
	})
}
