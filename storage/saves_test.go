package storage

import (
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

func TestAnAbandonedSaveCountsAsQuit(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	s.Save(running(small, meta(1), 4).Replay())
	check(s.Close())

	s = d.open()
	equal(t, "saved score", s.Saved().Score(0), 4)
	s.AbandonSaved()
	check(s.Close())
	v := d.look()
	equal(t, "saved", v.Saved, nil)
	equal(t, "score", v.Recent[0].Score, 4)
	equal(t, "cause", v.Recent[0].Cause, engine.Quit)
}

func TestALateAutosaveDoesNotReviveAGame(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	game := running(small, meta(1), 4)
	late := game.Replay()
	quit(s, game)
	s.Save(late)
	check(s.Close())
	v := d.look()
	equal(t, "saved", v.Saved, nil)
	equal(t, "recent", ids(v.Recent), []int{1})
}

func TestAnotherGameNeverDestroysASave(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	s.Save(running(small, meta(1), 4).Replay())
	s.Save(running(small, meta(2), 1).Replay())
	check(s.Close())

	s = d.open()
	equal(t, "in front", idOf(s.Saved()), id(2))
	quit(s, must(replay.Resume(s.Saved())))
	check(s.Close())
	equal(t, "behind it", idOf(d.open().Saved()), id(1))
}

func TestTwoCopiesMergeAndClearedScoresStayCleared(t *testing.T) {
	d := newDevice(t)
	a, b := d.open(), d.open()
	for n := 1; n < 9; n += 2 {
		score(a, n, n)
		score(b, n+1, n+1)
	}
	settle(a, b)
	equal(t, "top", ids(a.Top(smallCategory)), []int{8, 7, 6, 5, 4, 3, 2, 1})
	equal(t, "the other copy", viewOf(b), viewOf(a))

	a.ClearScores()
	check(a.Close())
	d.wait(1e9)
	score(b, 9, 1) // b has yet to hear of it, and writes Preferences last
	check(b.Close())
	equal(t, "after clearing", ids(d.look().Tops[0]), []int{9})
}

func TestAGameFinishedInTwoCopiesCountsOnceAtItsBest(t *testing.T) {
	for _, points := range [][2]int{{2, 6}, {6, 2}} {
		d := newDevice(t)
		a, b := d.open(), d.open()
		score(a, 1, points[0])
		settle(a, b)
		score(b, 1, points[1])
		settle(a, b)
		equal(t, "scores", a.ModeStats(engine.Classic).Scores, []int{6})
		equal(t, "replay", must(a.LoadReplay(id(1))).Score(0), 6)
		equal(t, "the other copy", viewOf(b), viewOf(a))
	}
}

func settle(copies ...*Store) {
	for _, s := range append(copies, copies...) {
		s.Refresh()
		check(s.Flush())
	}
}

func TestAnAbandonedSaveGoesAtOnceAndItsScoreFollows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		var s *Store
		var bestWhenChanged atomic.Int64
		s = Open(Config{Place: d.place, Preferences: d, Changed: func() { bestWhenChanged.Store(int64(s.Best(smallCategory))) }})
		s.Save(running(small, meta(1), 4).Replay())
		s.SetPlaying(true)
		s.AbandonSaved()
		equal(t, "saved", s.Saved(), nil)
		synctest.Wait()
		equal(t, "best", bestWhenChanged.Load(), 4)
		check(s.Close())
	})
}

func TestALateAutosaveIsIgnoredEvenAfterAnotherGameHasEnded(t *testing.T) {
	s := newDevice(t).open()
	game := running(small, meta(1), 4)
	late := game.Replay()
	quit(s, game)
	s.Save(running(small, meta(2), 1).Replay())
	s.AbandonSaved()
	check(s.Flush())
	s.Save(late)
	equal(t, "saved", s.Saved(), nil)
}

func TestAnExportCarriesTheSavesThatWait(t *testing.T) {
	from, d := newDevice(t).open(), newDevice(t)
	from.Save(running(small, meta(1), 4).Replay())
	from.Save(running(small, meta(2), 1).Replay())
	check(from.Flush())
	to := d.open()
	send(from, to)
	equal(t, "in front", idOf(to.Saved()), id(2))
	to.AbandonSaved()
	check(to.Close())
	equal(t, "behind it", idOf(d.open().Saved()), id(1))
}

func TestACopyFollowsItsSaveWhileAnotherPlaysItOn(t *testing.T) {
	d := newDevice(t)
	a := d.open()
	a.Save(running(small, meta(1), 1).Replay())
	check(a.Flush())
	b := d.open()
	b.Save(running(small, meta(1), 3).Replay())
	settle(b, a)
	equal(t, "the saved score", a.Saved().Score(0), 3)
	score(b, 1, 4)
	settle(b, a)
	equal(t, "once finished", a.Saved(), nil)
}
