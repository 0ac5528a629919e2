package submit

import (
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// queueStore lets an outbox keep its queue in the store.
type queueStore struct{ Store }

func (s queueStore) Pending() (waiting []leaderboard.Pending) {
	for _, submission := range s.Store.Pending() {
		waiting = append(waiting, leaderboard.Pending(submission))
	}
	return waiting
}

func (s queueStore) SetPending(waiting []leaderboard.Pending) {
	submissions := make([]storage.Submission, len(waiting))
	for n, pending := range waiting {
		submissions[n] = storage.Submission(pending)
	}
	s.Store.SetPending(submissions)
}
