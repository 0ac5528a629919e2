package storage

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/snake/snake/engine/replay"
)

const (
	replaysFolder = "replays"
	// spareReplays is how many are kept besides those of games on a list.
	spareReplays = 20
)

var errNoReplay = errors.New("the replay of this game is no longer kept")

func replayName(id GameID) string { return path.Join(replaysFolder, id.String()+replay.Extension) }

// replayOf decodes a file that is named after a game.
func replayOf(id GameID) decoder[*replay.Replay] {
	return func(data []byte) (*replay.Replay, error) {
		r, err := replay.Decode(data)
		if err == nil && idOf(r) != id {
			return nil, fmt.Errorf("%w: it holds another game than its name says", replay.ErrDamaged)
		}
		return r, err
	}
}

// LoadReplay returns the replay of a finished game. It reads one small file.
func (s *Store) LoadReplay(id GameID) (*replay.Replay, error) {
	var unwritten *replay.Replay
	if s.locked(func() { unwritten = s.kept[id] }); unwritten != nil {
		return unwritten, nil
	}
	r, found, err := load(s, replayName(id), replayOf(id))
	if found == missing || found == damaged {
		s.locked(func() { delete(s.kept, id) })
	}
	if found == missing {
		return nil, errNoReplay
	}
	return r, err
}

// hasReplay needs the lock.
func (s *Store) hasReplay(id GameID) bool {
	_, kept := s.kept[id]
	return kept
}

func (s *Store) writeReplay(r *replay.Replay, data []byte) error {
	id := idOf(r)
	err := put(s, replayName(id), data, replayOf(id), func(old *replay.Replay) bool { return old.Score(0) >= r.Score(0) })
	if err == nil {
		s.locked(func() { s.kept[id] = nil })
	}
	return err
}

func (s *Store) listReplays() error {
	listed, err := s.list(replaysFolder, replay.Extension)
	if err != nil {
		return err
	}
	onDisk := idsNamed(listed)
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.kept, func(id GameID, unwritten *replay.Replay) bool { return unwritten == nil && !onDisk[id] })
	for id := range onDisk {
		if !s.hasReplay(id) {
			s.kept[id] = nil
			s.changed()
		}
	}
	return nil
}

// tidy merges what other copies have written, and removes old replays.
func (s *Store) tidy() error {
	if err := s.reconcile(); err != nil {
		return err
	}
	awaited, err := s.awaited()
	if err != nil {
		return err
	}
	ids := slices.DeleteFunc(s.unlistedReplays(), func(id GameID) bool { return awaited[id] })
	if len(ids) <= spareReplays {
		return nil
	}
	var unlisted []replay.Meta
	for _, id := range ids {
		if r, found, _ := load(s, replayName(id), replayOf(id)); found == sound {
			unlisted = append(unlisted, r.Meta())
		}
	}
	slices.SortFunc(unlisted, func(a, b replay.Meta) int {
		return cmp.Or(cmp.Compare(b.StartedUnix, a.StartedUnix), slices.Compare(a.ID[:], b.ID[:]))
	})
	for _, meta := range unlisted[min(len(unlisted), spareReplays):] {
		if err := s.dropReplay(meta.ID); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) dropReplay(id GameID) error {
	var onShow bool
	// A save from long ago may only just have been finished.
	if s.locked(func() { onShow = id == s.onShow }); onShow {
		return nil
	}
	err := drop(s, replayName(id), replayOf(id), never)
	if err == nil {
		s.locked(func() { delete(s.kept, id) })
	}
	return err
}

// unlistedReplays returns the written replays that no screen leads to.
func (s *Store) unlistedReplays() []GameID {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.told[noticeNewer] || s.told[noticeUnreadable] {
		return nil // what could not be read may lead to any of them
	}
	unlisted := maps.Clone(s.kept)
	maps.DeleteFunc(unlisted, func(_ GameID, unwritten *replay.Replay) bool { return unwritten != nil })
	for r := range s.summary.records {
		delete(unlisted, r.ID)
	}
	for _, day := range s.summary.Days {
		delete(unlisted, day.ID)
	}
	return slices.Collect(maps.Keys(unlisted))
}
