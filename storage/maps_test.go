package storage

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/snake/snake/engine"
	boards "github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/writer"
)

// yard returns a small map whose content differs with n, up to 63.
func yard(name string, n int) engine.Map {
	m := engine.OpenMap(engine.Size{Width: 8, Height: 8})
	m.Name = name
	for bit := range 6 {
		if n>>bit&1 == 1 {
			m.Walls = append(m.Walls, m.Size.Cell(m.Size.Width*7+bit))
		}
	}
	return m
}

func mapNames(s *Store) (names []string) {
	for _, own := range s.Maps() {
		names = append(names, own.Map.Name)
	}
	return names
}

func TestMapsAreKeptByIDAndListedByName(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	check(s.PutMap(id(1), yard("old", 1)))
	check(s.PutMap(id(1), yard("Zoo", 2)))
	check(s.PutMap(id(2), yard("../attic\n", 3)))
	check(s.PutMap(id(3), yard("gone", 4)))
	s.DeleteMap(id(3))
	s.DeleteMap(id(4))
	want := []OwnMap{{id(2), yard("../attic", 3), boards.Identify(yard("", 3))}, {id(1), yard("Zoo", 2), boards.Identify(yard("", 2))}}
	equal(t, "at once", s.Maps(), want)
	check(s.Close())
	equal(t, "at the next start", d.open().Maps(), want)

	stored := d.contents("..")
	equal(t, "files", len(stored), 6)
	equal(t, "as an ordinary map file", must(mapfile.Decode([]byte(stored["data/"+ownmaps.FileName(id(1))]), "")), mapfile.Result{Map: yard("Zoo", 2)})
}

func TestAMapThatCannotBePlayedIsRefused(t *testing.T) {
	s := newDevice(t).open()
	check(s.PutMap(id(1), yard("good", 1)))
	bad := yard("bad", 0)
	bad.Walls = []engine.Cell{bad.Starts[0].Head}
	equal(t, "a start on a wall", strings.Contains(s.PutMap(id(1), bad).Error(), "holds two things"), true)
	equal(t, "no ID", s.PutMap(MapID{}, yard("good", 1)) != nil, true)
	equal(t, "maps", mapNames(s), []string{"good"})
}

// collector returns a device with so many maps, named by their numbers from 1.
func collector(tb testing.TB, count int, size engine.Size) *device {
	tb.Helper()
	d := newDevice(tb)
	d.place.files = unsynced{d.place.files}
	s := d.open()
	for n := 1; n <= count; n++ {
		m := engine.OpenMap(size)
		m.Name, m.Walls = fmt.Sprint(n), []engine.Cell{size.Cell(n)}
		check(s.PutMap(id(n), m))
	}
	options := s.Options()
	options.Solo.Map = s.Maps()[0].Content
	s.SetOptions(options)
	s.SaveDraft(Draft{Of: id(2)})
	check(s.Close())
	return d
}

func TestOfManyMapsOnlyTheChosenAreReadBeforeOpenReturns(t *testing.T) {
	d := collector(t, 3*ownmaps.Batch, engine.Size{Width: 30, Height: 30})
	d.SetString("", "{") // its notice holds the writer up in Post
	var changed atomic.Bool
	ready := make(chan struct{})
	s := Open(Config{Place: d.place, Preferences: d, Notify: func(Notice) { <-ready }, Changed: func() { changed.Store(true) }})
	equal(t, "at first", mapNames(s), []string{"1", "2"})
	s.DeleteMap(id(3))
	close(ready)
	check(s.Close())
	equal(t, "in the end", len(s.Maps()), 3*ownmaps.Batch-1)
	equal(t, "changed", changed.Load(), true)
}

func TestADraftIsKeptUntilItsMapIsStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		var repaired atomic.Bool
		d.gate(func(name string) error {
			if name == ownmaps.FileName(id(1)) && !repaired.Load() {
				return syscall.ENOSPC
			}
			return nil
		})
		s := d.open()
		s.SaveDraft(Draft{id(1), []byte("work")})
		check(s.Flush())
		check(s.PutMap(id(1), yard("done", 1)))
		s.DropDraft()
		_, has := s.Draft()
		equal(t, "a draft in memory", has, false)
		pass(writer.RetryAfter)
		d.wasTold(noticeCannotWrite)
		equal(t, "after a crash", d.look().Draft, Draft{id(1), []byte("work")})

		repaired.Store(true)
		pass(writer.RetryAfter)
		equal(t, "files", slices.Sorted(maps.Keys(d.contents("."))), []string{ownmaps.FileName(id(1)), document.BackupName(ownmaps.FileName(id(1)))})
	})
}

func TestDraftsCoalesce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		stalled, writes := make(chan struct{}), 0
		d.gate(func(name string) error {
			if <-stalled; name == ownmaps.DraftFile {
				writes++
			}
			return nil
		})
		s := d.open()
		check(s.PutMap(id(1), yard("first", 1)))
		synctest.Wait()
		data := []byte{0}
		for range 9 {
			s.SaveDraft(Draft{Data: data})
			data[0]++
		}
		close(stalled)
		check(s.Close())
		equal(t, "writes", writes, 1)
		equal(t, "draft", d.look().Draft, Draft{Data: []byte{8}})
	})
}

func BenchmarkOpenWithMaps(b *testing.B) {
	d := collector(b, 500, engine.Size{Width: 100, Height: 100})
	b.Run("500 of 100x100", func(b *testing.B) {
		for b.Loop() {
			s := d.open()
			b.StopTimer()
			check(s.Close())
			b.StartTimer()
		}
	})
	b.Run("the check after a game", func(b *testing.B) {
		s := d.open()
		check(s.Flush())
		for b.Loop() {
			settle(s)
		}
	})
}
