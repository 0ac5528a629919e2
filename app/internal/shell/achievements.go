package shell

import "github.com/snake/snake/app/internal/reward"

// announceAchievements uses a warning, since that waits while a game runs.
func (s *Shell) announceAchievements() {
	if notice := reward.Notice(s.Profile.AchievementNews()); !notice.IsEmpty() {
		s.Host.Warn(notice)
	}
}
