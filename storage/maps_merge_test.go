package storage

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/storage/internal/ownmaps"
)

func TestAnImportedMapTakesNothingAwayUnasked(t *testing.T) {
	edit := func(name string) func(*Store) { return func(s *Store) { check(s.PutMap(id(1), yard(name, 2))) } }
	remove, leave := func(s *Store) { s.DeleteMap(id(1)) }, func(*Store) {}
	replace, restore := ImportChoices{ReplaceMaps: true}, ImportChoices{RestoreMaps: true}
	for name, c := range map[string]struct {
		here, there func(*Store)
		choices     ImportChoices
		want        []string
		arrived     Arrivals
	}{
		"edited there":               {leave, edit("theirs"), ImportChoices{}, []string{"first", "theirs"}, Arrivals{Maps: 1}},
		"edited there, and replaced": {leave, edit("theirs"), replace, []string{"theirs"}, Arrivals{ReplacedMaps: 1}},
		"edited here":                {edit("ours"), leave, replace, []string{"ours"}, Arrivals{}},
		"edited on both sides":       {edit("ours"), edit("theirs"), replace, []string{"ours", "theirs"}, Arrivals{Maps: 1}},
		"deleted here":               {remove, leave, replace, nil, Arrivals{}},
		"deleted here, and restored": {remove, leave, restore, []string{"first"}, Arrivals{RestoredMaps: 1}},
		"deleted there":              {leave, remove, replace, []string{"first"}, Arrivals{}},
		"edited here, deleted there": {edit("ours"), remove, replace, []string{"ours"}, Arrivals{}},
		"deleted here, edited there": {remove, edit("theirs"), replace, []string{"theirs"}, Arrivals{Maps: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			here, there := d.open(), newDevice(t).open()
			check(here.PutMap(id(1), yard("first", 1)))
			first := exported(here)
			must(imported(there, first))
			c.here(here)
			c.there(there)
			equal(t, "arrived", importWith(here, exported(there), c.choices), c.arrived)
			equal(t, "here", mapNames(here), c.want)

			stored := d.contents(".")
			send(there, here)
			send(here, there)
			send(there, here)
			must(imported(here, first))
			equal(t, "after more imports", d.contents("."), stored)
		})
	}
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
	const text = "snakemap 99\n"
	header := anyDocument.Encode(anything{"revisions": []string{"a"}, "text_crc32": crc32.ChecksumIEEE([]byte(text))})
	future := fmt.Appendf(nil, "; %s\n%s", header, text)
	d.write(ownmaps.FileName(id(1)), future)
	s := d.open()
	check(s.PutMap(id(1), yard("edit", 1)))
	check(s.Close())
	d.wasTold(noticeNewer)
	equal(t, "the file", d.contents(".")[ownmaps.FileName(id(1))], string(future))
	equal(t, "maps", mapNames(d.open()), []string{"edit"})
}

func TestAMapsHistoryIsBounded(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	for n := range ownmaps.MaxRevisions + 10 {
		check(s.PutMap(id(1), yard(strings.Repeat("a", 1+n%2), 1)))
	}
	check(s.Close())
	file := []byte(d.contents(".")[ownmaps.FileName(id(1))])
	equal(t, "revisions", len(must(ownmaps.Decode(file)).Revisions), ownmaps.MaxRevisions)
	equal(t, "as an ordinary map file", must(mapfile.Decode(file, "")).Map.Name, "aa")
}

func TestALevelIsExportedApartFromPlainMapsAndArrivesWhole(t *testing.T) {
	here, there := newDevice(t).open(), newDevice(t).open()
	level := yard("level", 1)
	level.Level = &engine.Level{Rules: engine.DefaultRules(), Seed: 3, Goal: engine.Goal{Kind: engine.Fill}}
	check(here.PutMap(id(1), level))
	check(here.PutMap(id(2), yard("plain", 1)))
	file := exported(here)
	for n, apart := range map[int]bool{1: true, 2: false} {
		equal(t, "apart", strings.Contains(string(file), "with-goals/"+ownmaps.FileName(id(n))), apart)
	}
	must(imported(there, file))
	equal(t, "the maps", there.Maps(), here.Maps())
	equal(t, "the level", there.Maps()[0].Map.Level, level.Level)
}
