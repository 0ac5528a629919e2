//go:build linux

package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

func TestAGameFromTheMenuToTheRestart(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	p.Must(p.Launch("--size", "9x9", "--seed", seedWithAppleAhead(t, 9)))
	p.Wait(rig.Screen("menu"))
	p.Choose("Play")
	start := p.Wait(rig.Msg("start"))
	if start.Head != (rig.Cell{4, 4}) || start.Dir != "up" || start.Length != 3 || start.Mode != "classic" || start.Map != "open" {
		t.Errorf("the start: %v", start)
	}

	p.Press("Down", "Right") // a reversal does not start the game
	if step := p.Wait(rig.Msg("step")); step.Head != (rig.Cell{5, 4}) {
		t.Errorf("the first step: %v", step)
	}
	over := p.Wait(rig.Msg("over"))
	eaten := len(p.logged(rig.Sound("eat")))
	if over.Cause != "wall" || over.Score == 0 || over.Score != eaten || len(p.logged(rig.Sound("crash"))) != 1 {
		t.Errorf("the end, after the sound of %d apples: %v", eaten, over)
	}
	follow(t, enginetest.New(t, readReplay(t, over.Replay).Setup()), p.logged(rig.Msg("step")))

	p.Press("r")
	if again := p.Wait(rig.Msg("start")); again.Score != 0 || !slices.Equal(again.Food, start.Food) {
		t.Errorf("the same seed starts as %v, and again as %v", start, again)
	}
}

func TestSteeringWhilePausedChangesNothing(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	p.play(endless...)
	p.Press("Right")
	for _, key := range []rig.Key{"space", "p"} {
		p.steps(1)
		p.Press(key)
		p.Wait(rig.Msg("pause"))
		p.Press("Down", key)
		if next := p.Wait(func(e rig.Event) bool { return e.Msg == "step" || e.Msg == "resume" }); next.Msg != "resume" {
			t.Errorf("the snake moved while paused: %v", next)
		}
	}
	p.expectCourse("right")
}

func TestTheBestScoreOutlivesTheProcess(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(player){
		"quit":    player.quit,
		"kill -9": func(p player) { p.Must(p.Kill()) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
			over := p.eatAndCrash(p.play("--play"))
			end(p)
			if start := p.play("--play"); start.Best != over.Score {
				t.Errorf("after a score of %d: %v", over.Score, start)
			}
		})
	}
}

func TestRestartAsksWhenThereArePoints(t *testing.T) {
	t.Parallel()
	saved := recordTo(t, 3, enginetest.Open(20, 20, 1), replay.Meta{})
	p := newPlayer(t, desktop, profile.Profile{Saved: saved})
	p.play("--resume")
	p.Press("r")
	p.Control("Keep playing")
	if len(p.logged(rig.Msg("start"))) != 1 {
		t.Fatal("the first R restarted the game")
	}
	p.Press("r")
	if start := p.Wait(rig.Msg("start")); start.Score != 0 || start.Best != saved.Score(0) {
		t.Errorf("after giving up a score of %d: %v", saved.Score(0), start)
	}
	p.Press("r")
	p.Wait(rig.Msg("start")) // with no points, at once
}

func TestFranticKeysAfterADeathDoNothing(t *testing.T) {
	t.Parallel()
	const guard = 500 * time.Millisecond
	p := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
	p.play("--play", "--seed", "1")
	// A round counts only if the log shows that its keys came in time.
	for {
		p.Press("Right")
		crash := p.Wait(rig.Sound("crash"))
		p.Press("Down", "space", "m")
		acted := p.Wait(func(e rig.Event) bool { return e.Msg == "notice" || rig.Sound("move")(e) || rig.Sound("menu")(e) })
		if acted.Time.Sub(crash.Time) < guard {
			if acted.Msg != "notice" {
				t.Fatalf("a key worked the menu %v after the crash", acted.Time.Sub(crash.Time))
			}
			break
		}
		p.Must(p.Kill())
		p.play("--play", "--seed", "1")
	}
	p.Press("Return")
	p.Wait(rig.Msg("start"))
}

func TestAKeyHeldThroughADeathDoesNothingUntilReleased(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
	p.play("--play", "--seed", "1")
	p.Must(p.KeyDown("Up"))
	p.Wait(rig.Msg("over"))
	p.Control("Play again") // the guard has lifted
	p.Must(p.KeyDown("Up", "Up"))
	p.settle()
	if moves := p.logged(rig.Sound("move")); len(moves) > 0 {
		t.Errorf("the held key moved the focus: %v", moves)
	}
	p.Must(p.KeyUp("Up"))
	p.Must(p.KeyDown("Up"))
	p.Wait(rig.Sound("move"))
	p.Wait(rig.Sound("move")) // and now it repeats
}

func TestSoundsReachTheCardUnlessMuted(t *testing.T) {
	t.Parallel()
	options := desktop
	options.Sound = true
	p := newPlayer(t, options, profile.Profile{Options: smallBoard})
	start := p.play("--play")
	p.settle()
	p.eatAndCrash(start)
	p.Control("Play again")
	if heard := p.Sound.Samples(); len(heard) > 0 {
		t.Errorf("%d samples were played while muted", len(heard))
	}

	p.settle()
	p.Press("r")
	p.eatAndCrash(p.Wait(rig.Msg("start")))
	// A turn's soft tick may come before the apple.
	var peak float32
	for count := 1; peak < 0.05; {
		heard, err := p.Sound.Wait(count, rig.DefaultTimeout)
		p.Must(err)
		peak, count = slices.Max(heard), len(heard)+1
	}
	if peak > 1 {
		t.Errorf("the loudest sample is %v", peak)
	}
}

func TestAFullBoardWinsAndIsStored(t *testing.T) {
	t.Parallel()
	nearlyWon, err := profile.Record(enginetest.Open(6, 6, 2), replay.Meta{ID: uuid.New()}, enginetest.Cycle, func(game *engine.Game) bool {
		next := game.Clone()
		next.Step(enginetest.Cycle(game))
		return next.Over()
	})
	if err != nil {
		t.Fatal(err)
	}
	game, err := nearlyWon.Verify()
	if err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, desktop, profile.Profile{Saved: nearlyWon})
	p.play("--resume")
	p.Must(p.Reach("Resume"))
	p.burst("Return", arrows[enginetest.Cycle(game)[0]]) // so that the turn comes during the count-in
	if over := p.Wait(rig.Msg("over")); over.Cause != "won" || over.Score != 33 || len(p.logged(rig.Sound("win"))) != 1 {
		t.Errorf("the end: %v", over)
	}
	p.Choose("Menu", "menu.records")
	p.WaitValue("1.  *", "33")
}
