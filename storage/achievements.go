package storage

import (
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/storage/internal/journal"
)

// Achievements returns the progress towards achievements. It never goes back.
// [Config.Changed] is called when the study of replays has added to it.
func (s *Store) Achievements() achievement.Progress {
	summary, finished := s.journal.Summary(), 0
	for _, level := range s.levels.Best() {
		finished += min(level.Stars, 1)
	}
	s.feats.Add(summary.Feats.Merged(achievement.OfJourney(finished, s.JourneyStars())))
	// Years of days are too many to go through at every change of an option.
	if s.daysCounted.Swap(summary) != summary {
		s.feats.Add(achievement.OfDays(dayScores(summary.Days), dayScores(summary.TwistDays)))
	}
	return s.feats.Progress()
}

// AchievementNews returns the progress now, and as it was at the call before,
// or else when it was last stored.
func (s *Store) AchievementNews() (before, now achievement.Progress) {
	now = s.Achievements()
	return s.feats.Tell(now), now
}

func dayScores(days journal.Days) []achievement.Day {
	scores := make([]achievement.Day, len(days))
	for n, day := range days {
		scores[n] = achievement.Day{Date: daily.Date(day.Date), Score: day.Score}
	}
	return scores
}
