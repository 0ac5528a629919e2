package route

import (
	"github.com/snake/snake/app/internal/visit"
	"github.com/snake/snake/internal/online/leaderboard"
)

// Online is the choice of ways to play with others.
type Online struct{}

// Name implements [Route].
func (Online) Name() string { return "online" }

// Lobby enters a room. Leaving the screen leaves the room.
type Lobby visit.Plan

// Name implements [Route].
func (Lobby) Name() string { return "lobby" }

// RoomRules is the host's choice of a room's game.
type RoomRules struct{ Visit *visit.Visit }

// Name implements [Route].
func (RoomRules) Name() string { return "room-rules" }

// Rounds shows a room's match.
type Rounds struct {
	onBoard
	Visit *visit.Visit
}

// Leaderboard shows a server's scores.
type Leaderboard struct {
	// Category is the one to open on. Zero means that of the last solo game.
	Category leaderboard.Category
}

// Name implements [Route].
func (Leaderboard) Name() string { return "leaderboard" }
