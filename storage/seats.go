package storage

import "github.com/snake/snake/storage/internal/seats"

// Seat is the player's place in an online room. It is kept for 15 minutes, and never exported.
type Seat struct {
	// Links all lead to the room. The first is the one that this device used.
	Links []string
	// Token is the secret for which the room gives the place back.
	Token string
}

// ClaimSeat takes a seat that an earlier run left, and that no other running
// copy is using: one in the room of a link, or in any room if the link is
// empty. It reads a few small files.
func (s *Store) ClaimSeat(link string) (Seat, bool) {
	seat, ok := s.seats.Claim(link)
	return Seat{seat.Links, seat.Token}, ok
}

// KeepSeat stores the seat that this copy is using, in place of any that it had.
func (s *Store) KeepSeat(seat Seat) { s.seats.Keep(seats.Seat{Links: seat.Links, Token: seat.Token}) }

// DropSeat forgets the seat that this copy has kept or claimed.
func (s *Store) DropSeat() { s.seats.Drop() }
