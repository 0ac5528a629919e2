package shell

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// player is someone at the whole game, which runs without a display.
type player struct {
	*shell
	t      *testing.T
	app    *kittest.App
	folder string
	events bytes.Buffer
	volume int
	seeds  rand.Source
}

// event is a line of the log.
type event struct {
	Msg, Name, Dir, Cause string
	Tick, Score, Best     int
	Width                 int
	Head                  [2]int
	Food                  [][2]int
}

// asPlayer starts the game with some flags, for a new player.
func asPlayer(t *testing.T, flags string, body func(*player)) {
	t.Helper()
	folder := t.TempDir()
	cryptotest.SetGlobalRandom(t, 1) // for IDs, and for rooms' codes and food
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		p := &player{t: t, app: app, folder: folder, seeds: rand.NewPCG(1, 0)}
		p.start(flags)
		defer p.stop()
		body(p)
	})
}

func (p *player) start(flags string) {
	p.t.Helper()
	p.events.Reset()
	err := launch.Execute(strings.Fields(flags), io.Discard, func(request launch.Request) (err error) {
		p.shell, err = open(Config{
			App: p.app, Place: storage.InFolder(p.folder), Speaker: p, Request: request, Seeds: p.seeds,
			Log: slog.New(slog.NewJSONHandler(&p.events, nil)), CheckDisplay: func() error { return nil },
		})
		return err
	})
	if err != nil {
		p.t.Fatal(err)
	}
	p.app.Settle()
}

func (p *player) stop() {
	if err := p.close(); err != nil {
		p.t.Error(err)
	}
	p.app.Settle()
	p.window.Close() // or it would contend with the next for the app's zoom
}

func (p *player) relaunch(flags string) {
	p.t.Helper()
	p.stop()
	p.start(flags)
}

func (*player) Play(sounds.Effect)     {}
func (p *player) SetVolume(volume int) { p.volume = volume }
func (*player) Suspend()               {}
func (*player) Resume()                {}

func (p *player) keys(keys ...input.Key) {
	for _, key := range keys {
		p.press(input.NewPress(key, key))
		p.app.Settle()
	}
}

func (p *player) resize(width, height float32) {
	p.window.Resize(fyne.NewSize(width, height))
	p.app.Settle()
}

// tap taps the topmost item of a name, scrolling to it first.
func (p *player) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		for _, menu := range kittest.Find[*kit.Menu](p.root) {
			if at := slices.IndexFunc(menu.Object.Items(), func(i kit.Item) bool { return i.Label() == label }); at >= 0 {
				menu.Object.Focus(menu.Object.Items()[at])
			}
		}
		items := kittest.Find[kit.Item](p.root)
		slices.Reverse(items)
		at := slices.IndexFunc(items, func(i kittest.Found[kit.Item]) bool { return i.Object.Label() == label })
		if at < 0 {
			p.t.Fatalf("there is no %q among %q", label, p.words())
		}
		box := items[at].Box
		test.TapCanvas(p.window.Canvas(), fyne.NewPos(box.X+10, box.Center().Y))
		p.app.Settle()
	}
}

func (p *player) words() (words []string) {
	for _, text := range kittest.Find[*canvas.Text](p.root) {
		words = append(words, text.Object.Text)
	}
	return words
}

func (p *player) sees(phrase string) bool {
	return strings.Contains(strings.Join(p.words(), " "), phrase)
}

func (p *player) mustSee(phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if !p.sees(phrase) {
			p.t.Fatalf("%q is not among %q", phrase, p.words())
		}
	}
}

func (p *player) logged(msg string) (events []event) {
	for line := range bytes.Lines(p.events.Bytes()) {
		if !bytes.Contains(line, []byte(`"msg":"`+msg+`"`)) {
			continue
		}
		var e event
		if err := json.Unmarshal(line, &e); err != nil {
			p.t.Fatal(err)
		}
		events = append(events, e)
	}
	return events
}

func (p *player) last(msg string) event {
	p.t.Helper()
	events := p.logged(msg)
	if len(events) == 0 {
		p.t.Fatalf("no %q was logged in:\n%s", msg, p.events.String())
	}
	return events[len(events)-1]
}

func (p *player) until(what string, done func() bool) {
	p.t.Helper()
	for range 2000 {
		if done() {
			return
		}
		p.app.Pass(30 * time.Millisecond)
	}
	p.t.Fatalf("a minute passed without %s; the screen says %q", what, p.words())
}

// eat plays a new game on an open board until it has so many apples.
func (p *player) eat(apples int) {
	p.t.Helper()
	at, arrows := p.last("start"), map[engine.Direction]input.Key{engine.Up: "Up", engine.Right: "Right", engine.Down: "Down", engine.Left: "Left"}
	for at.Score < apples {
		steps := len(p.logged("step"))
		p.keys(arrows[towardsFood(at)])
		p.until("a step", func() bool { return len(p.logged("step")) > steps })
		at = p.last("step")
	}
}

// towardsFood suits a snake too short to be in its own way.
func towardsFood(at event) engine.Direction {
	best, least := engine.Straight, 0
	for _, d := range engine.Directions() {
		to := engine.Cell{X: at.Head[0], Y: at.Head[1]}.Moved(d)
		dx, dy := to.X-at.Food[0][0], to.Y-at.Food[0][1]
		distance := dx*dx + dy*dy
		inside := engine.Size{Width: 20, Height: 20}.Contains(to)
		if inside && d.Opposite().String() != at.Dir && (best == engine.Straight || distance < least) {
			best, least = d, distance
		}
	}
	return best
}

// crash lets the snake run into an edge, and waits for the game to be stored.
func (p *player) crash() {
	p.t.Helper()
	games := len(p.logged("over"))
	p.until("the end of the game", func() bool { return len(p.logged("over")) > games })
}

func want[T comparable](p *player, what string, got, expected T) {
	p.t.Helper()
	if got != expected {
		p.t.Errorf("%s = %v, want %v", what, got, expected)
	}
}
