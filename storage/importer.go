package storage

import (
	"cmp"
	"io"
	"reflect"
	"slices"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/archive"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/saves"
)

// readExport returns a preview that has yet to be compared with a store.
func readExport(r io.Reader, meter *progress.Meter) (*Preview, error) {
	contents, err := archive.Read(r, meter)
	if err != nil {
		return nil, err
	}
	// The latest game begun is the one to offer.
	slices.SortFunc(contents.Saves, func(a, b *replay.Replay) int { return cmp.Compare(b.Meta().StartedUnix, a.Meta().StartedUnix) })
	file := &Preview{contents: contents, Unrelated: contents.Unrelated}
	if contents.Options != nil {
		if file.options, err = optionsFormat.Decode(contents.Options); err != nil {
			return nil, &archive.FileError{Name: archive.OptionsFile, Err: err}
		}
	}
	return file, nil
}

// importer compares an export with a store, or adds it. Each write is a job of
// its own, so that a waiting save gets its turn. None is retried, as the player
// is told of a failure and still has the file.
type importer struct {
	store *Store
	file  *Preview
	work  *phases
}

func (im importer) preview() error {
	s, file := im.store, im.file
	if err := s.maps.LoadAll(im.work.until(0.75)); err != nil {
		return err
	}
	plan, err := s.journal.Plan(file.contents.History, false, im.work.until(1))
	if err != nil {
		return err
	}
	for _, addition := range plan.Additions {
		file.New.addGains(addition.Gains)
	}
	for _, m := range file.contents.Maps {
		switch s.maps.Relate(m.Map) {
		case ownmaps.Unknown:
			file.New.Maps++
		case ownmaps.EditedThere:
			file.New.Maps++
			file.EditedMaps++
		case ownmaps.DeletedHere:
			file.RestorableMaps++
		}
	}
	file.RestorableScores, file.New.Levels = plan.Restorable, len(im.betterLevels())
	file.New.Replays, file.New.Saves, file.New.SaveFinished = len(im.newReplays()), len(im.newSaves()), im.finishesSave()
	file.OptionsDiffer = !reflect.DeepEqual(im.chosenOptions(TakeFileOptions), s.Options())
	return nil
}

func (im importer) apply(choices ImportChoices) (arrived Arrivals, err error) {
	s := im.store
	defer s.callbacks.changed()
	defer s.Refresh()
	newReplays, finishesSave := im.newReplays(), im.finishesSave()
	s.feats.Add(im.file.contents.Feats)
	if err := im.addLevels(&arrived); err != nil {
		return arrived, err
	}
	if err := im.addMaps(choices, &arrived); err != nil {
		return arrived, err
	}
	// Entries go before their replays, which would else be pruned as on no list.
	if err := im.addEntries(choices, &arrived); err != nil {
		return arrived, err
	}
	if err := writeEach(im, im.file.contents.Replays, 0.85, s.replays.Write); err != nil {
		return arrived, err
	}
	if err := s.journal.SyncNow(im.work.until(0.99)); err != nil {
		return arrived, err
	}
	if err := s.writer.Do(s.refresh); err != nil {
		return arrived, err
	}
	arrived.SaveFinished = finishesSave
	arrived.Replays = len(slices.DeleteFunc(newReplays, func(id GameID) bool { return !s.replays.Has(id) }))
	err = writeEach(im, im.newSaves(), 1, func(r *replay.Replay) error {
		err := s.saves.Import(r)
		if err == nil {
			arrived.Saves++
		}
		return err
	})
	if err != nil {
		return arrived, err
	}
	if arrived.Options = s.options.set(im.chosenOptions(choices.Options)); arrived.Options {
		err = s.writer.Do(s.options.write)
	}
	return arrived, err
}

// writeEach has the writer write each item, as the phase that ends at the given share.
func writeEach[T any](im importer, items []T, end float64, write func(T) error) error {
	meter := im.work.until(end)
	for n, item := range items {
		if err := meter.Advance(n, len(items)); err != nil {
			return err
		}
		if err := im.store.writer.Do(func() error { return write(item) }); err != nil {
			return err
		}
	}
	return nil
}

func (im importer) addMaps(choices ImportChoices, arrived *Arrivals) error {
	own := im.store.maps
	if err := own.LoadAll(im.work.until(0.02)); err != nil {
		return err
	}
	return writeEach(im, im.file.contents.Maps, 0.05, func(m archive.Map) error {
		done := own.Import(m.ID, m.Map, ownmaps.Choices{Replace: choices.ReplaceMaps, Restore: choices.RestoreMaps})
		if err := own.WriteAll(); err != nil {
			return err
		}
		switch done {
		case ownmaps.Unknown:
			arrived.Maps++
		case ownmaps.EditedThere:
			arrived.ReplacedMaps++
		case ownmaps.DeletedHere:
			arrived.RestoredMaps++
		}
		return nil
	})
}

func (im importer) addEntries(choices ImportChoices, arrived *Arrivals) error {
	plan, err := im.store.journal.Plan(im.file.contents.History, choices.RestoreScores, im.work.until(0.1))
	if err != nil {
		return err
	}
	return writeEach(im, plan.Additions, 0.8, func(addition journal.Addition) error {
		err := im.store.journal.Write(addition.Entry)
		if err == nil {
			arrived.addGains(addition.Gains)
		}
		return err
	})
}

func (a *Arrivals) addGains(gains journal.Gains) {
	a.Games += gains.Games
	a.Cleared += gains.Hidden
	a.Improved += gains.Improved
	a.Renamed += gains.Renamed
	a.RestoredScores += gains.Restored
}

func (im importer) newReplays() (ids []GameID) {
	for _, r := range im.file.contents.Replays {
		if id := r.Meta().ID; !im.store.replays.Has(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (im importer) newSaves() []*replay.Replay {
	inFile := im.finalScores()
	return slices.DeleteFunc(slices.Clone(im.file.contents.Saves), func(r *replay.Replay) bool {
		return inFile.Supersedes(r) || !im.store.saves.Wants(r)
	})
}

func (im importer) finishesSave() bool {
	saved := im.store.Saved()
	return saved != nil && im.finalScores().Supersedes(saved)
}

// finalScores tells how games ended, according to the file.
func (im importer) finalScores() saves.FinalScore {
	scores := map[GameID]int{}
	for _, e := range im.file.contents.History {
		if e.Game != nil {
			scores[e.Game.ID] = max(scores[e.Game.ID], e.Game.Score)
		}
	}
	for _, r := range im.file.contents.Replays {
		scores[r.Meta().ID] = max(scores[r.Meta().ID], r.Score(0))
	}
	return func(id GameID) (int, bool) {
		score, ended := scores[id]
		return score, ended
	}
}

func (im importer) chosenOptions(choice OptionsChoice) Options {
	own := im.store.Options()
	if choice == KeepOwnOptions || im.file.options.At == 0 {
		return own
	}
	theirs := im.file.options.dated(own).options
	theirs.Server, theirs.Leaderboard = own.Server, own.Leaderboard
	if choice == CombineOptions {
		return mergeOptions(defaultOptions(), own, theirs)
	}
	return theirs
}
