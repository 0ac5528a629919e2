package route

import (
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/internal/online/leaderboard"
)

// Multiplayer is the choice of ways to play with others.
type Multiplayer struct{}

// Name implements [Route].
func (Multiplayer) Name() string { return "online" }

// Join is the choice of a room to enter.
type Join struct{}

// Name implements [Route].
func (Join) Name() string { return "join" }

// Lobby enters a room. Leaving the screen leaves the room.
type Lobby roomsession.Plan

// Name implements [Route].
func (Lobby) Name() string { return "lobby" }

// RoomRules is the host's choice of a room's game.
type RoomRules struct{ Session *roomsession.Session }

// Name implements [Route].
func (RoomRules) Name() string { return "room-rules" }

// Rounds shows a room's match.
type Rounds struct {
	onBoard
	Session *roomsession.Session
}

// Leaderboard shows a server's scores.
type Leaderboard struct {
	// Category is the one to open on. Zero means that of the last solo game.
	Category leaderboard.Category
	// Rank, if set, is the player's own there, and is brought into sight.
	Rank int
}

// Name implements [Route].
func (Leaderboard) Name() string { return "leaderboard" }
