package storage

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage/internal/journal"
)

func allTimes(s *Store) (all [][]Time) {
	for _, split := range engine.AllSplits() {
		all = append(all, s.Fastest(smallCategory, split))
	}
	return all
}

func played(game *replay.Recorder) time.Duration {
	return time.Duration(game.Game().ElapsedMillis()) * time.Millisecond
}

func fillBoard(game *replay.Recorder) *replay.Recorder {
	for !game.Game().Over() {
		game.Step(enginetest.Cycle(game.Game()))
	}
	return game
}

// withSplits leaves a game with no split, one with the first, and one that filled the board.
func (d *device) withSplits() [][]Time {
	s := d.open()
	score(s, 1, 24)
	score(s, 2, 25)
	quit(s, fillBoard(running(small, meta(3), 0)))
	check(s.Close())
	return allTimes(s)
}

func TestTheFastestGameKeepsItsPlaceAndReplayWhateverItScored(t *testing.T) {
	const games = 60
	seeded := func(n, apples int) *replay.Recorder {
		return running(enginetest.Open(8, 8, uint64(n)), meta(n), apples)
	}
	var order []int
	times := map[int]time.Duration{}
	for n := range games {
		order, times[n] = append(order, n), played(seeded(n, 25))
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(times[a], times[b]) })

	d := newDevice(t)
	d.place.files = newMemory()
	s := d.open()
	first := running(enginetest.Open(8, 8, uint64(order[0])), meta(0), 25)
	quit(s, first)
	for _, n := range order[1:] {
		quit(s, running(enginetest.Open(8, 8, uint64(n)), meta(n+1), 26))
	}
	s.Rename(id(0), "Bo")
	check(s.Close())

	s = d.open()
	fastest := s.Fastest(smallCategory, engine.Split25)
	equal(t, "places", len(fastest), journal.TableLength)
	for place, got := range fastest {
		equal(t, "time", got.Split, times[order[place]])
	}
	equal(t, "the fastest", []any{fastest[0].Game.ID, fastest[0].Game.Name, fastest[0].Game.HasReplay}, []any{id(0), "Bo", true})
	equal(t, "on another list", slices.Contains(ids(append(s.Top(smallCategory), s.Recent()...)), 0), false)
}

func TestAContinuedGameKeepsItsSplits(t *testing.T) {
	s := newDevice(t).open()
	saved := must(replay.Decode(running(small, meta(1), 30).Replay().Encode()))
	game := fillBoard(must(replay.Resume(saved)))
	quit(s, game)
	all := allTimes(s)
	equal(t, "splits", []time.Duration{all[0][0].Split, all[1][0].Split, all[3][0].Split},
		[]time.Duration{played(running(small, meta(1), 25)), played(running(small, meta(1), 50)), played(game)})
	equal(t, "times to 100 apples", len(all[2]), 0)
}

func TestFastestTimesAreRebuiltExportedClearedAndRestored(t *testing.T) {
	home := newDevice(t)
	want := home.withSplits()
	equal(t, "games at each split", []int{len(want[0]), len(want[1]), len(want[2]), len(want[3])}, []int{2, 1, 0, 1})
	for name, text := range home.contents(journal.Folder) {
		equal(t, name+" is of version 1", strings.HasPrefix(text, `{"version":1,`), true)
	}
	equal(t, "Preferences are of version 1", strings.HasPrefix(home.String(""), `{"version":1,`), true)
	home.SetString("", "")
	s := home.open()
	equal(t, "rebuilt", allTimes(s), want)

	file, away := exported(s), newDevice(t).open()
	must(imported(away, file))
	equal(t, "imported", allTimes(away), want)

	s.ClearScores()
	equal(t, "cleared", allTimes(s), make([][]Time, len(want)))
	importWith(s, file, ImportChoices{RestoreScores: true})
	equal(t, "restored", allTimes(s), want)
}

func TestGamesOfTheFirstReleaseGetTheirSplitsFromTheirReplays(t *testing.T) {
	d := newDevice(t)
	want := d.withSplits()
	for name, text := range d.contents(journal.Folder) {
		entry := must(journal.Format.Decode([]byte(text)))
		entry.Game.Splits = journal.Splits{}
		d.write(path.Join(journal.Folder, name), journal.Format.Encode(entry))
	}
	d.SetString("", "")
	entries, s := d.contents(journal.Folder), d.open()
	check(s.Close())
	equal(t, "times", allTimes(s), want)
	equal(t, "entries", d.contents(journal.Folder), entries)
}

func TestFastestTimesOutliveASummaryThatTheFirstReleaseWrote(t *testing.T) {
	d := newDevice(t)
	want := d.withSplits()
	stored := must(preferencesFormat.Decode([]byte(d.String(""))))
	stored.Summary.Fastest, stored.Summary.Timed = nil, false
	for game := range stored.Summary.Games {
		game.Splits = journal.Splits{}
	}
	d.SetString("", string(preferencesFormat.Encode(stored)))
	equal(t, "times", allTimes(d.open()), want)
	d.wasTold()
}

// The fixture is the journal and Preferences that [device.withSplits] left.
func TestStoredSplitsAreStillRead(t *testing.T) {
	want := newDevice(t).withSplits()
	for _, times := range want {
		for n := range times {
			times[n].Game.HasReplay = false
		}
	}
	fromJournal, fromPreferences := newDevice(t), newDevice(t)
	check(os.CopyFS(fromJournal.path(journal.Folder), os.DirFS("testdata/v1-splits/journal")))
	fromPreferences.SetString("", string(must(os.ReadFile("testdata/v1-splits/preferences-value.json"))))
	equal(t, "from the journal", allTimes(fromJournal.open()), want)
	equal(t, "from Preferences", allTimes(fromPreferences.open()), want)
}
