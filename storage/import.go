package storage

import (
	"context"
	"fmt"
	"io"

	"github.com/snake/snake/storage/internal/archive"
)

// Arrivals counts what an import adds.
type Arrivals struct {
	// Games are new here. So many of them, Cleared, had been cleared where they
	// come from, and count only in the statistics.
	Games, Cleared int
	// Improved games were here, and were finished elsewhere with a higher score.
	// Renamed ones were given a name there.
	Improved, Renamed int
	// RestoredScores and RestoredMaps were cleared or deleted here, and are back.
	RestoredScores, RestoredMaps int
	Replays, Saves, Maps         int
	// Levels of the journey have a first result, or a better one.
	Levels int
	// ReplacedMaps gave way to a later edit of themselves.
	ReplacedMaps int
	// SaveFinished means that the saved game was finished elsewhere. Its result takes its place.
	SaveFinished bool
	// Options means that at least one option changes.
	Options bool
}

// Preview is a checked export, and what it would bring to this device.
type Preview struct {
	// New is what arrives if no choice is made, and the options are kept.
	New Arrivals
	// RestorableScores and RestorableMaps were cleared or deleted here, but not in the file.
	RestorableScores, RestorableMaps int
	// EditedMaps are later edits of maps that are here. They count among the new maps.
	EditedMaps int
	// OptionsDiffer reports whether the file has options, and other ones than this device.
	OptionsDiffer bool
	// Unrelated names the files in the export that are not Snake's, and are left out.
	Unrelated []string

	contents *archive.Contents
	options  optionsDocument
}

// OptionsChoice says whose options an import keeps. The addresses of servers
// stay in any case: no file can agree, for the player, to talk to one.
type OptionsChoice uint8

const (
	// CombineOptions takes from the file only those that are at their defaults here.
	CombineOptions OptionsChoice = iota
	// KeepOwnOptions changes none.
	KeepOwnOptions
	// TakeFileOptions takes all of the file's.
	TakeFileOptions
)

// ImportChoices are the player's answers to a [Preview]. With the zero value,
// an import only adds.
type ImportChoices struct {
	Options OptionsChoice
	// RestoreScores and RestoreMaps bring back what was cleared or deleted here.
	RestoreScores, RestoreMaps bool
	// ReplaceMaps has later edits replace their maps, instead of joining them.
	ReplaceMaps bool
}

// Import adds an export to the store in the background, with the zero
// [ImportChoices], and then calls done with the number of games that were new.
// A bad file changes nothing, and neither does a second import.
func (s *Store) Import(r io.Reader, done func(games int, err error)) {
	s.transfers.Go(func() {
		var arrived Arrivals
		work := &phases{ctx: context.Background()}
		file, err := readExport(r, work.until(0))
		if err == nil {
			arrived, err = importer{s, file, work}.apply(ImportChoices{})
		}
		s.callbacks.post("", func() { done(arrived.Games, importError(err)) })
	})
}

// PreviewImport checks an export and changes nothing. It takes report, and as
// long, as [Store.ExportTo] does.
func (s *Store) PreviewImport(ctx context.Context, r io.Reader, report func(share float64)) (*Preview, error) {
	work := &phases{ctx: ctx, report: report}
	file, err := readExport(r, work.until(0.7))
	if err == nil {
		err = importer{s, file, work}.preview()
	}
	if err != nil {
		return nil, importError(err)
	}
	return file, nil
}

// ApplyImport imports a previewed export, and returns once that is durable. If
// it fails or is cancelled, it returns what has arrived, and that stays. It
// takes report as [Store.ExportTo] does.
func (s *Store) ApplyImport(ctx context.Context, file *Preview, choices ImportChoices, report func(share float64)) (Arrivals, error) {
	arrived, err := importer{s, file, &phases{ctx: ctx, report: report}}.apply(choices)
	return arrived, importError(err)
}

func importError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot import the file: %w", err)
}
