// Package saves keeps unfinished games. One is offered to the player, and any
// others wait for a later start.
package saves

import (
	"path"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Folder holds a file for each save. It is named after its game, so that two
// running copies never overwrite each other's.
const Folder = "saves"

// FileName returns the name of a game's save, and the key of the job that writes it.
func FileName(id uuid.UUID) string { return path.Join(Folder, id.String()+replay.Extension) }

// FinalScore returns the score with which a game is known to have ended.
type FinalScore func(id uuid.UUID) (score int, ended bool)

// Supersedes reports whether a save's game has ended with no fewer points than
// the save has. One that has more is still worth finishing.
func (final FinalScore) Supersedes(save *replay.Replay) bool {
	score, ended := final(save.Meta().ID)
	return ended && score >= save.Score(0) && save.Meta().ID != uuid.Nil
}

// Saves is the saved games on one device. It is safe for concurrent use.
type Saves struct {
	folder *document.Folder
	final  FinalScore

	mu      sync.Mutex
	offered *replay.Replay
	// ended holds the games that have ended in this run.
	ended map[uuid.UUID]bool
}

// New returns saves that are empty until [Saves.Load].
func New(folder *document.Folder, final FinalScore) *Saves {
	return &Saves{folder: folder, final: final, ended: map[uuid.UUID]bool{}}
}

// Load offers the latest game begun. It returns the games that had ended, but
// were still being stored, when the program last stopped.
func (s *Saves) Load() (interrupted []*replay.Replay) {
	stored, _ := s.readAll() // a bad disk shows in the journal too
	var latest *replay.Replay
	for _, r := range stored {
		switch {
		case r.Ended():
			interrupted = append(interrupted, r)
		case s.final.Supersedes(r):
			s.removeLater(r)
		case latest == nil || r.Meta().StartedUnix > latest.Meta().StartedUnix:
			latest = r
		}
	}
	s.replaceOffered(nil, latest)
	return interrupted
}

// Offered returns the save that the player is offered, or nil.
func (s *Saves) Offered() *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.offered
}

// Take returns the offered save, and offers it no longer.
func (s *Saves) Take() *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.offered
	s.offered = nil
	return taken
}

// Save offers r and has it written.
func (s *Saves) Save(r *replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// An autosave may arrive just after the end of its game.
	if id := r.Meta().ID; !r.Ended() && (!s.ended[id] || id == uuid.Nil) {
		s.offered = r
		s.writeLater(r)
	}
}

// End has the writer put an ended game where its save was, run store, remove
// the save and call done. From that first write on, a crash loses nothing:
// the next [Saves.Load] returns the game.
func (s *Saves) End(r *replay.Replay, store func() error, done func()) {
	id := r.Meta().ID
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended[id] = true; s.offered != nil && s.offered.Meta().ID == id {
		s.offered = nil
	}
	s.folder.Writer.Add(writer.Job{Key: FileName(id), Run: func() error {
		// A disk with no room for this may still have room for the score.
		_ = s.file(id).Put(r.Encode(), document.Never)
		if err := store(); err != nil {
			return err
		}
		if err := s.file(id).RemoveWithBackup(document.Never); err != nil {
			return err
		}
		done()
		return nil
	}})
}

// SetAside gives up a save that cannot be resumed. It runs on the writer.
func (s *Saves) SetAside(id uuid.UUID, cause error) error {
	s.folder.Report(document.Damaged, s.folder.FS.Path(FileName(id)), cause)
	if err := s.folder.SetAside(document.BackupName(FileName(id))); err != nil {
		return err
	}
	return s.folder.SetAside(FileName(id))
}

// Review withdraws the offered save if it was finished elsewhere, and follows
// it if another running copy has played on. It reports whether it did either.
func (s *Saves) Review() (changed bool) {
	offered := s.Offered()
	if offered == nil {
		return false
	}
	if s.final.Supersedes(offered) {
		s.removeLater(offered)
		return s.replaceOffered(offered, nil)
	}
	stored, found, _ := s.file(offered.Meta().ID).Inspect()
	return found == document.Intact && !stored.Ended() && isAhead(stored, offered) && s.replaceOffered(offered, stored)
}

// Wants reports whether a save from elsewhere is of a game that is unknown
// here, or is ahead of this device's save of it.
func (s *Saves) Wants(r *replay.Replay) bool {
	id := r.Meta().ID
	own := s.Offered()
	if own == nil || own.Meta().ID != id {
		own = s.read(id)
	}
	return !r.Ended() && !s.final.Supersedes(r) && (own == nil || !own.Ended() && isAhead(r, own))
}

// Import writes a wanted save, and offers it unless another game is offered.
// It runs on the writer.
func (s *Saves) Import(r *replay.Replay) error {
	if err := s.write(r); err != nil {
		return err
	}
	if own := s.Offered(); own == nil || own.Meta().ID == r.Meta().ID {
		s.replaceOffered(own, r)
	}
	return nil
}

// All reads every save, with the offered one as memory has it.
func (s *Saves) All() ([]*replay.Replay, error) {
	offered := s.Offered()
	all, err := s.readAll()
	all = slices.DeleteFunc(all, func(r *replay.Replay) bool {
		return r.Ended() || offered != nil && r.Meta().ID == offered.Meta().ID
	})
	if offered != nil {
		all = append(all, offered)
	}
	return all, err
}

// isAhead compares two saves of one game.
func isAhead(a, b *replay.Replay) bool {
	return a.Score(0) > b.Score(0) || a.Score(0) == b.Score(0) && a.Steps() > b.Steps()
}

// replaceOffered does nothing if the player has saved meanwhile.
func (s *Saves) replaceOffered(old, next *replay.Replay) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	same := s.offered == old
	if same {
		s.offered = next
	}
	return same
}
