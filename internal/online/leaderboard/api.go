// Package leaderboard holds the types of the leaderboard's HTTP API, and the
// game's side of it: a [Client], and an [Outbox] that submits in the background.
package leaderboard

import (
	"time"

	"github.com/google/uuid"
)

// The routes of the API. An entry's replay is at ReplaysPath followed by its ID.
const (
	ScoresPath     = "/api/v1/scores"
	CategoriesPath = "/api/v1/categories"
	ReplaysPath    = "/api/v1/replays/"
)

// MaxPageSize is the most entries on a [Page].
const MaxPageSize = 100

// EntryID names a game on the leaderboard, in 32 hexadecimal digits.
type EntryID string

// Entry is a player's line in a category: their best game there.
type Entry struct {
	ID EntryID `json:"id"`
	// Rank counts from 1. No two entries share one, as the earlier wins a tie.
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Length int    `json:"length"`
	// Millis is how long the game took.
	Millis    int64     `json:"millis"`
	Submitted time.Time `json:"submitted"`
}

// Board is a category and the number of players ranked in it.
type Board struct {
	Category Category `json:"category"`
	Players  int      `json:"players"`
}

// Boards is the answer at [CategoriesPath].
type Boards struct {
	Categories []Board `json:"categories"`
}

// Query asks for a [Page].
type Query struct {
	Category Category
	// Offset is how many entries to pass over.
	Offset int
	// Limit is the most entries wanted, up to [MaxPageSize]. 0 leaves it to the server.
	Limit int
}

// Page is a run of a board's entries, best first.
type Page struct {
	Board
	Entries []Entry `json:"entries"`
	// Own is the asking player's line, on this page or not. It is nil if they have none.
	Own *Entry `json:"own,omitempty"`
}

// Submission is the body of a POST to [ScoresPath].
type Submission struct {
	Player uuid.UUID `json:"player"`
	Secret Secret    `json:"secret"`
	Name   string    `json:"name"`
	// Replay is the content of a replay's file.
	Replay []byte `json:"replay"`
}

// Receipt says that a submission is stored, and where its player now stands.
type Receipt struct {
	Board
	// Score is what the replay earned.
	Score int `json:"score"`
	// Best reports whether Entry is this game, and not a better or earlier one.
	Best  bool  `json:"best"`
	Entry Entry `json:"entry"`
}
