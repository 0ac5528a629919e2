package importpreview

import (
	"context"
	"errors"

	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// namedUnrelated is how many of the files that are left out are named.
const namedUnrelated = 3

// outcome is the report of an import, which may have stopped part of the way.
func outcome(arrived storage.Arrivals, err error) (title, text msg.Text) {
	news := msg.Lines(arrivalLines(arrived), arrivalNotes(arrived))
	switch {
	case err == nil && news.IsEmpty():
		return msg.ImportUnchanged(), msg.ImportUnchangedText()
	case err == nil:
		return msg.ImportDone(), news
	case errors.Is(err, context.Canceled):
		title = msg.ImportCancelled()
	default:
		title, text = msg.ImportFailed(), explain.Error(err)
	}
	if news.IsEmpty() {
		return title, msg.Sentences(text, msg.ImportNothingArrived())
	}
	return title, msg.Lines(msg.Sentences(text, msg.ImportPartArrived()), news)
}

// arrivalLines has a line for each kind of thing that arrives.
func arrivalLines(a storage.Arrivals) msg.Text {
	var options msg.Text
	if a.Options {
		options = msg.ImportOptionsArrived()
	}
	return msg.Lines(
		unlessZero(a.Games, msg.ImportGames),
		unlessZero(a.Improved, msg.ImportImproved),
		unlessZero(a.Renamed, msg.ImportRenamed),
		unlessZero(a.RestoredScores, msg.ImportRestoredScores),
		unlessZero(a.Levels, msg.ImportLevels),
		unlessZero(a.Replays, msg.ImportReplays),
		unlessZero(a.Saves, msg.ImportSaves),
		unlessZero(a.Maps, msg.ImportMaps),
		unlessZero(a.RestoredMaps, msg.ImportRestoredMaps),
		unlessZero(a.ReplacedMaps, msg.ImportReplacedMaps),
		options)
}

// arrivalNotes says what the counts alone would not lead one to expect.
func arrivalNotes(a storage.Arrivals) msg.Text {
	var finished msg.Text
	if a.SaveFinished {
		finished = msg.ImportSaveFinished()
	}
	return msg.Sentences(unlessZero(a.Cleared, msg.ImportCleared), finished)
}

func unrelatedNote(files []string) msg.Text {
	if len(files) == 0 {
		return msg.Text{}
	}
	var names []msg.Text
	for _, name := range files[:min(len(files), namedUnrelated)] {
		names = append(names, msg.Verbatim(name))
	}
	return msg.ImportUnrelated(len(files), msg.List(names...))
}

func unlessZero(count int, words func(int) msg.Text) msg.Text {
	if count == 0 {
		return msg.Text{}
	}
	return words(count)
}

func describeOptions(choice storage.OptionsChoice) (name, meaning msg.Text) {
	switch choice {
	case storage.TakeFileOptions:
		return msg.ImportOptionsTake(), msg.ImportOptionsTakeNote()
	case storage.KeepOwnOptions:
		return msg.ImportOptionsKeep(), msg.ImportOptionsKeepNote()
	default:
		return msg.ImportOptionsCombine(), msg.ImportOptionsCombineNote()
	}
}
