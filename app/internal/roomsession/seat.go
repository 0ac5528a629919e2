package roomsession

import (
	"slices"

	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/storage"
)

// Seats remembers the player's place over a reload or a restart.
type Seats interface {
	ClaimSeat(link string) (storage.Seat, bool)
	KeepSeat(storage.Seat)
	DropSeat()
}

// tokenFor returns the token of the place that the player had in a room, if any.
func (s *Session) tokenFor(room string) wire.Token {
	address, _ := client.ParseAddress(room, s.server) // Start has accepted it.
	code := address.Code
	if code == s.Lobby.Code && s.Lobby.Unanswered {
		return s.Lobby.Token
	}
	seat, _ := s.config.Seats.ClaimSeat(code.Link(s.server))
	return wire.Token(seat.Token)
}

// followSeat keeps the stored seat and the page's address up to date. A hosted
// room ends with the program, so it needs neither.
func (s *Session) followSeat(was client.Lobby) {
	switch l := s.Lobby; {
	case s.Hosting():
	case l.Status == client.Closed && !l.Unanswered:
		s.forgetSeat()
	case l.Status == client.Connected && !Same(was, l):
		s.keepSeat()
	}
}

func (s *Session) keepSeat() {
	link := s.Lobby.Code.Link(s.server)
	s.config.Seats.KeepSeat(storage.Seat{Links: slices.Compact([]string{link, s.Lobby.Link}), Token: string(s.Lobby.Token)})
	s.config.ShowLink(link)
}

func (s *Session) forgetSeat() {
	s.config.Seats.DropSeat()
	s.config.ShowLink("")
}

// depart leaves the room, unless it is the program that is closing: then the
// place waits for its next start.
func (s *Session) depart() {
	if s.config.Quitting() && !s.Hosting() && s.Lobby.Link != "" && s.Lobby.Status != client.Closed {
		s.keepSeat()
		s.Disconnect()
		return
	}
	s.forgetSeat()
	s.Leave()
}
