package storage

import (
	"path"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/files"
)

// veteran returns a device on which so many games have been played, in 40 categories.
func veteran(tb testing.TB, games int) *device {
	tb.Helper()
	d := newDevice(tb)
	for n := range games {
		e := entry{Game: &record{ID: id(n), At: stamp(n + 1), Category: storedCategory(smallCategory), Name: "Ada", Score: n % 97}}
		e.Game.Category.Size.Width += n % 40
		d.write(e.name(), seal(e))
	}
	d.look()
	return d
}

type watched struct {
	files.FS
	entriesRead *atomic.Int32
}

func (w watched) Read(name string) ([]byte, error) {
	if path.Dir(name) == journalFolder {
		w.entriesRead.Add(1)
	}
	return w.FS.Read(name)
}

func TestAnOrdinaryStartReadsNoEntry(t *testing.T) {
	d := veteran(t, smallJournal)
	s := d.open()
	score(s, 1000, 1)
	s.Rename(id(1000), "Bo")
	check(s.Close())
	var read atomic.Int32
	d.place.files = watched{d.place.files, &read}
	equal(t, "games", d.look().Modes[engine.Classic].Games, smallJournal+1)
	equal(t, "entries read", read.Load(), 0)
}

func TestALargeJournalIsMergedInTheBackground(t *testing.T) {
	d := veteran(t, smallJournal)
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
	if folder == journalFolder {
		<-l.ready
	}
	return l.FS.List(folder)
}

func TestAGameFinishedAgainBeforeTheJournalIsListedCountsOnce(t *testing.T) {
	d := veteran(t, 1000) // enough for the first games to be on no list
	ready := make(chan struct{})
	d.place.files = slowToList{d.place.files, ready}
	s := d.open()
	equal(t, "taken for new", score(s, 1, 5).counted, true)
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
