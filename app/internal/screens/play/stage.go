// Package play is the one screen on which games are shown. A stage draws the
// frames of any [match.Source]; each kind of game directs it in its own way.
package play

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/widgets"
)

// director is what differs from one kind of game to another.
type director interface {
	// follow is called for every frame in turn, once it is the stage's. was
	// is the frame before it, or the zero Frame at the start of a game.
	follow(was match.Frame)
	// interrupt answers the button in the corner.
	interrupt()
}

type stage struct {
	host     ui.Host
	options  ui.Options
	director director

	content *fyne.Container
	board   *widgets.Board
	header  fyne.CanvasObject
	corner  *kit.Button
	caption *caption
	// extras holds the pads or the footer, which go beside the board.
	extras *fyne.Container
	pads   []*widgets.Pad
	footer fyne.CanvasObject
	overlay

	style paint.Style
	// dress adapts the player's chosen look to this game.
	dress  func(paint.Style) paint.Style
	source match.Source
	// local is the source, for the kinds of game that run on this device.
	local *match.Local
	inbox *match.Mailbox
	frame match.Frame
	// me is the snake that the log and the sounds follow.
	me int
	// tags name the snakes that are pointed out while play stands still.
	tags []string
	// best is the score to beat, for the log.
	best int
}

func newStage(host ui.Host, options ui.Options, d director, header fyne.CanvasObject) *stage {
	s := &stage{host: host, options: options, director: d, header: header, style: ui.StyleOf(options.Options())}
	s.dress = func(style paint.Style) paint.Style { return style }
	s.board = widgets.NewBoard(s.style)
	s.board.Keys = host.Keyboard
	s.corner = kit.NewIconButton(msg.TODO("Pause"), kit.PauseIcon, d.interrupt)
	s.caption = newCaption()
	s.extras, s.layer = container.NewWithoutLayout(), container.NewWithoutLayout()
	s.content = kit.Arranged(s.arrange, s.board, header, s.corner, s.caption.line, s.caption.column, s.extras, s.layer)
	return s
}

// Content implements [ui.Screen].
func (s *stage) Content() fyne.CanvasObject { return s.content }

// Release implements [ui.Releaser].
func (s *stage) Release() { s.board.Release() }

// KeyTarget returns the widget that should have Fyne's focus.
func (s *stage) KeyTarget() fyne.Focusable { return s.board }

func (s *stage) setDress(dress func(paint.Style) paint.Style) {
	s.dress, s.style = dress, dress(ui.StyleOf(s.options.Options()))
	s.board.SetStyle(s.style)
}

// dressPeople tags the first snakes, and gives each its own shapes.
func (s *stage) dressPeople(names []string) {
	s.tags = names
	s.setDress(func(style paint.Style) paint.Style { return style.WithPeople(len(names)) })
}

// Update implements [ui.Updater].
func (s *stage) Update() {
	s.setDress(s.dress)
	s.labelMute()
}

func (s *stage) setFooter(footer fyne.CanvasObject) {
	s.footer = footer
	s.extras.Add(footer)
}

// addPad adds a direction pad that steers a snake.
func (s *stage) addPad(snake int) *widgets.Pad {
	pad := widgets.NewPad(func(d engine.Direction) { s.steer(snake, d) })
	s.pads = append(s.pads, pad)
	s.extras.Add(pad)
	return pad
}

// steerByTouch gives swipes, and the pad if it is on, to one snake.
func (s *stage) steerByTouch(snake int) {
	s.board.OnSwipe = func(d engine.Direction) { s.steer(snake, d) }
	if s.options.Options().Pad {
		s.addPad(snake)
	}
}

// mailbox clears the stage for a new game, and returns where its frames go.
func (s *stage) mailbox() *match.Mailbox {
	s.stop()
	s.frame = match.Frame{}
	s.dismiss()
	s.inbox = match.NewMailbox(s.host.Post, s.receive)
	return s.inbox
}

// catchUp takes the frames that are on their way, so that a key which follows
// hard on a restart, a pause or a resume finds it done.
func (s *stage) catchUp() { s.inbox.Flush() }

func (s *stage) stop() {
	if s.source != nil {
		s.source.Close()
	}
	s.board.Stop()
}

// steer turns the eyes at once: waiting for the source's answer would cost a frame.
func (s *stage) steer(snake int, d engine.Direction) {
	s.source.Steer(snake, d)
	f := &s.frame
	moving := f.Phase == match.Running || f.Phase == match.Counting
	if moving && f.Gaze[snake] == engine.Straight && d.Turns(f.Game.Snake(snake).Heading) {
		f.Gaze[snake] = d
		s.draw(*f)
	}
}

// receive draws the newest frame, and acts on every one.
func (s *stage) receive(frames []match.Frame) {
	s.draw(frames[len(frames)-1])
	for _, frame := range frames {
		was := s.frame
		if s.frame = frame; was.Game == nil {
			s.rearrange()
		}
		s.report(was)
		s.react(was)
		s.director.follow(was)
	}
}

func (s *stage) draw(f match.Frame) {
	s.board.ShowScene(paint.Scene{
		Transition: paint.Transition{Game: f.Game, Before: f.Before},
		Ghost:      paint.Transition{Game: f.Ghost, Before: f.GhostBefore},
		Gaze:       f.Gaze,
	}, f.At, f.Span)
	s.board.SetMarks(s.marks(f)...)
}

// entered reports whether the present frame begins a phase.
func (s *stage) entered(phase match.Phase, was match.Frame) bool {
	return s.frame.Phase == phase && (was.Game == nil || was.Phase != phase)
}

func (s *stage) played() time.Duration {
	return time.Duration(s.frame.Game.ElapsedMillis()) * time.Millisecond
}

// readout returns the HUD's figures for the present frame.
func (s *stage) readout(targetName string, target int) widgets.Readout {
	game := s.frame.Game
	star, _ := game.Star()
	return widgets.Readout{
		Score: game.Snake(s.me).Score, Target: target, TargetName: targetName, Speed: game.Speed(),
		Stars: game.Rules().Mode == engine.Arcade, Star: star, Food: s.style.Food,
	}
}
