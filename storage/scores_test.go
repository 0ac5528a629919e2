package storage

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/replays"
	"github.com/snake/snake/storage/internal/saves"
)

func TestRanking(t *testing.T) {
	s := newDevice(t).open()
	equal(t, "first", score(s, 1, 5), Result{Rank: 1, NewBest: true})
	equal(t, "a tie", score(s, 2, 5), Result{Rank: 2})
	equal(t, "a record", score(s, 3, 6), Result{Rank: 1, NewBest: true})
	equal(t, "the same game again", score(s, 3, 6), Result{Rank: 1})
	equal(t, "games and best so far", []int{s.Stats().Games, s.Best(smallCategory)}, []int{3, 6})
	for n := 4; n <= 10; n++ {
		score(s, n, 2)
	}
	equal(t, "eleventh", score(s, 11, 2), Result{})
	equal(t, "top", ids(s.Top(smallCategory)), []int{3, 1, 2, 4, 5, 6, 7, 8, 9, 10})
	equal(t, "games", s.Stats().Games, 11)
}

func TestAFinishedGameIsStoredWhole(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	setup, m := enginetest.Open(8, 8, 1), meta(1)
	setup.Map.Name, m.Players = "../My map", []string{" Ada\n"}
	game := running(setup, m, 1)
	s.Save(game.Replay())
	for !game.Game().Over() {
		game.Step(engine.Turns{})
	}
	var path string
	s.Finish(game.Replay(), game.Game(), func(stored string) { path = stored })
	check(s.Close())

	equal(t, "the replay's file", must(os.ReadFile(path)), game.Replay().Encode())
	equal(t, "saves", len(d.contents(saves.Folder)), 0)
	snake, category := game.Game().Snake(0), CategoryOf(setup, m)
	s = d.open()
	equal(t, "tables", s.Tables(), []Table{{category, "../My map"}})
	equal(t, "top", s.Top(category), []Score{{
		ID: id(1), Category: category, MapName: "../My map", Name: "Ada", Score: snake.Score, Length: snake.Length,
		Played: time.Duration(game.Game().Tick()) * 138 * time.Millisecond, Date: d.now, Cause: engine.HitWall, HasReplay: true,
	}})
}

func TestGamesThatDoNotCountStillLeaveAReplay(t *testing.T) {
	s := newDevice(t).open()
	equal(t, "quit without a point", score(s, 1, 0), Result{})
	for kind := replay.Seeded; kind <= replay.Versus; kind++ {
		equal(t, kind.String(), quit(s, running(small, replay.Meta{ID: id(int(kind)), Kind: kind}, 3)), Result{})
	}
	check(s.Flush())
	equal(t, "stats", s.Stats(), Stats{})
	for n := 1; n <= int(replay.Versus); n++ {
		equal(t, "replay", idOf(must(s.LoadReplay(id(n)))), id(n))
	}
}

func TestCategories(t *testing.T) {
	with := func(mode engine.Mode, speed engine.Speed, m replay.Meta) Category {
		setup := small
		setup.Rules.Mode, setup.Rules.Speed, setup.Seed = mode, speed, uint64(speed)
		return CategoryOf(setup, m)
	}
	equal(t, "Rush ignores the speed", with(engine.Rush, 1, meta(1)) == with(engine.Rush, 2, meta(2)), true)
	equal(t, "Classic does not", with(engine.Classic, 1, meta(1)) == with(engine.Classic, 2, meta(1)), false)
	equal(t, "a daily ranks alone", with(engine.Classic, 1, meta(1)) == with(engine.Classic, 1, dailyMeta(1, christmas)), false)
}

func TestModesAreNeverAveragedTogether(t *testing.T) {
	s := newDevice(t).open()
	rush := small
	rush.Rules.Mode = engine.Rush
	score(s, 1, 2)
	quit(s, running(rush, meta(2), 4))
	score(s, 3, 5)

	classic, all := s.ModeStats(engine.Classic), s.Stats()
	equal(t, "Classic", []float64{classic.Average, float64(classic.Highest)}, []float64{3.5, 5})
	equal(t, "chart", classic.Scores, []int{2, 5})
	equal(t, "Rush", s.ModeStats(engine.Rush).Average, 4000)
	equal(t, "all", []int{all.Games, all.Apples, all.Longest, all.Causes[engine.Quit]}, []int{3, 11, 8, 3})
	equal(t, "last played", s.Tables()[0], Table{smallCategory, "open"})
}

func TestDailyResults(t *testing.T) {
	s := newDevice(t).open()
	for n, ago := range []int{12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1} {
		quit(s, running(small, dailyMeta(n+1, christmas.AddDays(-ago)), 1+n%3))
	}
	equal(t, "yesterday", s.Days()[0], Day{christmas.AddDays(-1), 3, id(12), true})
	equal(t, "streaks", []int{s.Streak(christmas.AddDays(-1)), s.Streak(christmas), s.Streak(christmas.AddDays(1))}, []int{10, 10, 0})
	equal(t, "tables", len(s.Tables()), journal.DailyTables)
	equal(t, "best of a day without a table", s.Best(CategoryOf(small, dailyMeta(1, christmas.AddDays(-10)))), 2)
}

func TestClearingAndRenamingIgnoreAWrongClock(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	score(s, 1, 9)
	d.wait(-time.Hour)
	s.ClearScores()
	d.wait(-time.Hour)
	score(s, 2, 1)
	s.Rename(id(2), "Bo")
	check(s.Close())

	d.SetString("", "")
	v := d.look()
	equal(t, "rebuilt", v, viewOf(s))
	equal(t, "top", ids(v.Tops[0]), []int{2})
	equal(t, "names", []string{v.Tops[0][0].Name, v.Recent[0].Name, v.Options.Name}, []string{"Bo", "Bo", "Bo"})
	equal(t, "games", v.Modes[engine.Classic].Games, 2)
}

func TestOldReplaysGoButThoseOfTheTopTenStay(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	for n := 1; n <= 60; n++ {
		score(s, n, 1)
	}
	check(s.Close())
	equal(t, "kept", len(d.contents(replays.Folder)), journal.TableLength+journal.RecentLength+replays.Extra)
	for n := 1; n <= 60; n++ {
		_, err := s.LoadReplay(id(n))
		equal(t, "gone", errors.Is(err, replays.ErrGone), n > 10 && n <= 20)
	}
	equal(t, "chart", len(s.ModeStats(engine.Classic).Scores), journal.ChartLength)
}

func TestAScoreOfZeroCountsButTakesNoPlace(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	crash := func(n int) Result {
		game := running(small, meta(n), 0)
		for !game.Game().Over() {
			game.Step(engine.Turns{})
		}
		return s.Finish(game.Replay(), game.Game(), nil)
	}
	equal(t, "in an empty table", crash(1), Result{})
	equal(t, "tables", s.Tables(), nil)
	score(s, 2, 1)
	equal(t, "in a table with room", crash(3), Result{})
	check(s.Close())
	d.SetString("", "")
	v := d.look()
	equal(t, "top, recent and chart", [][]int{ids(v.Tops[0]), ids(v.Recent), v.Modes[engine.Classic].Scores}, [][]int{{2}, {3, 2, 1}, {0, 1, 0}})
}
