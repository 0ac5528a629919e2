package storage

import (
	"path"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/journal"
)

// veteran returns a device on which so many games have been played, in 40 categories.
func veteran(tb testing.TB, games int) *device {
	tb.Helper()
	d := newDevice(tb)
	for n := range games {
		e := journal.Entry{Game: &journal.Game{ID: id(n), At: document.Stamp(n + 1), Category: journal.Category(smallCategory), Name: "Ada", Score: n % 97}}
		e.Game.Category.Size.Width += n % 40
		d.write(e.FileName(), journal.Format.Encode(e))
	}
	d.look()
	return d
}

type watched struct {
	files.FS
	entriesRead *atomic.Int32
}

func (w watched) Read(name string) ([]byte, error) {
	if path.Dir(name) == journal.Folder {
		w.entriesRead.Add(1)
	}
	return w.FS.Read(name)
}

func TestAnOrdinaryStartReadsNoEntry(t *testing.T) {
	d := veteran(t, journal.Small)
	s := d.open()
	score(s, 1000, 1)
	s.Rename(id(1000), "Bo")
	check(s.Close())
	var read atomic.Int32
	d.place.files = watched{d.place.files, &read}
	equal(t, "games", d.look().Modes[engine.Classic].Games, journal.Small+1)
	equal(t, "entries read", read.Load(), 0)
}

func TestALargeJournalIsMergedInTheBackground(t *testing.T) {
	d := veteran(t, journal.Small)
	behind := d.String("")
	s := d.open()
	score(s, 1000, 5)
	check(s.Close())
	d.SetString("", behind)
	d.wait(time.Second)

	changed := false
	s = Open(Config{Place: d.place, Preferences: d, Now: d.clock, Changed: func() { changed = true }})
	score(s, 1001, 6)
	check(s.Close())
	equal(t, "changed", changed, true)
	equal(t, "recent", ids(s.Recent())[:2], []int{1001, 1000})
}

type slowToList struct {
	files.FS
	ready chan struct{}
}

func (l slowToList) List(folder string) ([]files.Info, error) {
	if folder == journal.Folder {
		<-l.ready
	}
	return l.FS.List(folder)
}

func TestAGameFinishedAgainBeforeTheJournalIsListedCountsOnce(t *testing.T) {
	d := veteran(t, 1000) // enough for the first games to be on no list
	ready := make(chan struct{})
	d.place.files = slowToList{d.place.files, ready}
	s := d.open()
	score(s, 1, 5)
	equal(t, "taken for new", s.Stats().Games, 1001)
	close(ready)
	check(s.Close())
	equal(t, "games", s.Stats().Games, 1000)
}

func BenchmarkOpen(b *testing.B) {
	d := veteran(b, 10_000)
	b.Run("10000 games", func(b *testing.B) {
		for b.Loop() {
			s := d.open()
			b.StopTimer()
			check(s.Close())
			b.StartTimer()
		}
		b.ReportMetric(float64(len(d.String(""))), "preferences-bytes")
	})
	b.Run("with the background check", func(b *testing.B) {
		for b.Loop() {
			d.look()
		}
	})
	b.Run("with Preferences lost", func(b *testing.B) {
		for b.Loop() {
			d.SetString("", "")
			d.look()
		}
	})
}

func TestLostPreferencesAreRebuiltInTheBackgroundWithNoFalseClaim(t *testing.T) {
	const games = 3 * journal.Small
	d := veteran(t, games)
	d.SetString("", "")
	ready := make(chan struct{})
	d.place.files = slowToList{d.place.files, ready}
	var shares []float64
	var s *Store
	s = Open(Config{Place: d.place, Preferences: d, Now: d.clock, Changed: func() {
		<-ready
		if share, busy := s.Rebuilding(); busy {
			shares = append(shares, share)
		}
	}})
	_, busy := s.Rebuilding()
	equal(t, "busy, and no new player", busy && !s.NewPlayer(), true)
	equal(t, "result", score(s, 1000, 5), Result{Pending: true})
	equal(t, "lists", len(s.Tables())+len(s.Recent())+s.Best(smallCategory)+s.Stats().Games, 0)

	close(ready)
	check(s.Close())
	equal(t, "progress", slices.Compact(shares), []float64{0.3, 0.65})
	equal(t, "games", s.Stats().Games, games+1)
	equal(t, "result at last", s.ResultOf(id(1000)), Result{})
	equal(t, "the true best's result", s.ResultOf(s.Top(smallCategory)[0].ID), Result{Rank: 1, NewBest: true})
	equal(t, "at the next start", d.look(), viewOf(s))
}
