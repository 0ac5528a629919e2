package stage_test

import (
	"log/slog"
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

// rig is a stage whose frames the test sends, with stand-ins for all else.
type rig struct {
	ui.Toasts
	ui.Speaker
	stage    *stage.Stage
	window   fyne.Window
	out      *match.Mailbox
	followed []match.Change
	commands []input.Command
}

func (*rig) HoldWarnings(bool)           {}
func (*rig) SetMusic(sounds.Music)       {}
func (*rig) Options() storage.Options    { return storage.Options{Pad: true, ReduceMotion: true} }
func (*rig) SetOptions(storage.Options)  {}
func (r *rig) Follow(c match.Change)     { r.followed = append(r.followed, c) }
func (*rig) Steer(int, engine.Direction) {}
func (*rig) Close()                      {}

func (r *rig) Handle(command input.Command) bool {
	r.commands = append(r.commands, command)
	return true
}

func newRig(app *kittest.App, post func(func())) *rig {
	r := new(rig)
	host := ui.Host{Devices: ui.NewDevices(func() {}), Toasts: r, Speaker: r, Log: slog.New(slog.DiscardHandler), Post: post, Keyboard: input.NewKeyboard(func(input.Press) {})}
	r.stage = stage.New(stage.Config{Host: host, Options: r, Director: r, Corner: stage.Corner{Icon: kit.PauseIcon}})
	r.window = app.Show(r.stage.Content(), 320, 568)
	r.stage.Play(0, func(out *match.Mailbox) match.Source {
		r.out = out
		return r
	})
	return r
}

// step returns the frame of a step from a position, which it leaves as it is.
func step(from *engine.Game, turn engine.Direction, span time.Duration) match.Frame {
	game := from.Clone()
	game.Step(engine.Turns{turn})
	return match.Frame{Phase: match.Running, Game: game, Before: from, At: time.Now(), Span: span, Stepped: true}
}

func TestAFrameThatWaitsIsTakenAtTheStartOfThePaint(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		r := newRig(app, func(func()) {}) // no posted call ever gets its turn
		first := step(enginetest.New(t, enginetest.Open(9, 9, 1)), engine.Straight, time.Second)
		r.out.Send(first)
		r.stage.CatchUp()
		app.Pass(time.Second)
		r.out.Send(step(first.Game, engine.Straight, time.Second))
		app.Pass(kittest.FrameTime)
		if len(r.followed) != 2 {
			t.Errorf("%d of 2 frames were taken", len(r.followed))
		}
	})
}

func TestSwipesAndPadsGiveTheCommandsOfKeys(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		r := newRig(app, fyne.Do)
		r.out.Send(match.Frame{Phase: match.Paused, Game: enginetest.New(t, enginetest.Open(9, 9, 1))})
		swipe := func() { kittest.Find[*widgets.Board](r.stage.Content())[0].Object.OnSwipe(engine.Left) }
		r.stage.SetSnakes(stage.Snakes{Steered: []int{0}})
		swipe()
		r.stage.Cards().Show(card.Card{})
		swipe()
		r.stage.Cards().Dismiss()
		r.stage.SetSnakes(stage.Snakes{Steered: []int{0, 1}})
		pad := kittest.Find[*widgets.Pad](r.stage.Content())[1]
		pad.Object.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(pad.Box.W/2, 0)}})
		if want := []input.Command{input.Steer(0, engine.Left), input.Steer(1, engine.Up)}; !slices.Equal(r.commands, want) {
			t.Errorf("commands = %v, want %v", r.commands, want)
		}
	})
}

func TestAWrongGuessIsEased(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		start := enginetest.New(t, enginetest.Open(9, 9, 1))
		guess, truth := step(start, engine.Straight, 0), step(start, engine.Left, 0)
		corrected := truth
		corrected.Stepped, corrected.Mistaken = false, &guess
		eased, plain := newRig(app, fyne.Do), newRig(app, fyne.Do)
		eased.out.Send(guess)
		app.Settle()
		eased.out.Send(corrected)
		plain.out.Send(truth)
		differ := func(after time.Duration) bool {
			app.Pass(after)
			return !reflect.DeepEqual(eased.window.Canvas().Capture(), plain.window.Canvas().Capture())
		}
		if !differ(kittest.FrameTime) {
			t.Error("the head jumped to its place")
		}
		if differ(200 * time.Millisecond) {
			t.Error("the head is still sliding")
		}
	})
}
