package storage

import (
	"maps"
	"slices"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/replays"
)

// LevelResult is the best run of a level of the journey: the one with the most
// stars, and of those the shortest. A level that was only skipped has no stars.
type LevelResult struct{ Stars, Steps int }

// Levels returns the result of each level that has been finished or skipped, by its number.
func (s *Store) Levels() map[int]LevelResult {
	results := map[int]LevelResult{}
	for level, best := range s.levels.Best() {
		results[level] = LevelResult{best.Stars, best.Steps}
	}
	return results
}

// JourneyStars returns the stars earned in all levels.
func (s *Store) JourneyStars() (stars int) {
	for _, best := range s.levels.Best() {
		stars += best.Stars
	}
	return stars
}

// FinishLevel stores a run that earned from one to three stars, if it is the level's best.
func (s *Store) FinishLevel(level, stars int, run *replay.Replay) {
	s.levels.Add(levels.Result{Level: level, Stars: stars, Steps: run.Steps(), Replay: run.Encode()})
}

// SkipLevel gives a level a result with no stars, unless it has one.
func (s *Store) SkipLevel(level int) { s.levels.Add(levels.Result{Level: level}) }

// LevelReplay returns the replay of a level's best run.
func (s *Store) LevelReplay(level int) (*replay.Replay, error) {
	data := s.levels.Best()[level].Replay
	if len(data) == 0 {
		return nil, replays.ErrGone
	}
	return replay.Decode(data)
}

// LevelState is the state of a level's best result.
func (s *Store) LevelState(level int) WriteState { return s.stateOf(levels.JobKey(level)) }

// betterLevels returns the file's results that improve on the store's.
func (im importer) betterLevels() []levels.Result {
	own := im.store.levels.Best()
	return slices.DeleteFunc(slices.Collect(maps.Values(im.file.contents.Levels)), func(r levels.Result) bool { return !own.ImprovedBy(r) })
}

func (im importer) addLevels(arrived *Arrivals) error {
	return writeEach(im, im.betterLevels(), 0.01, func(r levels.Result) error {
		err := im.store.levels.Write(r)
		if err == nil {
			arrived.Levels++
		}
		return err
	})
}
