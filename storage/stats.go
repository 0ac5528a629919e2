package storage

import (
	"slices"
	"time"

	"github.com/snake/snake/engine"
)

const chartLength = 30

// Stats sums up games, whatever their mode. Clearing scores does not reset it.
type Stats struct {
	Games, Apples, Stars int
	// Longest is the greatest length that a snake has reached.
	Longest int
	Played  time.Duration
	// Causes counts the games by how they ended. It is indexed by [engine.Cause].
	Causes [engine.Limit + 1]int
}

// ModeStats adds the figures that have a meaning only within one mode.
type ModeStats struct {
	Stats
	Highest int
	Average float64
	// Scores are those of the last 30 games, oldest first.
	Scores []int
}

// Stats returns the statistics of all modes together.
func (s *Store) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all Stats
	for _, t := range s.summary.Totals {
		all.include(t)
	}
	return all
}

// ModeStats returns the statistics of one of the engine's modes.
func (s *Store) ModeStats(mode engine.Mode) ModeStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.summary.Totals[mode]
	stats := ModeStats{Highest: t.Highest, Average: float64(t.Points) / float64(max(t.Games, 1)), Scores: slices.Clone(t.Scores)}
	stats.include(t)
	return stats
}

func (s *Stats) include(t totals) {
	s.Games += t.Games
	s.Apples += t.Apples
	s.Stars += t.Stars
	s.Longest = max(s.Longest, t.Longest)
	s.Played += time.Duration(t.Millis) * time.Millisecond
	for cause, games := range t.Causes {
		s.Causes[cause] += games
	}
}

// totals is the stored form of one mode's statistics.
type totals struct {
	Games   int                   `json:"games"`
	Points  int64                 `json:"points"`
	Highest int                   `json:"highest"`
	Apples  int                   `json:"apples"`
	Stars   int                   `json:"stars"`
	Longest int                   `json:"longest"`
	Millis  int64                 `json:"millis"`
	Causes  [engine.Limit + 1]int `json:"causes"`
	Scores  []int                 `json:"scores"`
}

func (t *totals) add(r record) {
	t.Games++
	t.Points += int64(r.Score)
	t.Highest = max(t.Highest, r.Score)
	t.Apples += r.Apples
	t.Stars += r.Stars
	t.Longest = max(t.Longest, r.Length)
	t.Millis += r.Millis
	t.Causes[r.Cause]++
	t.Scores = append(t.Scores[max(0, len(t.Scores)-chartLength+1):], r.Score)
}
