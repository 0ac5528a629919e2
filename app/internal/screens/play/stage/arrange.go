package stage

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/screens/play/stage/layout"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
)

func (v *view) rearrange() {
	if size := v.content.Size(); !size.IsZero() {
		v.arrange(kit.BoxOf(size))
	}
}

func (v *view) arrange(window kit.Box) {
	resized := v.board.Size() != fyne.NewSize(window.W, window.H)
	for _, layer := range []fyne.CanvasObject{v.board, v.surround, v.pads.content, v.cards.Content()} {
		window.Place(layer)
	}
	if v.game == nil {
		return
	}
	// While a card slides, the places that were found for it still hold.
	if arrived := v.cards.Arrived(); resized || arrived == 0 || arrived == 1 {
		v.arrangeGame(window)
		v.place = layout.CardPlace{}
		if v.cards.IsOpen() {
			v.place = layout.PlaceCard(window, v.plan.Board, v.keepClear(), v.cards.HeightFor)
		}
	}
	v.arrangeCard()
}

func (v *view) arrangeGame(window kit.Box) {
	v.plan = layout.Arrange(window, layout.Parts{
		Cells: v.game.Size(), Snakes: v.game.Rules().Snakes, Extent: v.board.Extent,
		Pads: len(v.pads.content.Objects), PadLayout: v.pads.layout, Footer: v.footer, Touch: ui.HasTouch(),
	})
	v.board.SetArea(v.plan.Board)
	v.plan.Header.Place(v.header.content)
	v.plan.Corner.Place(v.corner)
	v.plan.Notice.Place(v.notice.content)
	for n, pad := range v.pads.content.Objects {
		v.plan.Pads[n].Place(pad)
	}
	if v.footer != nil {
		v.plan.Footer.Place(v.footer)
	}
}

// arrangeCard places the card, and moves the board out of its way as it comes.
func (v *view) arrangeCard() {
	arrived := v.cards.Arrived()
	inView := v.cards.IsOpen() && arrived > 0
	kit.ShowIf(!inView || !v.place.MovesBoard(), v.surround)
	kit.ShowIf(!inView, v.pads.content)
	kit.ShowIf(!inView || !v.place.Box.Overlaps(v.plan.Notice), v.notice.content)
	if v.footer != nil {
		kit.ShowIf(!inView, v.footer)
	}
	if inView && v.place.Board.W > 0 {
		v.board.SetArea(v.place.Board)
	}
	// The board's picture must lie on whole pixels.
	scale := kit.PixelScale()
	v.board.Move(fyne.NewPos(0, -float32(math.Ceil(float64(v.place.Lift*arrived*scale)))/scale))
	if v.cards.IsOpen() {
		v.cards.Place(v.place.Box)
	}
}

// keepClear returns what no card may cover: the marks, and the heads with a cell round each.
func (v *view) keepClear() []kit.Box {
	boxes, snakes := v.board.MarkBoxes(), v.game.Rules().Snakes
	for n := range snakes {
		snake := v.game.Snake(n)
		if head := v.board.CellBox(snake.Head); (snake.Alive() || snakes == 1) && head.Overlaps(v.plan.Board) {
			reach := min(head.W, kit.Dp(32))
			boxes = append(boxes, head.Inset(-reach, -reach))
		}
	}
	return boxes
}

func (v *view) toastRoom() kit.Box {
	window := kit.BoxOf(v.content.Size())
	switch {
	case v.game == nil:
		return window
	case v.cards.IsOpen():
		return window.CutTop(0) // a toast then hangs from the top, clear of the card's buttons
	default:
		return v.plan.ToastRoom()
	}
}
