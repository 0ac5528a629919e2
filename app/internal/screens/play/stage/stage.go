// Package stage shows the frames of any [match.Source]: the board, with its
// header, notice, pads and cards, and its sounds and log. A [Director] adds
// what differs from one kind of game to another.
package stage

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/screens/play/stage/feedback"
	"github.com/snake/snake/app/internal/screens/play/stage/gamelog"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
)

// How long the end of a game stays in view before its card comes.
const (
	crashTime       = 500 * time.Millisecond
	celebrationTime = 2 * time.Second
)

// Director runs one kind of game on a stage.
type Director interface {
	// Follow is called for every frame in turn, once it is the stage's.
	Follow(match.Change)
	// Handle also gets the commands of swipes and pads.
	Handle(input.Command) bool
}

// Config is what a stage is made from.
type Config struct {
	Host     ui.Host
	Options  ui.Options
	Director Director
	Corner   Corner
	// Footer, if set, is a row of controls that stays in view.
	Footer fyne.CanvasObject
	// BeginRound is set if the source plays one round after another. It is
	// called before the first frame of each.
	BeginRound func(*engine.Game)
}

// Corner is the button that is always at hand.
type Corner struct {
	Label  msg.Text
	Icon   kit.Icon
	Action func()
	// WhilePlaying hides it once the game is over.
	WhilePlaying bool
}

// Stage is the part of a play screen that all kinds of game share. A director
// embeds it, and so implements most of the interfaces of [ui.Screen].
type Stage struct {
	config   Config
	view     *view
	feedback *feedback.Feedback
	frames   *frameFeed

	snakes Snakes
	// level is the number of the journey's level, or 0.
	level int
	piece sounds.Piece
	// seen is set while the player can see the screen, and engaged while the
	// stage holds back warnings and plays the music.
	seen, engaged bool
}

// New returns an empty stage.
func New(config Config) *Stage {
	s := &Stage{config: config}
	s.view = newView(config, s.touched)
	s.feedback = feedback.New(config.Host, s.view.board)
	s.frames = &frameFeed{stage: s}
	s.Update()
	return s
}

// Play replaces whatever is on the stage with the source that start returns.
// best is the score to beat, for the log.
func (s *Stage) Play(best int, start func(*match.Mailbox) match.Source) { s.frames.play(best, start) }

// Frame returns the frame on show. Its Game is nil before the first.
func (s *Stage) Frame() match.Frame { return s.frames.shown }

// CatchUp takes the frames that are on their way, so that a command which
// comes right after a restart, a pause or a resume finds it done.
func (s *Stage) CatchUp() { s.frames.inbox.Flush() }

// Steer turns the snake that a command is for. It reports false if the command
// steers nobody at this screen.
func (s *Stage) Steer(command input.Command) bool {
	snake, d := s.snakes.steeredBy(command)
	if d != engine.Straight && !command.Repeat {
		s.frames.steer(snake, d)
	}
	return d != engine.Straight
}

// SetSnakes says who is who.
func (s *Stage) SetSnakes(snakes Snakes) {
	s.snakes = snakes
	s.Update()
}

// Style returns the look of this game.
func (s *Stage) Style() paint.Style { return s.view.style }

// Header returns the figures or standings that go with the board.
func (s *Stage) Header() *Header { return s.view.header }

// Notice returns the words that go beside the board.
func (s *Stage) Notice() *Notice { return s.view.notice }

// Cards returns the layer above the board. It is cleared when play goes on.
func (s *Stage) Cards() *card.Layer { return s.view.cards }

// ShowResult brings in a card once the end of the game has been seen.
func (s *Stage) ShowResult(result card.Card) {
	game, motion, delay := s.Frame().Game, !s.Style().ReduceMotion, crashTime
	if motion && card.FilledBoard(game) {
		delay = celebrationTime
	}
	s.Cards().ShowAfter(result, delay, motion)
}

// Celebrate throws confetti, to a sound.
func (s *Stage) Celebrate(effect sounds.Effect) {
	s.config.Host.Sound(effect)
	s.view.board.Celebrate()
}

// OverLogger returns the function that logs the end of the present game, once
// the path of its replay is known.
func (s *Stage) OverLogger() func(replayPath string) {
	final, snake := s.Frame().Game, s.snakes.Main
	return func(replayPath string) { gamelog.Over(s.config.Host.Log, final, snake, replayPath) }
}

// touched passes on a swipe or a press of a pad, unless it has missed a
// card that must be answered.
func (s *Stage) touched(player int, d engine.Direction, relative bool) {
	if s.CatchUp(); s.Cards().IsOpen() && s.Frame().Phase != match.Waiting || s.Frame().Game == nil || player >= len(s.snakes.Steered) {
		return
	}
	s.config.Host.Devices.UsePointer()
	if relative {
		d = turn(s.frames.course(s.snakes.Steered[player]), d)
	}
	s.config.Director.Handle(input.Steer(player, d))
}
