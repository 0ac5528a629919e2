// Package profile makes up a player's past, for a game to find when it starts.
package profile

import (
	"errors"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/storage"
)

// Profile is a player's data. Any field may be left out.
type Profile struct {
	// Options edits the default options.
	Options  func(*storage.Options)
	Finished []*replay.Replay
	Saved    *replay.Replay
	// Stars are those of the journey's first levels.
	Stars []int
}

// Write stores the profile in a game's data folder.
func (p Profile) Write(folder string) error {
	// Each game is dated by its own start, so that pictures of them do not change.
	var now atomic.Int64
	store := storage.Open(storage.Config{
		Place: storage.InFolder(folder), Preferences: noPreferences{}, Now: func() time.Time { return time.Unix(now.Load(), 0) },
	})
	for _, game := range p.Finished {
		final, err := game.Verify()
		if err != nil {
			return errors.Join(err, store.Close())
		}
		now.Store(game.Meta().StartedUnix)
		store.Finish(game, final, nil)
	}
	for n, stars := range p.Stars {
		proof, err := journey.Levels()[n].Proof()
		if err != nil {
			return errors.Join(err, store.Close())
		}
		store.FinishLevel(n+1, stars, proof)
	}
	store.Achievements() // which stores them, so that the game does not announce them as new
	now.Store(time.Now().Unix())
	if p.Options != nil {
		options := store.Options()
		p.Options(&options)
		store.SetOptions(options)
	}
	if p.Saved != nil {
		store.Save(p.Saved)
	}
	return store.Close()
}

// noPreferences keeps nothing: the game rebuilds its own from the journal.
type noPreferences struct{ fyne.Preferences }

func (noPreferences) String(string) string { return "" }

func (noPreferences) SetString(string, string) {}

// Record plays a game until it is over or far enough.
func Record(setup engine.Setup, meta replay.Meta, drive func(*engine.Game) engine.Turns, enough func(*engine.Game) bool) (*replay.Replay, error) {
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return nil, err
	}
	for game := recorder.Game(); !game.Over() && !enough(game); {
		recorder.Step(drive(game))
	}
	return recorder.Replay(), nil
}
