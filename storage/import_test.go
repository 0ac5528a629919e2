package storage

import (
	"bytes"
	"context"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/journal"
)

func top(s *Store) []int { return sortedIDs(s.Top(smallCategory)) }

// rebuilt returns the top ten as the files alone give it.
func (d *device) rebuilt(s *Store) []int {
	check(s.Close())
	d.SetString("", "")
	return top(d.open())
}

func TestAClearingInAFileReachesOnlyWhatIsNewHere(t *testing.T) {
	home, away := newDevice(t), newDevice(t)
	here, there := home.open(), away.open()
	score(here, 1, 5)
	send(here, there)
	score(here, 2, 4)
	away.wait(time.Hour)
	score(there, 3, 3)
	there.ClearScores()
	score(there, 4, 2)

	file := exported(there)
	want := Arrivals{Games: 2, Cleared: 1, Replays: 2}
	equal(t, "preview", previewed(here, file).New, want)
	equal(t, "after the preview", top(here), []int{1, 2})
	equal(t, "arrived", importWith(here, file, ImportChoices{}), want)
	equal(t, "top", top(here), []int{1, 2, 4})
	equal(t, "games", here.Stats().Games, 4)
	equal(t, "a second import", importWith(here, file, ImportChoices{}), Arrivals{})
	equal(t, "rebuilt", home.rebuilt(here), []int{1, 2, 4})
}

func TestAClearingHereDoesNotReachScoresThatArriveLater(t *testing.T) {
	home := newDevice(t)
	here, there := home.open(), newDevice(t).open()
	score(there, 1, 5)
	home.wait(time.Hour)
	score(here, 2, 4)
	here.ClearScores()
	send(there, here)
	equal(t, "top", top(here), []int{1})
	equal(t, "rebuilt", home.rebuilt(here), []int{1})
}

func TestClearedScoresComeBackOnlyIfChosen(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	score(s, 1, 5)
	score(s, 2, 4)
	s.Rename(id(2), "Bo")
	backup, want := exported(s), viewOf(s)
	s.ClearScores()

	equal(t, "restorable", previewed(s, backup).RestorableScores, 2)
	equal(t, "unasked", importWith(s, backup, ImportChoices{}), Arrivals{})
	equal(t, "top", top(s), nil)
	equal(t, "asked", importWith(s, backup, ImportChoices{RestoreScores: true}), Arrivals{RestoredScores: 2})
	equal(t, "view", viewOf(s), want)

	next := newDevice(t).open()
	send(s, next)
	equal(t, "on the next device", top(next), []int{1, 2})
	s.ClearScores()
	equal(t, "cleared again", d.rebuilt(s), nil)
}

func TestWhoseOptionsAreKept(t *testing.T) {
	there := newDevice(t).open()
	change(there, func(o *Options) { o.Theme, o.Name, o.Keys = "lcd", "Ada", map[ActionID]KeyID{"up": "I"} })
	file := exported(there)
	for choice, want := range map[OptionsChoice]func(*Options){
		CombineOptions:  func(o *Options) { o.Muted, o.Name = true, "Bo" },
		TakeFileOptions: func(*Options) {},
		KeepOwnOptions:  func(o *Options) { o.Muted, o.Name, o.Theme, o.Keys = true, "Bo", "", nil },
	} {
		d := newDevice(t)
		d.wait(time.Hour)
		here := d.open()
		change(here, func(o *Options) { o.Muted, o.Name = true, "Bo" })
		equal(t, "options differ", previewed(here, file).OptionsDiffer, true)
		equal(t, "arrived", importWith(here, file, ImportChoices{Options: choice}), Arrivals{Options: choice != KeepOwnOptions})
		options := there.Options()
		want(&options)
		equal(t, "options", d.look().Options, options)
	}
	equal(t, "a new player's file has options", previewed(there, exported(newDevice(t).open())).OptionsDiffer, false)
}

