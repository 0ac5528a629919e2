package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/screens/play/stage/gamelog"
	"github.com/snake/snake/app/internal/screens/play/stage/layout"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

// view holds a stage's widgets, and keeps them in their places.
type view struct {
	content *fyne.Container
	board   *widgets.Board
	// surround is all that goes round the board.
	surround *fyne.Container
	header   *Header
	corner   *kit.Button
	notice   *Notice
	pads     pads
	footer   fyne.CanvasObject
	cards    *card.Layer

	style paint.Style
	// game is the position that the board shows.
	game *engine.Game
	plan layout.Plan
	// place is the card's, if one is open.
	place layout.CardPlace
	// hidesCorner is set if that button has nothing to do once the game is over.
	hidesCorner bool
}

func newView(config Config, touched touchHandler) *view {
	v := &view{style: ui.StyleOf(config.Options.Options()), footer: config.Footer, hidesCorner: config.Corner.WhilePlaying}
	v.board = widgets.NewBoard(v.style)
	v.board.Keys = config.Host.Keyboard
	v.notice = newNotice(&v.style)
	v.header = newHeader(v.board.Minimap(), &v.style)
	v.corner = kit.NewIconButton(config.Corner.Label, config.Corner.Icon, config.Corner.Action)
	v.pads = pads{content: container.NewWithoutLayout(), touched: touched}
	v.cards = card.NewLayer(config.Host, v.rearrange)
	v.surround = container.NewWithoutLayout(v.header.content, v.corner, v.notice.content, v.pads.content)
	if v.footer != nil {
		v.surround.Add(v.footer)
	}
	v.content = kit.Arranged(v.arrange, v.board, v.surround, v.cards.Content())
	v.board.OnView = viewLogger(config.Host, v.content, v.header.rearrange)
	return v
}

// viewLogger logs only the view in which a layout ends.
func viewLogger(host ui.Host, screen fyne.CanvasObject, changed func()) func(widgets.View) {
	var latest, logged widgets.View
	return func(view widgets.View) {
		latest = view
		changed()
		host.Post(func() {
			if latest != logged {
				logged = latest
				gamelog.View(host.Log, latest, screen)
			}
		})
	}
}

// apply takes up the player's options.
func (v *view) apply(options storage.Options, snakes Snakes) {
	if v.style = ui.StyleOf(options); snakes.Style != nil {
		v.style = snakes.Style(v.style)
	}
	v.board.SetStyle(v.style)
	if options.WholeBoard || snakes.WholeBoard || len(snakes.Steered) > 1 {
		v.board.ShowWhole()
	} else {
		v.board.Follow(snakes.Main)
	}
	if v.board.OnSwipe = nil; len(snakes.Steered) == 1 {
		v.board.OnSwipe = func(d engine.Direction) { v.pads.touched(0, d, false) }
	}
	touching := len(snakes.Steered)
	if snakes.HidePads {
		touching = 0
	}
	if v.pads.apply(options, touching, &v.style) {
		v.rearrange()
	}
}

// clear makes ready for another game.
func (v *view) clear() {
	v.board.Stop()
	v.cards.Dismiss()
	v.notice.SetBanner(Banner{})
}

func (v *view) draw(f match.Frame, tags []msg.Text) {
	v.game = f.Game
	v.board.ShowScene(paint.Scene{
		Transition: paint.Transition{Game: f.Game, Before: f.Before},
		Ghost:      paint.Transition{Game: f.Ghost, Before: f.GhostBefore},
		Gaze:       f.Gaze,
	}, f.At, f.Span)
	v.board.SetMarks(marks(f, tags)...)
}

func (v *view) follow(c match.Change) {
	if c.First() {
		v.rearrange()
	}
	if c.Entered(c.Phase) && !c.Phase.Stopped() {
		v.cards.Dismiss()
	}
	kit.ShowIf(!v.hidesCorner || c.Phase != match.Over, v.corner)
	v.notice.follow(c.Frame)
	if c.Mistaken != nil {
		easeHeads(v.board, c.Frame)
	}
}

// easeHeads slides the heads that an online game had guessed wrongly to where they are.
func easeHeads(board *widgets.Board, f match.Frame) {
	wrong, truth := f.Mistaken, f.Game
	if f.Stepped {
		truth = f.Before
	}
	for n := range truth.Rules().Snakes {
		if truth.Snake(n).Head != wrong.Game.Snake(n).Head {
			board.Ease(n, paint.Transition{Game: wrong.Game, Before: wrong.Before}, wrong.At, wrong.Span)
		}
	}
}
