package storage

import (
	"cmp"
	"errors"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/storage/internal/writer"
)

// Result is what a finished game has achieved.
type Result struct {
	// Rank is its place in the top ten, from 1, or 0.
	Rank int
	// NewBest reports whether it beat the best of its category.
	NewBest bool

	// counted reports whether it entered the scores and statistics.
	counted      bool
	previousBest int
}

// Finish stores a game that has ended, and drops its save. final is its last
// position, and is read only during the call. Once all is durable, stored, if
// not nil, is given the path of the replay's file.
//
// Every game leaves a replay, but only solo [replay.Ranked] and [replay.Daily]
// games count, and one that was quit only if it scored. A game counts once: if
// its save is finished twice, the higher score stands. A score of 0 takes no
// place in a top ten.
func (s *Store) Finish(r *replay.Replay, final *engine.Game, stored func(path string)) Result {
	s.locked(func() { s.onShow = idOf(r) })
	return s.finish(r, final, stored)
}

func (s *Store) finish(r *replay.Replay, final *engine.Game, stored func(path string)) Result {
	id, game := idOf(r), s.recordOf(r, final)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finished[id], s.kept[id] = true, r
	if s.saved != nil && idOf(s.saved) == id {
		s.saved = nil
	}
	if game != nil {
		game.At = s.stampAfter(s.summary.Latest)
	}
	s.writer.Add(writer.Job{Key: saveName(id), Run: func() error {
		if err := s.writeFinished(r, game); err != nil {
			return err
		}
		if stored != nil {
			s.post("", func() { stored(s.files.Path(replayName(id))) })
		}
		s.Refresh()
		return nil
	}})
	if game == nil {
		return Result{}
	}
	return s.count(game)
}

// PlayAs puts a name on the games that finish from now on, without storing it
// in the options. An empty name goes back to theirs.
func (s *Store) PlayAs(name string) { s.locked(func() { s.alias = CleanName(name) }) }

// recordOf returns nil for a game that does not count.
func (s *Store) recordOf(r *replay.Replay, final *engine.Game) *record {
	if !scoring.Counted(r, final) {
		return nil
	}
	meta, setup, snake := r.Meta(), r.Setup(), final.Snake(0)
	var alias string
	s.locked(func() { alias = s.alias })
	game := &record{
		ID: meta.ID, Ended: s.config.Now().Unix(), Category: storedCategory(CategoryOf(setup, meta)),
		Name: cmp.Or(alias, s.Options().Name), Score: snake.Score, Apples: snake.Apples, Stars: snake.Stars,
		Length: snake.Length, Millis: final.ElapsedMillis(), Cause: storedCause(snake.Cause),
	}
	if len(meta.Players) > 0 && meta.Players[0] != "" {
		game.Name = CleanName(meta.Players[0])
	}
	if _, builtIn := game.Category.Map.BuiltIn(); !builtIn {
		game.MapName = setup.Map.Name
	}
	return game
}

// count needs the lock.
func (s *Store) count(game *record) Result {
	category := Category(game.Category)
	result := Result{previousBest: s.summary.best(category)}
	if s.counted[game.ID] || s.summary.find(game.ID) != nil {
		// If this score is a new one, the next rebuild picks between the two.
		return result
	}
	s.counted[game.ID] = true
	s.enter(entry{Game: game})
	result.counted, result.NewBest = true, game.Score > result.previousBest
	result.Rank = 1 + slices.IndexFunc(s.summary.table(category), func(r record) bool { return r.ID == game.ID })
	return result
}

// writeFinished first puts the ended game where its save was. From that one
// write on, a crash loses nothing: the next start finds it and does the rest.
func (s *Store) writeFinished(r *replay.Replay, game *record) error {
	id, data := idOf(r), r.Encode()
	// A disk with no room for this may still have room for the entry.
	markErr := put(s, saveName(id), data, replay.Decode, never)
	var err error
	if game != nil {
		err = s.writeEntry(entry{Game: game})
	}
	if err == nil {
		err = s.writeReplay(r, data)
	}
	if err != nil {
		return errors.Join(err, markErr)
	}
	return dropTwice(s, saveName(id), replay.Decode, never)
}

func idOf(r *replay.Replay) GameID { return r.Meta().ID }