func TestASaveFinishedElsewhereIsNoLongerOffered(t *testing.T) {
	for _, kind := range []replay.Kind{replay.Ranked, replay.Seeded} {
		d := newDevice(t)
		here, there := d.open(), newDevice(t).open()
		here.Save(running(small, replay.Meta{ID: id(1), Kind: kind}, 2).Replay())
		file := exported(here)
		equal(t, "arrived there", importWith(there, file, ImportChoices{}), Arrivals{Saves: 1})
		quit(there, running(small, replay.Meta{ID: id(1), Kind: kind}, 5))
		equal(t, "the preview warns", previewed(here, exported(there)).New.SaveFinished, true)
		equal(t, "the report tells", importWith(here, exported(there), ImportChoices{}).SaveFinished, true)
		equal(t, "saved", here.Saved(), nil)
		must(imported(here, file))
		equal(t, "at the next start", d.look().Saved, nil)
	}
}

func TestASaveThatIsAheadOfItsResultElsewhereStaysAndRanks(t *testing.T) {
	here, there := newDevice(t).open(), newDevice(t).open()
	score(here, 2, 3)
	here.Save(running(small, meta(1), 4).Replay())
	score(there, 1, 2)
	send(there, here)
	equal(t, "result", quit(here, must(replay.Resume(here.Saved()))), Result{Rank: 1, NewBest: true})
	equal(t, "top", ids(here.Top(smallCategory)), []int{1, 2})
	check(here.Flush())
	equal(t, "scores", here.ModeStats(engine.Classic).Scores, []int{3, 4})
}

func TestTransfersReportProgressAndCanBeCancelled(t *testing.T) {
	const games = journal.Small + 50
	there, d := veteran(t, games).open(), newDevice(t)
	d.place.files = unsynced{d.place.files}
	here := d.open()
	var shares []float64
	var file bytes.Buffer
	check(there.ExportTo(t.Context(), &file, func(share float64) { shares = append(shares, share) }))
	equal(t, "progress rises to the end", slices.IsSorted(shares) && slices.Max(shares) > 0.99, true)

	halfway := func() (context.Context, func(float64)) {
		ctx, cancel := context.WithCancel(t.Context())
		return ctx, func(share float64) {
			if share > 0.5 {
				cancel()
			}
		}
	}
	ctx, report := halfway()
	equal(t, "export", errors.Is(there.ExportTo(ctx, new(bytes.Buffer), report), context.Canceled), true)
	ctx, report = halfway()
	_, err := here.PreviewImport(ctx, bytes.NewReader(file.Bytes()), report)
	equal(t, "preview", errors.Is(err, context.Canceled), true)

	ctx, report = halfway()
	arrived, err := here.ApplyImport(ctx, previewed(here, file.Bytes()), ImportChoices{}, report)
	equal(t, "import", errors.Is(err, context.Canceled) && arrived.Games > 0 && arrived.Games < games, true)
	check(here.Flush())
	equal(t, "games that arrived", here.Stats().Games, arrived.Games)
	here.SetPlaying(true)
	equal(t, "the rest", must(here.ApplyImport(t.Context(), previewed(here, file.Bytes()), ImportChoices{}, nil)).Games, games-arrived.Games)
	equal(t, "view", viewOf(here), viewOf(there))
}

// afterImports leaves a restored score, one that arrived cleared, and added options.
func (d *device) afterImports() view {
	s, there := d.open(), newDevice(d.t).open()
	score(s, 1, 5)
	backup := exported(s)
	s.ClearScores()
	score(there, 2, 4)
	there.ClearScores()
	send(there, s)
	importWith(s, backup, ImportChoices{RestoreScores: true})
	change(s, func(o *Options) { o.Color, o.PadLayout = "teal", PadLeft })
	check(s.Close())
	return viewOf(s)
}

func TestVisibilityAndAddedOptionsAreStillRead(t *testing.T) {
	want := newDevice(t).afterImports()
	equal(t, "top", ids(want.Tops[0]), []int{1})
	d := newDevice(t)
	check(os.CopyFS(d.path("."), os.DirFS("testdata/v1-additions")))
	equal(t, "view", d.look(), want)
	d.wasTold()
}

func TestADamagedVisibilityEntryIsRestored(t *testing.T) {
	d := newDevice(t)
	want := d.afterImports()
	stored := d.contents(journal.VisibilityFolder)
	equal(t, "files", len(stored), 4)
	for name := range stored {
		survives(d, journal.VisibilityFolder+"/"+name, []byte("{"), want)
		equal(t, "written again", d.contents(journal.VisibilityFolder), stored)
	}
	equal(t, "set aside", len(d.contents(document.DamagedFolder)), 0)
}
