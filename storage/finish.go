package storage

import (
	"cmp"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/replays"
)

// Result is what a finished game has achieved.
type Result struct {
	// Rank is its place in the top ten, from 1, or 0.
	Rank int
	// NewBest reports whether it beat the best of its category.
	NewBest bool
	// Pending means that neither is known until [Store.Rebuilding] is over.
	// Then ask [Store.ResultOf].
	Pending bool
}

// Finish stores a game that has ended, and drops its save. final is its last
// position, and is read only during the call. Once all is durable, stored, if
// not nil, is given the path of the replay's file.
//
// Every game leaves a replay, but only solo [replay.Ranked] and [replay.Daily]
// games count, and one that was quit only if it scored. A game counts once: if
// its save is finished twice, the higher score stands and gives the rank. A
// score of 0 takes no place in a top ten, nor does a game that no crash ends.
func (s *Store) Finish(r *replay.Replay, final *engine.Game, stored func(path string)) Result {
	// A save from long ago would make an old replay at once.
	s.replays.Pin(r.Meta().ID)
	return s.finish(r, final, stored)
}

func (s *Store) finish(r *replay.Replay, final *engine.Game, stored func(path string)) (result Result) {
	id := r.Meta().ID
	s.replays.Hold(r)
	if scoring.Counted(r, final) {
		entered := s.journal.Count(s.gameOf(r, final))
		result = s.ResultOf(id)
		result.NewBest = result.NewBest && entered
	}
	s.feats.Study(r)
	s.saves.End(r, func() error {
		if err := s.journal.WriteGame(id); err != nil {
			return err
		}
		return s.replays.WriteHeld(id)
	}, func() {
		if stored != nil {
			s.callbacks.post("", func() { stored(s.folder.FS.Path(replays.FileName(id))) })
		}
		s.Refresh()
	})
	return result
}

// ResultOf returns how a finished game stands now.
func (s *Store) ResultOf(id GameID) Result {
	if _, busy := s.journal.Rebuilding(); busy {
		return Result{Pending: true}
	}
	rank, best := s.journal.Summary().Standing(id)
	return Result{Rank: rank, NewBest: best}
}

// PlayAs puts a name on the games that finish from now on, without storing it
// in the options. An empty name goes back to theirs.
func (s *Store) PlayAs(name string) { s.alias.Store(new(CleanName(name))) }

// LoadReplay returns the replay of a finished game. It reads one small file.
func (s *Store) LoadReplay(id GameID) (*replay.Replay, error) { return s.replays.Load(id) }

func (s *Store) gameOf(r *replay.Replay, final *engine.Game) journal.Game {
	meta, setup, snake := r.Meta(), r.Setup(), final.Snake(0)
	game := journal.Game{
		ID: meta.ID, Ended: s.now().Unix(), Category: journal.Category(CategoryOf(setup, meta)),
		Name: cmp.Or(*s.alias.Load(), s.Options().Name), Score: snake.Score, Apples: snake.Apples, Stars: snake.Stars,
		Length: snake.Length, Millis: final.ElapsedMillis(), Cause: journal.Cause(snake.Cause), Splits: journal.SplitsOf(final),
	}
	if len(meta.Players) > 0 && meta.Players[0] != "" {
		game.Name = CleanName(meta.Players[0])
	}
	if _, builtIn := game.Category.Map.BuiltIn(); !builtIn {
		game.MapName = setup.Map.Name
	}
	return game
}

// finalScore turns to the replay for a game that did not count.
func (s *Store) finalScore(id GameID) (score int, ended bool) {
	if score, counted := s.journal.Score(id); counted {
		return score, true
	}
	if r, err := s.replays.Load(id); err == nil {
		return r.Score(0), true
	}
	return 0, false
}
