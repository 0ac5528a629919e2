package storage

import (
	"path"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/writer"
)

// A save is named after its game, so that two running copies never overwrite
// each other's.
const savesFolder = "saves"

func saveName(id GameID) string { return path.Join(savesFolder, id.String()+replay.Extension) }

// Save makes r the saved game. If calls come faster than the disk, only the
// latest is written. An earlier save of another game is not destroyed: it
// comes back at a later start, unless it is given to [Store.AbandonSaved] first.
func (s *Store) Save(r *replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// An autosave may arrive just after the end of its game.
	if !r.Ended() && (!s.finished[idOf(r)] || idOf(r) == GameID{}) {
		s.saved = r
		s.writeSave(r)
	}
}

// Saved returns the saved game, for [replay.Resume], or nil if there is none.
func (s *Store) Saved() *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.saved
}

// AbandonSaved ends the saved game as quit. [Store.Saved] is nil at once; any
// score counts soon after, and [Config.Changed] is called. A save that cannot
// be resumed is set aside.
func (s *Store) AbandonSaved() {
	var saved *replay.Replay
	s.locked(func() { saved, s.saved = s.saved, nil })
	if saved != nil {
		s.conclude(saved)
	}
}

// conclude plays a save to its last step in the background, and finishes it there.
func (s *Store) conclude(r *replay.Replay) {
	id := idOf(r)
	s.writer.Add(writer.Job{Key: saveName(id), Run: func() error {
		recorder, err := replay.Resume(r)
		if err != nil {
			s.tellOnce(noticeDamaged, s.files.Path(saveName(id)), err)
			return s.setSaveAside(id)
		}
		recorder.Quit()
		s.finish(recorder.Replay(), recorder.Game(), nil)
		s.changed()
		return nil
	}})
}

func (s *Store) setSaveAside(id GameID) error {
	if err := s.setAside(spareOf(saveName(id))); err != nil {
		return err
	}
	return s.setAside(saveName(id))
}

func (s *Store) writeSave(r *replay.Replay) {
	id := idOf(r)
	s.writer.Add(writer.Job{Key: saveName(id), Run: func() error {
		return putTwice(s, saveName(id), r.Encode(), replay.Decode, (*replay.Replay).Ended)
	}})
}

// loadSaves takes the latest game begun as the saved one. It returns the games
// that had ended, but were still being stored, when the program last stopped.
func (s *Store) loadSaves() (interrupted []*replay.Replay) {
	listed, _ := s.list(savesFolder, replay.Extension, spareExtension) // a bad disk shows in the journal too
	var latest *replay.Replay
	for id := range idsNamed(listed) {
		switch r := s.loadSave(id); {
		case r == nil:
		case r.Ended():
			interrupted = append(interrupted, r)
		case latest == nil || r.Meta().StartedUnix > latest.Meta().StartedUnix:
			latest = r
		}
	}
	s.locked(func() { s.saved = latest })
	return interrupted
}

func (s *Store) loadSave(id GameID) *replay.Replay {
	r, _, lone := loadTwice(s, saveName(id), replayOf(id))
	if lone && !r.Ended() {
		s.writeSave(r)
	}
	return r
}
