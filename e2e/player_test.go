//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// The windows of these tests are small, because drawing them takes most of the time.
var (
	desktop = rig.Options{Env: []string{"FYNE_SCALE=0.5"}}
	phone   = rig.Options{Driver: rig.Mobile}
)

var arrows = map[engine.Direction]rig.Key{engine.Up: "Up", engine.Down: "Down", engine.Left: "Left", engine.Right: "Right"}

// A player is a game under test, with the things that players often do.
type player struct {
	rigtest.Game
	t *testing.T
}

// newPlayer returns a game that has yet to be launched. The test fails if
// Fyne complains of anything.
func newPlayer(t *testing.T, options rig.Options, past profile.Profile) player {
	t.Helper()
	p := player{rigtest.New(t, options), t}
	edit := past.Options
	past.Options = func(o *storage.Options) {
		// The menu's rain would take half a core.
		if o.ReduceMotion = true; edit != nil {
			edit(o)
		}
	}
	p.Must(past.Write(p.DataDir()))
	t.Cleanup(func() {
		if !p.Running() {
			return
		}
		// Fyne may catch itself rewriting its Preferences, and finds no D-Bus here. Neither does harm.
		output := strings.NewReplacer(
			"Fyne error:  Preferences load error", "", "Fyne error:  failed to watch theme settings", "",
		).Replace(p.Output())
		if strings.Contains(output, "Fyne error") {
			t.Errorf("the game printed:\n%s", p.Output())
		}
	})
	return p
}

// play launches the game, and returns the start of what the flags put on the board.
func (p player) play(flags ...string) rig.Event {
	p.t.Helper()
	p.Must(p.Launch(flags...))
	start := p.Wait(rig.Msg("start"))
	p.Must(p.WaitLayout())
	return start
}

// quit closes the window, and expects a clean exit.
func (p player) quit() {
	p.t.Helper()
	p.Must(p.CloseWindow())
	p.expectExit()
}

func (p player) expectExit() {
	p.t.Helper()
	if status, err := p.WaitExit(); err != nil || status != 0 {
		p.t.Fatalf("exit status %d, %v\n%s", status, err, p.Output())
	}
}

// burst presses keys within one step.
func (p player) burst(keys ...rig.Key) {
	p.t.Helper()
	p.Must(p.AtOnce(func() error { return p.Game.Game.Press(keys...) }))
}

// settle returns once the game has dealt with every key so far. It toggles the sound.
func (p player) settle() rig.Event {
	p.t.Helper()
	p.Press("m")
	return p.Wait(rig.Notice("Sound"))
}

// steps waits for the next steps.
func (p player) steps(count int) (steps []rig.Event) {
	p.t.Helper()
	for range count {
		steps = append(steps, p.Wait(rig.Msg("step")))
	}
	return steps
}

// logged returns the events of this launch that match.
func (p player) logged(match rig.Match) []rig.Event {
	p.t.Helper()
	return slices.DeleteFunc(p.Events(), func(e rig.Event) bool { return !match(e) })
}

// expectCourse waits for the last of some headings, and for a second more, in
// which a stray turn would show. The snake must have taken no others.
func (p player) expectCourse(want ...string) {
	p.t.Helper()
	p.Wait(func(rig.Event) bool { return len(slices.Compact(headings(p.logged(rig.Msg("step"))))) >= len(want) })
	p.Must(p.SkipEvents())
	p.steps(4)
	if got := slices.Compact(headings(p.logged(rig.Msg("step")))); !slices.Equal(got, want) {
		p.t.Errorf("the snake went %v, want %v", got, want)
	}
}

func headings(steps []rig.Event) (dirs []string) {
	for _, step := range steps {
		dirs = append(dirs, step.Dir)
	}
	return dirs
}

func heading(dir string) rig.Match {
	return func(e rig.Event) bool { return e.Msg == "step" && e.Dir == dir }
}

// smallBoard is over in three steps, and nearly always has an apple in reach.
func smallBoard(o *storage.Options) {
	o.Solo.Size, o.Solo.Rules.Apples = engine.Size{Width: 5, Height: 5}, 5
}

// eatAndCrash restarts a game with solid edges until one key leads over an
// apple to the edge. It returns the game's end.
func (p player) eatAndCrash(start rig.Event) rig.Event {
	p.t.Helper()
	for {
		for _, apple := range start.Food {
			switch dx, dy := apple[0]-start.Head[0], apple[1]-start.Head[1]; {
			case dy == 0 && dx > 0:
				p.Press("Right")
			case dy == 0 && dx < 0:
				p.Press("Left")
			case dx == 0 && dy < 0:
				p.Press("Up")
			default:
				continue
			}
			return p.Wait(rig.Msg("over"))
		}
		p.Press(rig.PositionR)
		start = p.Wait(rig.Msg("start"))
	}
}
