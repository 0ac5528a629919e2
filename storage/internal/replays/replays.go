// Package replays keeps the replays of finished games.
package replays

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/document"
)

const (
	// Folder holds a file for each replay, named after its game.
	Folder = "replays"
	// Extra is how many are kept besides those that a screen leads to.
	Extra = 20
)

// ErrGone is the error for a replay that is not kept.
var ErrGone error = goneError{}

type goneError struct{}

func (goneError) Error() string     { return "the replay of this game is no longer kept" }
func (goneError) Explain() msg.Text { return msg.StorageReplayGone() }

// FileName returns the name of a game's replay.
func FileName(id uuid.UUID) string { return path.Join(Folder, id.String()+replay.Extension) }

// Decoder decodes a file that is named after a game.
func Decoder(id uuid.UUID) func([]byte) (*replay.Replay, error) {
	return func(data []byte) (*replay.Replay, error) {
		r, err := replay.Decode(data)
		if err == nil && r.Meta().ID != id {
			return nil, fmt.Errorf("%w: it holds another game than its name says", replay.ErrDamaged)
		}
		return r, err
	}
}

// Replays is the replays on one device. It is safe for concurrent use.
type Replays struct {
	folder *document.Folder

	mu        sync.Mutex
	stored    map[uuid.UUID]bool
	unwritten map[uuid.UUID]*replay.Replay
	pinned    uuid.UUID
}

// New returns replays that know of no file until [Replays.List].
func New(folder *document.Folder) *Replays {
	return &Replays{folder: folder, stored: map[uuid.UUID]bool{}, unwritten: map[uuid.UUID]*replay.Replay{}}
}

func (s *Replays) file(id uuid.UUID) document.File[*replay.Replay] {
	return document.File[*replay.Replay]{Folder: s.folder, Name: FileName(id), Decode: Decoder(id)}
}

// Has reports whether a game's replay is kept.
func (s *Replays) Has(id uuid.UUID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stored[id] || s.unwritten[id] != nil
}

// Empty reports whether none is kept.
func (s *Replays) Empty() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.stored)+len(s.unwritten) == 0
}

// Load returns a game's replay. It reads at most one small file.
func (s *Replays) Load(id uuid.UUID) (*replay.Replay, error) {
	if held := s.held(id); held != nil {
		return held, nil
	}
	r, found, err := s.file(id).Load()
	if found == document.Missing || found == document.Damaged {
		s.forget(id)
	}
	if found == document.Missing {
		return nil, ErrGone
	}
	return r, err
}

// Hold keeps a replay in memory until [Replays.WriteHeld]. Of two of one game, it keeps the better.
func (s *Replays) Hold(r *replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if held := s.unwritten[r.Meta().ID]; held == nil || r.Score(0) > held.Score(0) {
		s.unwritten[r.Meta().ID] = r
	}
}

// WriteHeld writes a game's replay, if one is held. It runs on the writer.
func (s *Replays) WriteHeld(id uuid.UUID) error {
	if held := s.held(id); held != nil {
		return s.Write(held)
	}
	return nil
}

func (s *Replays) held(id uuid.UUID) *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unwritten[id]
}

// Pin keeps one game's replay from being pruned, until another is pinned.
func (s *Replays) Pin(id uuid.UUID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pinned = id
}

// Write stores a replay, unless its game has one with as high a score. It runs on the writer.
func (s *Replays) Write(r *replay.Replay) error {
	id := r.Meta().ID
	if err := s.file(id).Put(r.Encode(), func(old *replay.Replay) bool { return old.Score(0) >= r.Score(0) }); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stored[id] = true; s.unwritten[id] == r {
		delete(s.unwritten, id)
	}
	return nil
}

// List looks at the files, and reports whether any is new. It runs on the writer.
func (s *Replays) List() (ids []uuid.UUID, news bool, err error) {
	if ids, err = s.folder.ListIDs(Folder, replay.Extension); err != nil {
		return nil, false, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	stored := make(map[uuid.UUID]bool, len(ids))
	for _, id := range ids {
		stored[id], news = true, news || !s.stored[id]
	}
	s.stored = stored
	return ids, news, nil
}

// Prune removes all but the [Extra] latest of the given replays. It runs on the writer.
func (s *Replays) Prune(ids []uuid.UUID) error {
	if len(ids) <= Extra {
		return nil
	}
	var games []replay.Meta
	for _, id := range ids {
		if r, found, _ := s.file(id).Load(); found == document.Intact {
			games = append(games, r.Meta())
		}
	}
	slices.SortFunc(games, func(a, b replay.Meta) int {
		return cmp.Or(cmp.Compare(b.StartedUnix, a.StartedUnix), document.CompareIDs(a.ID, b.ID))
	})
	for _, game := range games[min(len(games), Extra):] {
		s.mu.Lock()
		pinned := s.pinned == game.ID
		s.mu.Unlock()
		if pinned {
			continue
		}
		if err := s.file(game.ID).Remove(document.Never); err != nil {
			return err
		}
		s.forget(game.ID)
	}
	return nil
}

// All reads every replay, with those that have yet to be written.
func (s *Replays) All(meter *progress.Meter) ([]*replay.Replay, error) {
	// Memory comes first: what has left it by the time of the listing is on the disk.
	s.mu.Lock()
	all := maps.Clone(s.unwritten)
	s.mu.Unlock()
	ids, err := s.folder.ListIDs(Folder, replay.Extension)
	if err != nil {
		return nil, err
	}
	for n, id := range ids {
		if r, found, _ := s.file(id).Load(); found == document.Intact && all[id] == nil {
			all[id] = r
		}
		if err := meter.Advance(n, len(ids)); err != nil {
			return nil, err
		}
	}
	return slices.Collect(maps.Values(all)), nil
}

func (s *Replays) forget(id uuid.UUID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.stored, id)
}
