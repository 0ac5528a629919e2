package widgets

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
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
	// Timed shows Time, the time played.
	Timed bool
	Time  time.Duration
	// HideSpeed is for games whose speed never changes.
	HideSpeed bool
	// Status gives the hunger meter, and the timers of poison and pickups.
	Status engine.Status
	Level  LevelReadout
}

// HUD shows the figures of a solo game: in a row, or in a column if it is
// given a tall space.
type HUD struct {
	widget.BaseWidget
	readout Readout

	food, meter, star, hunger, timers *canvas.Raster
	*hudLines
	minimap *Minimap
}

// hudLines is kept behind a pointer, so that a [HUD] stays comparable.
type hudLines struct {
	score, targetName, target, timeName, speedName, hungerName, starLeft, rivalName, rival kit.Line
	clock                                                                                  clockText
}

// NewHUD returns a blank HUD.
func NewHUD() *HUD {
	h := &HUD{hudLines: new(hudLines)}
	h.food = kit.NewDrawing(h.drawScoreIcon)
	h.meter = kit.NewDrawing(h.drawMeter)
	h.star = kit.NewDrawing(h.drawStar)
	h.hunger, h.timers = kit.NewDrawing(h.drawHunger), kit.NewDrawing(h.drawTimers)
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
	if readout.Food != was.Food || readout.Level.Kind != was.Level.Kind {
		h.food.Refresh()
	}
	if readout.Speed != was.Speed {
		h.meter.Refresh()
	}
	if readout.Star != was.Star || readout.Level.Progress.StarTaken != was.Level.Progress.StarTaken {
		h.star.Refresh()
	}
	if readout.Status != was.Status {
		h.hunger.Refresh()
		h.timers.Refresh()
	}
}

// SetMinimap adds a board's minimap, which takes room only while it is shown.
func (h *HUD) SetMinimap(minimap *Minimap) {
	h.minimap, minimap.onShown = minimap, h.Refresh
	h.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (h *HUD) CreateRenderer() fyne.WidgetRenderer {
	figures := []fyne.CanvasObject{
		h.food, &h.score, &h.targetName, &h.target, &h.timeName, &h.clock[0], &h.clock[1], &h.clock[2],
		&h.speedName, h.meter, h.star, &h.starLeft, &h.hungerName, h.hunger, h.timers, &h.rivalName, &h.rival,
	}
	r := &kit.Renderer{Widget: h, Parts: figures}
	r.Arrange = func(size fyne.Size) {
		if h.minimap != nil && len(r.Parts) == len(figures) {
			r.Parts = append(r.Parts, h.minimap)
		}
		h.arrange(size)
	}
	return r
}

var (
	scoreFont = kit.Font{Size: 30, Bold: true}
	nameFont  = kit.Font{Size: 11, Bold: true, Tone: kit.Muted}
	goldFont  = kit.Font{Size: 19, Bold: true, Tone: kit.Gold}
	clockFont = kit.Font{Size: 19, Bold: true}
)

func (h *HUD) arrange(size fyne.Size) {
	r, slots := h.readout, h.slots(size)
	align := fyne.TextAlignCenter
	if size.Height > size.Width {
		align = fyne.TextAlignLeading
	}
	// heading returns the room under a part's heading, and shows or hides the part.
	heading := func(part hudPart, line *kit.Line, text string, others ...fyne.CanvasObject) kit.Box {
		box := slots[part]
		for _, object := range append(others, line) {
			kit.ShowIf(box.W > 0, object)
		}
		nameFont.Aligned(align).Write(line, text, box.CutTop(kit.Dp(15)))
		return box
	}

	food, box, font := splitScore(slots[scorePart])
	food.Place(h.food)
	font.Write(&h.score, r.scoreText(), box)

	box = heading(targetPart, &h.targetName, r.TargetName, &h.target)
	r.targetFont().Aligned(align).Write(&h.target, r.targetText(), box)

	box = heading(rivalPart, &h.rivalName, msg.JourneyRivalHeading().String(), &h.rival)
	clockFont.Aligned(align).Write(&h.rival, strconv.Itoa(r.Level.Rival), box)

	box = heading(timePart, &h.timeName, msg.BoardTime().String(), &h.clock[0], &h.clock[1], &h.clock[2])
	if box.W > 0 {
		h.clock.write(r.Time, clockFont.Aligned(align), box)
	}

	box = heading(speedPart, &h.speedName, msg.BoardSpeed().String(), h.meter)
	aligned(box, min(box.W, kit.Dp(88)), align).Inset(0, kit.Dp(5)).Place(h.meter)

	box = heading(hungerPart, &h.hungerName, msg.BoardHunger().String(), h.hunger)
	aligned(box, min(box.W, kit.Dp(88)), align).Inset(0, kit.Dp(7)).Place(h.hunger)

	box = slots[timersPart]
	kit.ShowIf(box.W > 0, h.timers)
	box.Inset(0, kit.Dp(3)).Place(h.timers)

	box = slots[starPart]
	side := min(kit.Dp(30), box.W*0.52)
	if r.Level.GoldenStar {
		side = min(kit.Dp(30), box.W)
	}
	box.CutLeft(side).Centered(side, side).Place(h.star)
	box.CutLeft(side / 5)
	goldFont.Write(&h.starLeft, strconv.Itoa(r.Star.StepsLeft), box.Inset(-kit.Dp(1), 0))
	kit.ShowIf((r.Star.StepsLeft > 0 || r.Level.GoldenStar) && side > 0, h.star)
	kit.ShowIf(r.Star.StepsLeft > 0 && side > 0, &h.starLeft)

	if h.minimap != nil {
		slots[minimapPart].Place(h.minimap)
	}
}

// aligned returns a part of a box, at its left or in its middle.
func aligned(box kit.Box, width float32, align fyne.TextAlign) kit.Box {
	if align == fyne.TextAlignCenter {
		return box.Centered(width, box.H)
	}
	return box.CutLeft(width)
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
