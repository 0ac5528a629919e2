package storage

import (
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/storage/internal/journal"
)

// Stats sums up games, whatever their mode. Clearing scores does not reset it.
type Stats struct {
	Games, Apples, Stars int
	// Longest is the greatest length that a snake has reached.
	Longest int
	Played  time.Duration
	// Causes counts the games by how they ended. It is indexed by [engine.Cause].
	// For the causes after [engine.Limit], see [Store.GamesEndedBy].
	Causes [engine.Limit + 1]int
}

// ModeStats adds the figures that have a meaning only within one mode.
type ModeStats struct {
	Stats
	// Highest leaves out the games that no crash ends.
	Highest int
	Average float64
	// Scores are those of the last 30 games, oldest first.
	Scores []int
}

// Stats returns the statistics of all modes together.
func (s *Store) Stats() Stats {
	var all Stats
	for _, t := range s.journal.Shown().Totals {
		all.include(t)
	}
	return all
}

// GamesEndedBy returns how many games, of any mode, had a cause.
func (s *Store) GamesEndedBy(cause engine.Cause) (games int) {
	for _, t := range s.journal.Shown().Totals {
		games += t.EndedBy(cause)
	}
	return games
}

// ModeStats returns the statistics of one of the engine's modes.
func (s *Store) ModeStats(mode engine.Mode) ModeStats {
	t := s.journal.Shown().Totals[mode]
	stats := ModeStats{Highest: t.Highest, Average: float64(t.Points) / float64(max(t.Games, 1)), Scores: slices.Clone(t.Scores)}
	stats.include(t)
	return stats
}

func (s *Stats) include(t journal.Totals) {
	s.Games += t.Games
	s.Apples += t.Apples
	s.Stars += t.Stars
	s.Longest = max(s.Longest, t.Longest)
	s.Played += time.Duration(t.Millis) * time.Millisecond
	for cause, games := range t.Causes {
		s.Causes[cause] += games
	}
}

// Day is the best attempt at a daily challenge. Clearing scores leaves it.
type Day struct {
	Date      daily.Date
	Best      int
	ID        GameID
	HasReplay bool
}

// Days returns every daily challenge played, newest first.
func (s *Store) Days() []Day { return s.days(s.journal.Shown().Days) }

// TwistDays is [Store.Days] for the twist of the day.
func (s *Store) TwistDays() []Day { return s.days(s.journal.Shown().TwistDays) }

func (s *Store) days(played journal.Days) (days []Day) {
	for _, d := range slices.Backward(played) {
		days = append(days, Day{daily.Date(d.Date), d.Score, d.ID, s.replays.Has(d.ID)})
	}
	return days
}

// Streak returns how many days in a row the challenge has been played. A run
// that reaches yesterday still stands, since today is not over.
func (s *Store) Streak(today daily.Date) int {
	days := s.journal.Shown().Days
	for streak, date := 0, today; ; date = date.AddDays(-1) {
		if _, played := days.On(date); played {
			streak++
		} else if date != today {
			return streak
		}
	}
}
