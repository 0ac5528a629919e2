//go:build linux

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage"
)

// tenByTen is the game of tenByTenFlags, in which a short snake cannot crash.
func tenByTen() engine.Setup {
	setup := enginetest.Open(10, 10, 3)
	setup.Rules = setup.Rules.With(engine.Easy)
	setup.Rules.Apples = 5
	return setup
}

var tenByTenFlags = []string{"--play", "--difficulty", "easy", "--size", "10x10", "--apples", "5", "--seed", "3"}

func TestAnInterruptedGameComesBackTheSame(t *testing.T) {
	t.Parallel()
	const stepsIn5Seconds = 5000 / 220
	for name, c := range map[string]struct {
		played, mayLose int
		end             func(player)
	}{
		"closing the window": {3, 0, player.quit},
		"Esc twice": {3, 0, func(p player) {
			p.Press("Escape", "Escape")
			p.expectExit()
		}},
		"SIGTERM": {3, 0, func(p player) { p.Must(p.Terminate()) }},
		"kill -9": {stepsIn5Seconds + 1, stepsIn5Seconds, func(p player) { p.Must(p.Kill()) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, desktop, profile.Profile{})
			p.play(tenByTenFlags...)
			p.Press("Right")
			p.steps(c.played)
			c.end(p)
			before := p.logged(rig.Msg("step"))

			start := p.play("--resume")
			p.Wait(rig.Msg("pause"))
			if lost := len(before) - start.Tick; lost < 0 || lost > c.mayLose {
				t.Fatalf("after %d steps, the game came back at step %d", len(before), start.Tick)
			}
			game := enginetest.New(t, tenByTen())
			follow(t, game, before[:start.Tick])
			expectPosition(t, start, game)

			p.Choose("Resume")
			p.Wait(rig.Msg("resume"))
			p.zigzagToAnApple(start.Score)
			follow(t, game, p.logged(rig.Msg("step")))
		})
	}
}

// zigzagToAnApple takes strides of uneven lengths, so that it cannot go round in a rut.
func (p player) zigzagToAnApple(score int) {
	p.t.Helper()
	for turn := 0; ; turn++ {
		p.Press([]rig.Key{"Up", "Right"}[turn%2])
		if steps := p.steps(1 + turn%3); steps[len(steps)-1].Score > score {
			return
		}
	}
}

func TestLosingTheFocusPausesAndSaves(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	p.play(endless...)
	p.Press("Right")
	p.steps(2)
	p.Must(p.Blur())
	p.Wait(rig.Msg("pause"))
	played := len(p.logged(rig.Msg("step")))
	p.awaitSave(func(save *replay.Replay) bool { return save.Steps() == played })

	p.Must(p.Focus())
	p.settle()
	if resumed := p.logged(rig.Msg("resume")); len(resumed) > 0 || len(p.logged(rig.Msg("step"))) != played {
		t.Errorf("the game went on by itself: %v", resumed)
	}
	p.Must(p.Kill())
	if start := p.play("--resume"); start.Tick != played {
		t.Errorf("after %d steps: %v", played, start)
	}
}

func TestANewGameAsksBeforeItEndsTheSavedOne(t *testing.T) {
	t.Parallel()
	saved := recordTo(t, 3, enginetest.Open(20, 20, 1), replay.Meta{})
	p := newPlayer(t, desktop, profile.Profile{Saved: saved})
	p.Must(p.Launch())
	p.Choose("Play", "Cancel", "Play", "Continue the saved game")
	if start := p.Wait(rig.Msg("start")); start.Tick != saved.Steps() {
		t.Errorf("a game of %d steps came back as %v", saved.Steps(), start)
	}
	p.Choose("Menu", "Play", "Start a new game")
	if start := p.Wait(rig.Msg("start")); start.Tick != 0 || start.Best != saved.Score(0) {
		t.Errorf("a game that scored %d was followed by %v", saved.Score(0), start)
	}
}

func TestARecordBeatenInMidGameOutlivesAKill(t *testing.T) {
	t.Parallel()
	saved := recordTo(t, 1, tenByTen(), replay.Meta{})
	p := newPlayer(t, desktop, profile.Profile{Saved: saved, Options: func(o *storage.Options) {
		o.Solo.Rules, o.Solo.Size = tenByTen().Rules, tenByTen().Map.Size
	}})
	p.play("--resume")
	p.Choose("Resume")
	record := p.Wait(rig.Msg("step")).Score
	p.awaitSave(func(save *replay.Replay) bool { return save.Score(0) >= record })
	p.Must(p.Kill())
	if start := p.play("--play"); record <= saved.Score(0) || start.Best < record {
		t.Errorf("after a score went from %d to %d: %v", saved.Score(0), record, start)
	}
}

// awaitSave watches the disk, since the log does not tell of saves.
func (p player) awaitSave(match func(*replay.Replay) bool) {
	p.t.Helper()
	p.Must(p.Until("the save", func() bool {
		saves, _ := filepath.Glob(filepath.Join(p.DataDir(), "data", "saves", "*"+replay.Extension))
		return len(saves) == 1 && match(readReplay(p.t, saves[0]))
	}))
}
