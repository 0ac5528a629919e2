package storage

import (
	"os"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/feats"
	"github.com/snake/snake/storage/internal/replays"
)

// Only a replay shows the corners, and a record is enough for the first course.
func earned(s *Store) (byReplay, byRecord bool) {
	progress := s.Achievements()
	return achievement.ByID(achievement.FourCorners).Earned(progress), achievement.ByID(achievement.FirstCourse).Earned(progress)
}

// hasEarned always expects what a record proves.
func hasEarned(tb testing.TB, what string, s *Store, wantByReplay bool) {
	tb.Helper()
	check(s.Flush())
	byReplay, byRecord := earned(s)
	equal(tb, what, [2]bool{byReplay, byRecord}, [2]bool{wantByReplay, true})
}

// forgetAchievements leaves the data as the first release would have.
func (d *device) forgetAchievements() {
	check(os.Remove(d.path(feats.File)))
	check(os.Remove(d.path(document.BackupName(feats.File))))
	d.SetString("", "")
}

func TestAchievementsOutlastTheirReplaysAndTravel(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	score(s, 1, 12)
	s.ClearScores()
	for n := range replays.Extra + 1 {
		quit(s, running(small, replay.Meta{ID: id(n + 2), StartedUnix: 9, Kind: replay.Seeded}, 0))
	}
	check(s.Close())
	s = d.open()
	equal(t, "the replay is kept", s.replays.Has(id(1)), false)
	hasEarned(t, "after a restart", s, true)
	elsewhere := newDevice(t).open()
	send(s, elsewhere)
	hasEarned(t, "after an import", elsewhere, true)
}

func TestTheHistoryFromBeforeAchievementsCounts(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	score(s, 1, 12)
	check(s.Close())
	d.forgetAchievements()
	s = d.open()
	hasEarned(t, "with the replay", s, true)
	before, now := s.AchievementNews()
	equal(t, "news", [2]int{len(before), min(len(now), 1)}, [2]int{0, 1})
	check(s.Close())

	s = d.open()
	before, now = s.AchievementNews()
	equal(t, "news at the next start", before, now)
	check(s.Close())

	d.forgetAchievements()
	check(os.Remove(d.path(replays.FileName(id(1)))))
	hasEarned(t, "without the replay", d.open(), false)
}

func TestTwoCopiesKeepEachOthersAchievements(t *testing.T) {
	d := newDevice(t)
	one, other := d.open(), d.open()
	one.feats.Add(achievement.Progress{"corners": 4})
	check(one.Flush())
	other.feats.Add(achievement.Progress{"apples": 10})
	check(other.Flush())
	hasEarned(t, "a third copy", d.open(), true)
}

func TestTheAchievementsFirstVersionIsReadAndANewerOneIsLeftAlone(t *testing.T) {
	d := newDevice(t)
	d.write(feats.File, must(os.ReadFile("testdata/achievements-v1.json")))
	s := d.open()
	score(s, 1, 1)
	check(s.Close())
	d.write(feats.File, []byte("damaged"))
	s = d.open()
	hasEarned(t, "from the second copy", s, true)
	equal(t, "an unknown measure", s.Achievements()["later-measure"], 2)
	check(s.Close())

	newer := document.Wrap(2, []byte("{}"))
	d.write(feats.File, newer)
	s = d.open()
	score(s, 2, 12)
	check(s.Close())
	equal(t, "the newer file", must(os.ReadFile(d.path(feats.File))), newer)
}

func TestTheTwistOfTheDayKeepsItsOwnDays(t *testing.T) {
	d := newDevice(t)
	s, twisted := d.open(), small
	twisted.Rules.Twists = engine.TwistsOf(engine.Dark)
	quit(s, running(small, dailyMeta(1, christmas), 2))
	for n := range 9 {
		quit(s, running(twisted, dailyMeta(n+2, christmas.AddDays(n)), 5))
	}
	check(s.Close())
	d.SetString("", "")
	for _, s := range []*Store{s, d.open()} {
		equal(t, "days", [2]int{len(s.Days()), len(s.TwistDays())}, [2]int{1, 9})
		best := func(setup engine.Setup, date daily.Date) int { return s.Best(CategoryOf(setup, dailyMeta(0, date))) }
		equal(t, "bests", [3]int{best(small, christmas), best(twisted, christmas), best(small, christmas.AddDays(1))}, [3]int{2, 5, 0})
		equal(t, "tables", len(s.Tables()), 1+7)
		equal(t, "streak", s.Streak(christmas.AddDays(8)), 0)
	}
}
