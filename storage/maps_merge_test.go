package storage

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/storage/internal/writer"
)

func send(from, to *Store) { must(imported(to, exported(from))) }

func TestAnImportedMapReplacesOnlyItsOwnEarlierState(t *testing.T) {
	edit := func(name string) func(*Store) { return func(s *Store) { check(s.PutMap(id(1), yard(name, 2))) } }
	remove, leave := func(s *Store) { s.DeleteMap(id(1)) }, func(*Store) {}
	for name, c := range map[string]struct {
		here, there func(*Store)
		want        []string
	}{
		"edited there":               {leave, edit("theirs"), []string{"theirs"}},
		"edited here":                {edit("ours"), leave, []string{"ours"}},
		"edited on both sides":       {edit("ours"), edit("theirs"), []string{"ours", "theirs"}},
		"deleted here":               {remove, leave, nil},
		"deleted there":              {leave, remove, nil},
		"edited here, deleted there": {edit("ours"), remove, []string{"ours"}},
		"deleted here, edited there": {remove, edit("theirs"), []string{"theirs"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			here, there := d.open(), newDevice(t).open()
			check(here.PutMap(id(1), yard("first", 1)))
			first := exported(here)
			must(imported(there, first))
			c.here(here)
			c.there(there)
			send(there, here)
			equal(t, "here", mapNames(here), c.want)

			stored := d.contents(".")
			send(there, here)
			send(here, there)
			send(there, here)
			must(imported(here, first))
			equal(t, "there", mapNames(there), c.want)
			equal(t, "after more imports", d.contents("."), stored)
		})
	}
}

func TestMergingLosesNoLatestEditAndSettles(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		var stores [2]*Store
		for n := range stores {
			stores[n] = &Store{maps: map[MapID]storedMap{}, unwrittenMaps: map[MapID]bool{}, mapsLoaded: true, writer: stoppedWriter()}
		}
		merge := func(from, to *Store) {
			for _, id := range slices.SortedFunc(maps.Keys(from.maps), func(a, b MapID) int { return slices.Compare(a[:], b[:]) }) {
				to.mergeMap(id, from.maps[id])
			}
		}
		// latest holds the names that no edit or deletion has replaced.
		latest := map[string]bool{}
		for step := range rapid.IntRange(1, 20).Draw(t, "steps") {
			side, action := rapid.IntRange(0, 1).Draw(t, "side"), rapid.IntRange(0, 3).Draw(t, "action")
			s, target := stores[side], OwnMap{ID: id(step + 1)}
			if action == 0 {
				merge(stores[1-side], s)
				continue
			}
			if action > 1 && len(s.Maps()) > 0 {
				target = rapid.SampledFrom(s.Maps()).Draw(t, "map")
			}
			if delete(latest, target.Map.Name); action == 2 {
				s.DeleteMap(target.ID)
			} else {
				latest[fmt.Sprint(step)] = true
				check(s.PutMap(target.ID, yard(fmt.Sprint(step), 0)))
			}
		}
		merge(stores[0], stores[1])
		merge(stores[1], stores[0])
		for _, s := range stores {
			if want := slices.Sorted(maps.Keys(latest)); !slices.Equal(mapNames(s), want) {
				t.Fatalf("got %v, want %v", mapNames(s), want)
			}
		}
	})
}

// stoppedWriter runs no job, which leaves a store only its memory.
func stoppedWriter() *writer.Writer {
	w := writer.Start(nil)
	check(w.Close())
	return w
}

func TestTwoCopiesThatEditOneMapKeepBothEdits(t *testing.T) {
	d := newDevice(t)
	a, b := d.open(), d.open()
	check(a.PutMap(id(1), yard("first", 1)))
	settle(a, b)
	equal(t, "picked up", mapNames(b), []string{"first"})
	check(a.PutMap(id(1), yard("a", 2)))
	check(a.Flush())
	check(b.PutMap(id(1), yard("b", 3)))
	settle(b, a)
	equal(t, "maps", mapNames(a), []string{"a", "b"})
	equal(t, "the other copy", b.Maps(), a.Maps())
}

func TestAMapFromANewerVersionIsLeftAndAnEditOfItKept(t *testing.T) {
	d := newDevice(t)
	future := storedMap{text: "snakemap 2\n"}.following(id(1), storedMap{}).encode()
	d.write(mapName(id(1)), future)
	s := d.open()
	check(s.PutMap(id(1), yard("edit", 1)))
	check(s.Close())
	d.wasTold(noticeNewer)
	equal(t, "the file", d.contents(".")[mapName(id(1))], string(future))
	equal(t, "maps", mapNames(d.open()), []string{"edit"})
}

func TestAMapsHistoryIsBounded(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	for n := range maxRevisions + 10 {
		check(s.PutMap(id(1), yard(strings.Repeat("a", 1+n%2), 1)))
	}
	check(s.Close())
	file := []byte(d.contents(".")[mapName(id(1))])
	equal(t, "revisions", len(must(decodeMap(file)).header.Revisions), maxRevisions)
	equal(t, "as an ordinary map file", must(mapfile.Decode(file, "")).Map.Name, "aa")
}
