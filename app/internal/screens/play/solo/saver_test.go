package solo_test

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/screens/play/solo"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage"
)

func TestLeavingTheWindowPausesAndSaves(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Keys("Left")
		p.SetForeground(false)
		p.App.Pass(10 * time.Second)
		p.SetForeground(true)
		p.App.Pass(time.Second)
		p.MustSee("Paused")
		apptest.Want(p, "steps", len(p.Logged("step")), 1)
		apptest.Want(p, "steps saved", p.Profile.Saved().Steps(), 1)
		apptest.Want(p, "animating", p.App.Animating(), false)
	})
}

func TestARunningGameIsSavedEveryFewSeconds(t *testing.T) {
	apptest.Run(t, "--play --difficulty easy --seed 1", func(p *apptest.Player) {
		p.Keys("Left")
		p.App.Pass(20 * time.Second)
		if lost := time.Duration(p.Last("step").Tick-p.Profile.Saved().Steps()) * 220 * time.Millisecond; lost > 3*time.Second {
			t.Errorf("a kill would lose %v", lost)
		}
	})
}

func TestContinueGivesBackTheSameGame(t *testing.T) {
	apptest.Run(t, "--play --seed 7", func(p *apptest.Player) {
		p.Eat(2)
		left := p.Last("step")
		p.Keys("Escape")
		p.Relaunch("")
		p.Keys("Return")
		p.MustSee("Paused")
		back := p.Last("start")
		apptest.Want(p, "tick", back.Tick, left.Tick)
		apptest.Want(p, "head", back.Head, left.Head)
		apptest.Want(p, "food", back.Food[0], left.Food[0])
	})
}

func TestANewGameAsksBeforeItEndsTheSavedOne(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		p.Keys("Escape")
		saved := p.Profile.Saved().Meta().ID
		p.Tap("Play", "Cancel", "Play", "Start a new game")
		apptest.Want(p, "best, with the saved game's score", p.Last("start").Best, 1)
		p.Keys("Escape")
		apptest.Want(p, "saved game before a first move", p.Profile.Saved().Meta().ID, saved)
		p.Tap("Play", "Start a new game")
		p.Keys("Up")
		apptest.Want(p, "games given up", p.Profile.Stats().Causes[engine.Quit], 1)
	})
}

// breakDisk puts a file in the place of the player's folder.
func breakDisk(p *apptest.Player) (mend func()) {
	aside := p.Folder + "-aside"
	if err := errors.Join(p.Profile.Flush(), os.Rename(p.Folder, aside), os.WriteFile(p.Folder, nil, 0o600)); err != nil {
		p.T.Fatal(err)
	}
	return func() {
		if err := errors.Join(os.Remove(p.Folder), os.Rename(aside, p.Folder)); err != nil {
			p.T.Fatal(err)
		}
	}
}

func TestSavedIsSaidOnlyOnceItIsTrue(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		mend := breakDisk(p)
		p.Eat(1)
		p.Keys("Space")
		p.Tap("Save")
		p.MustSee("Not saved", "Export")
		apptest.Want(p, "the claim in a pause", p.Sees("Saved."), false)
		mend()
		p.Await("Saved.")
		apptest.Want(p, "the warning", p.Sees("Not saved"), false)

		mend = breakDisk(p)
		p.Keys("Space")
		p.Await("You hit the wall")
		p.App.Pass(time.Second)
		p.MustSee("Not saved", "Export")
		apptest.Want(p, "the claim on the result", p.Sees("saved · rename"), false)
		p.Resize(320, 568)
		p.CheckFit("an unsaved result")
		p.Screenshot("unsaved")
		mend()
		p.Await("saved · rename")
		apptest.Want(p, "the warning", p.Sees("Not saved"), false)
	})
}

// busyStore is still writing, and still rebuilding its scores.
type busyStore struct {
	solo.Store
	busy bool
}

func (s *busyStore) Rebuilding() (float64, bool) { return 0, s.busy }

func (s *busyStore) GameState(id storage.GameID) storage.WriteState {
	if s.busy {
		return storage.Writing
	}
	return s.Store.GameState(id)
}

func (s *busyStore) Finish(r *replay.Replay, final *engine.Game, stored func(string)) storage.Result {
	s.Store.Finish(r, final, stored)
	return storage.Result{Pending: true}
}

func (s *busyStore) ResultOf(id storage.GameID) storage.Result {
	if s.busy {
		return storage.Result{Pending: true}
	}
	return s.Store.ResultOf(id)
}

func TestABusyStoreGetsNoClaimsUntilItIsDone(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		p.Keys("Escape")
		saved, err := replay.Resume(p.Profile.Saved())
		if err != nil {
			t.Fatal(err)
		}
		store := &busyStore{Store: p.Profile, busy: true}
		screen := solo.Continue(p.Host, store, saved)
		defer screen.(ui.Closer).Close()
		p.Window.SetContent(screen.Content())
		screen.Handle(input.Command{Verb: input.Pause})
		p.Crash()
		p.App.Pass(time.Second)
		p.MustSee("once your scores are rebuilt", "still being written", "Export")
		for _, claim := range []string{"BEST", "Best", "New best", "#1", "saved ·"} {
			apptest.Want(p, claim, p.Sees(claim), false)
		}
		store.busy = false
		screen.(ui.Updater).Update()
		p.MustSee("New best!", "#1", "saved · rename")
	})
}

func TestASaveThatWasFinishedElsewhereShowsTheTrueBest(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		p.Keys("Space")
		elsewhere, err := replay.Resume(p.Profile.Saved())
		if err != nil {
			t.Fatal(err)
		}
		for wander := enginetest.Wander(1); elsewhere.Game().Snake(0).Score < 5; {
			elsewhere.Step(wander(elsewhere.Game()))
		}
		elsewhere.Quit()
		p.Profile.Finish(elsewhere.Replay(), elsewhere.Game(), nil)
		p.Keys("Space")
		p.Crash()
		p.MustSee("Best 5")
		apptest.Want(p, "a new best", p.Sees("New best"), false)
	})
}
