package storage

import (
	"slices"
	"strings"

	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/saves"
	"github.com/snake/snake/storage/internal/writer"
)

// WriteState says whether something would outlast a crash or a reload.
//
// Whenever a method has returned a state other than [Written], [Config.Changed]
// is called as soon as that state changes.
type WriteState uint8

const (
	// Written means that nothing waits to be written.
	Written = WriteState(writer.Done)
	// Writing means that it is on its way, which as a rule takes milliseconds.
	Writing = WriteState(writer.Waiting)
	// WriteFailed means that it is only in memory, as on a full disk. Writing
	// is tried again every few seconds.
	WriteFailed = WriteState(writer.Failed)
)

// GameState is the state of what was last given to [Store.Save],
// [Store.Finish] or [Store.Rename] for a game.
func (s *Store) GameState(id GameID) WriteState {
	return max(s.stateOf(saves.FileName(id)), s.stateOf(journal.RenameKey(id)))
}

// MapState is the state of a map's latest change.
func (s *Store) MapState(id MapID) WriteState { return s.stateOf(ownmaps.FileName(id)) }

// DraftState is the state of the draft.
func (s *Store) DraftState() WriteState { return s.stateOf(ownmaps.DraftFile) }

// OptionsState is the state of the options.
func (s *Store) OptionsState() WriteState { return s.stateOf(optionsFile) }

// AnyWriteFailed reports whether stopping now would lose a game, a save, stars, a map,
// the draft or an option, because it could not be written. Like the states
// above, it has [Config.Changed] called when what is under way fails or succeeds.
func (s *Store) AnyWriteFailed() bool {
	return slices.ContainsFunc(s.writer.Unfinished(), func(key string) bool {
		top, _, _ := strings.Cut(key, "/")
		return slices.Contains([]string{saves.Folder, journal.Folder, levels.Folder, ownmaps.Folder, ownmaps.DraftFile, optionsFile}, top) &&
			s.stateOf(key) == WriteFailed
	})
}

func (s *Store) stateOf(key string) WriteState {
	return WriteState(s.writer.Watch(key, s.callbacks.changed))
}
