package storage

import (
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/saves"
	"github.com/snake/snake/storage/internal/writer"
)

// Save makes r the saved game. If calls come faster than the disk, only the
// latest is written. An earlier save of another game is not destroyed: it
// comes back at a later start, unless it is given to [Store.AbandonSaved] first.
func (s *Store) Save(r *replay.Replay) { s.saves.Save(r) }

// Saved returns the saved game, for [replay.Resume], or nil if there is none.
// A game that was finished elsewhere, with no fewer points, is not offered.
func (s *Store) Saved() *replay.Replay { return s.saves.Offered() }

// AbandonSaved ends the saved game as quit. [Store.Saved] is nil at once; any
// score counts soon after, and [Config.Changed] is called. A save that cannot
// be resumed is set aside.
func (s *Store) AbandonSaved() {
	if saved := s.saves.Take(); saved != nil {
		s.finishLater(saved)
	}
}

// finishLater plays a save to its last step in the background, and finishes it there.
func (s *Store) finishLater(r *replay.Replay) {
	s.writer.Add(writer.Job{Key: saves.FileName(r.Meta().ID), Run: func() error {
		recorder, err := replay.Resume(r)
		if err != nil {
			return s.saves.SetAside(r.Meta().ID, err)
		}
		recorder.Quit()
		s.finish(recorder.Replay(), recorder.Game(), nil)
		s.callbacks.changed()
		return nil
	}})
}
