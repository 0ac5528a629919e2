// Package local is what the directors of games on this device share: starting
// a match on the stage, and pausing it.
package local

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/google/uuid"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Store is what every such game needs of a player's data.
type Store interface {
	ui.Options
	// DrawSeed returns a seed that nobody has chosen.
	DrawSeed() uint64
	SetPlaying(bool)
	Finish(r *replay.Replay, final *engine.Game, stored func(path string)) storage.Result
}

// Game is a stage whose source is a match on this device.
type Game struct {
	*stage.Stage
	store Store
	match *match.Local
	// mute is the button of the latest pause card.
	mute *kit.Button
}

// New returns an empty stage with a pause button. footer may be nil.
func New(host ui.Host, store Store, director stage.Director, footer fyne.CanvasObject) *Game {
	pause := func() { director.Handle(input.Command{Verb: input.Pause}) }
	return &Game{store: store, Stage: stage.New(stage.Config{
		Host: host, Options: store, Director: director, Footer: footer,
		Corner: stage.Corner{Label: msg.PlayPause(), Icon: kit.PauseIcon, Action: pause, WhilePlaying: true},
	})}
}

// NewMeta describes a game that begins now.
func NewMeta(kind replay.Kind) replay.Meta {
	return replay.Meta{ID: uuid.New(), StartedUnix: time.Now().Unix(), Kind: kind}
}

// Start replaces whatever is on the stage. best is the score to beat.
func (g *Game) Start(config match.Config, best int) {
	g.Play(best, func(out *match.Mailbox) match.Source {
		g.match = match.Start(config, out)
		return g.match
	})
}

// Match returns the match that was started last.
func (g *Game) Match() *match.Local { return g.match }

// Pauses reports whether a command pauses or resumes. Space resumes wherever
// the focus is, since a late steering key may have moved it onto Restart.
func (g *Game) Pauses(command input.Command) bool {
	switch phase := g.Frame().Phase; command.Verb {
	case input.Pause, input.ChooseOrPause:
		return phase != match.Over
	case input.SystemBack:
		return !phase.Stopped()
	default:
		return false
	}
}

// SteerAlone steers the only player's snake, and says why a first move backwards starts nothing.
func (g *Game) SteerAlone(command input.Command) bool {
	if f := g.Frame(); f.Phase == match.Waiting && command.Heading() == f.Game.Snake(0).Heading.Opposite() {
		g.Notice().SetBanner(stage.Banner{Title: msg.PlayNoReversing(), Note: msg.PlayStartAnotherWay()})
	}
	return g.Steer(command)
}

// TogglePause pauses or resumes.
func (g *Game) TogglePause() {
	if g.Frame().Phase == match.Paused {
		g.match.Resume()
	} else {
		g.match.Pause()
	}
}

// PauseCard returns a pause card with rows of further buttons. Mute joins the last.
func (g *Game) PauseCard(rows ...[]*kit.Button) card.Card {
	g.mute = kit.NewButton(msg.PlayMute(), func() { ui.Change(g.store, func(o *storage.Options) { o.Muted = !o.Muted }) })
	g.labelMute()
	rows[len(rows)-1] = slices.Insert(rows[len(rows)-1], 0, g.mute)
	return card.Card{
		Emblem: card.Head(g.Style().Snakes[0]), Title: msg.PlayPaused(), Note: g.Notice().Caption(),
		Primary: kit.NewButton(msg.PlayResume(), g.match.Resume), Others: rows,
	}
}

func (g *Game) labelMute() {
	switch {
	case g.mute == nil:
	case g.store.Options().Muted:
		g.mute.SetLabel(msg.PlayUnmute())
	default:
		g.mute.SetLabel(msg.PlayMute())
	}
}

// Finish stores the game on show, which is over, and then logs its end.
func (g *Game) Finish() storage.Result {
	return g.store.Finish(g.Frame().Replay, g.Frame().Game, g.OverLogger())
}

// Update implements [ui.Updater].
func (g *Game) Update() {
	g.Stage.Update()
	g.labelMute()
}

// SetSeen implements [ui.VisibilityListener]. Nobody plays unseen.
func (g *Game) SetSeen(seen bool) {
	if g.Stage.SetSeen(seen); !seen {
		g.match.Halt()
	}
}

// Close implements [ui.Closer].
func (g *Game) Close() {
	g.Stage.Close()
	g.store.SetPlaying(false)
}
