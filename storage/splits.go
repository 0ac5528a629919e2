package storage

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/journal"
)

// mostRecoveredSteps, some hours of play, bounds the work for one game's splits.
const mostRecoveredSteps = 200_000

// Time is a finished game in a table of the fastest times to a split.
type Time struct {
	Game  Score
	Split time.Duration
}

// Fastest returns the ten games of a category that passed a split soonest,
// fastest first, whatever they went on to score.
func (s *Store) Fastest(c Category, split engine.Split) (times []Time) {
	games := s.journal.Shown().FastestTo(journal.Category(c), split)
	for n, score := range s.scores(games) {
		times = append(times, Time{score, time.Duration(games[n].SplitMillis(split)) * time.Millisecond})
	}
	return times
}

// recoverSplits plays a game's replay, if that is kept.
func (s *Store) recoverSplits(game journal.Game) journal.Splits {
	if !s.replays.Has(game.ID) {
		return journal.Splits{}
	}
	r, err := s.replays.Load(game.ID)
	if err != nil || r.Steps() > mostRecoveredSteps {
		return journal.Splits{}
	}
	final, err := r.Verify()
	if err != nil || final.ElapsedMillis() != game.Millis { // a save may have been finished twice
		return journal.Splits{}
	}
	return journal.SplitsOf(final)
}
