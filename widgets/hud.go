package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// Readout is what the [HUD] shows.
type Readout struct {
	Score int
	// Target is the score to beat, and TargetName says whose it is.
	Target     int
	TargetName string
	Speed      engine.Speed
	// Stars keeps a place for Star, which is shown while it has steps left.
	Stars bool
	Star  engine.Star
	Food  paint.Food
}

// HUD shows the figures of a solo game: in a row, or in a column if it is
// given a tall space.
type HUD struct {
	widget.BaseWidget
	readout Readout

	food, pips, star                               *canvas.Raster
	score, targetName, target, speedName, starLeft canvas.Text
}

// NewHUD returns a blank HUD.
func NewHUD() *HUD {
	h := new(HUD)
	h.food = kit.NewDrawing(func(p *paint.Pen) { p.Food(h.readout.Food, kit.Colors()) })
	h.pips = kit.NewDrawing(h.drawPips)
	h.star = kit.NewDrawing(func(p *paint.Pen) {
		p.TimedStar(float64(h.readout.Star.StepsLeft)/float64(max(h.readout.Star.Lifetime, 1)), kit.Colors())
	})
	h.ExtendBaseWidget(h)
	return h
}

// Set shows new figures, and repaints only those that changed.
func (h *HUD) Set(readout Readout) {
	was := h.readout
	if readout == was {
		return
	}
	h.readout = readout
	h.arrange(h.Size())
	if readout.Food != was.Food {
		h.food.Refresh()
	}
	if readout.Speed != was.Speed {
		h.pips.Refresh()
	}
	if readout.Star != was.Star {
		h.star.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (h *HUD) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: h, Arrange: h.arrange, Parts: []fyne.CanvasObject{
		h.food, &h.score, &h.targetName, &h.target, &h.speedName, h.pips, h.star, &h.starLeft,
	}}
}

var (
	scoreFont = kit.Font{Size: 30, Bold: true}
	nameFont  = kit.Font{Size: 11, Bold: true, Tone: kit.Muted}
	goldFont  = kit.Font{Size: 19, Bold: true, Tone: kit.Gold}
)

const slotGap = 5

// The parts' shares of a row.
const scoreShare, targetShare, speedShare, starShare = 3.6, 2, 2.4, 2

// arrange leaves the speed out of a row in which it would cost a score its last digits.
func (h *HUD) arrange(size fyne.Size) {
	shares := float32(scoreShare + targetShare)
	if h.readout.Stars {
		shares += starShare
	}
	withSpeed := size.Height > size.Width || h.scoresFit(size.Width/(shares+speedShare))
	if withSpeed {
		shares += speedShare
	}
	r, rest := h.readout, kit.BoxOf(size)
	slot := func(share float32) kit.Box {
		if size.Height > size.Width {
			return rest.CutTop(kit.Dp(48)).Inset(0, kit.Dp(4))
		}
		box := rest.CutLeft(size.Width * share / shares)
		box.CutRight(kit.Dp(slotGap))
		return box.Centered(box.W, kit.Dp(40))
	}

	food, box, font := splitScore(slot(scoreShare))
	food.Place(h.food)
	font.Write(&h.score, strconv.Itoa(r.Score), box)

	box = slot(targetShare)
	nameFont.Write(&h.targetName, r.TargetName, box.CutTop(kit.Dp(15)))
	goldFont.Write(&h.target, strconv.Itoa(r.Target), box)
	kit.ShowIf(r.TargetName != "", &h.target)

	kit.ShowIf(withSpeed, &h.speedName)
	kit.ShowIf(withSpeed, h.pips)
	if withSpeed {
		box = slot(speedShare)
		nameFont.Write(&h.speedName, "SPEED "+strconv.Itoa(int(r.Speed)), box.CutTop(kit.Dp(15)))
		box.CutLeft(min(box.W, kit.Dp(104))).Inset(0, kit.Dp(6)).Place(h.pips)
	}

	box = slot(starShare)
	side := min(kit.Dp(30), box.W*0.52)
	box.CutLeft(side).Centered(side, side).Place(h.star)
	box.CutLeft(side / 5)
	goldFont.Write(&h.starLeft, strconv.Itoa(r.Star.StepsLeft), box.Inset(-kit.Dp(1), 0))
	kit.ShowIf(r.Star.StepsLeft > 0, h.star)
	kit.ShowIf(r.Star.StepsLeft > 0, &h.starLeft)
}

// scoresFit reports whether both scores are whole in a row with shares of a given width.
func (h *HUD) scoresFit(share float32) bool {
	_, digits, font := splitScore(kit.Box{W: share*scoreShare - kit.Dp(slotGap)})
	return font.Fits(strconv.Itoa(h.readout.Score), digits.W) &&
		goldFont.Fits(strconv.Itoa(h.readout.Target), share*targetShare-kit.Dp(slotGap))
}

func splitScore(box kit.Box) (food, digits kit.Box, font kit.Font) {
	side := min(kit.Dp(30), box.W*0.3)
	food = box.CutLeft(side).Centered(side, side)
	box.CutLeft(side / 4)
	font = scoreFont
	if box.W < kit.Dp(70) {
		font.Size = 24
	}
	return food, box, font
}

func (h *HUD) drawPips(p *paint.Pen) {
	colors, pitch := kit.Colors(), p.Width()/float64(engine.MaxSpeed)
	for pip := range engine.MaxSpeed {
		ink := paint.Mix(colors.Panel, colors.Text, 0.1)
		if pip < h.readout.Speed {
			ink = colors.Accent
		}
		p.Box(paint.Point{X: pitch*(float64(pip)+0.38) - p.Width()/2}, pitch*0.76, 1, pitch*0.2).Fill(ink)
	}
}
