package storage

import (
	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/outbox"
)

// Identity is the player on a leaderboard. It is never exported.
type Identity struct {
	Player uuid.UUID
	// Secret is random text that proves a submission to be the player's.
	Secret string
}

// Identity returns the player's identity, and makes it at the first call ever.
// That call looks on the disk for one from another running copy. If two are
// made at once, the later gives way, and [Config.Changed] is called.
func (s *Store) Identity() Identity {
	identity, made := s.identity.GetOrMake()
	if made {
		s.Refresh()
	}
	return Identity{identity.Player, identity.Secret}
}

// Submission is a finished game that waits to be sent to a leaderboard.
type Submission struct {
	Game GameID
	Name string
}

// Pending returns the submissions that wait, as last given to [Store.SetPending].
func (s *Store) Pending() []Submission {
	var waiting []Submission
	for _, submission := range s.outbox.Waiting() {
		waiting = append(waiting, Submission{submission.Game, submission.Name})
	}
	return waiting
}

// SetPending stores the submissions that wait, oldest first and one for each
// game. Their replays are kept for as long as they do.
func (s *Store) SetPending(waiting []Submission) {
	queue := make([]outbox.Submission, len(waiting))
	for n, submission := range waiting {
		queue[n] = outbox.Submission{Game: submission.Game, Name: submission.Name}
	}
	s.outbox.Set(queue)
}
