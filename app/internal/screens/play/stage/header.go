package stage

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/widgets"
)

// Sizes before zoom: one snake in a column, and the minimap beside a tally.
const standingHeight, minimapHeight = 40, 50

// Header shows the figures of a game for one, or the standings of a match,
// whichever it is first given, and the minimap while the view follows a snake.
type Header struct {
	content *fyne.Container
	minimap *widgets.Minimap
	style   *paint.Style

	hud *widgets.HUD
	// heading names the target of readout.
	heading msg.Text
	readout widgets.Readout

	tally *widgets.Tally
	// lines counts the tally's snakes and its clock.
	lines int
}

func newHeader(minimap *widgets.Minimap, style *paint.Style) *Header {
	h := &Header{minimap: minimap, style: style}
	h.content = kit.Arranged(h.arrange)
	return h
}

// ShowScore shows a frame's figures, with a score to beat unless its heading is empty.
func (h *Header) ShowScore(frame match.Frame, heading msg.Text, target int) {
	game, mode := frame.Game, frame.Game.Rules().Mode
	star, _ := game.Star()
	h.showReadout(heading, widgets.Readout{
		Score: game.Snake(0).Score, Target: target, Food: h.style.Food,
		Timed: true, Time: frame.Played(), Speed: game.Speed(), HideSpeed: mode == engine.Classic,
		Stars: mode == engine.Arcade, Star: star, Status: game.Status(0),
	})
}

func (h *Header) showReadout(heading msg.Text, readout widgets.Readout) {
	if h.hud == nil {
		h.hud = widgets.NewHUD()
		h.hud.SetMinimap(h.minimap)
		h.content.Add(h.hud)
	}
	h.heading, h.readout = heading, readout
	h.translate()
}

// translate shows the last figures in the present language.
func (h *Header) translate() {
	if h.hud != nil {
		h.readout.TargetName = h.heading.String()
		h.hud.Set(h.readout)
	}
}

// ShowStandings shows who is who in a match, and how it stands.
func (h *Header) ShowStandings(frame match.Frame, standings []widgets.Standing) {
	if h.tally == nil {
		h.tally = widgets.NewTally()
		h.content.Objects = []fyne.CanvasObject{h.tally, h.minimap}
	}
	h.tally.Set(standings)
	lines := len(standings)
	if frame.Game.Rules().Match == engine.Feast {
		lines++
		h.tally.SetClock(engine.FeastMillis*time.Millisecond - frame.Played())
	} else {
		h.tally.HideClock()
	}
	if lines != h.lines {
		h.lines = lines
		h.rearrange()
	}
}

func (h *Header) rearrange() {
	if size := h.content.Size(); !size.IsZero() {
		h.arrange(kit.BoxOf(size))
	}
}

func (h *Header) arrange(box kit.Box) {
	switch {
	case h.hud != nil:
		box.Place(h.hud)
	case h.tally == nil:
	case box.W >= box.H:
		height := min(box.H, kit.Dp(minimapHeight))
		place := box.CutRight(h.minimap.WidthFor(height))
		place.Centered(place.W, height).Place(h.minimap)
		box.Place(h.tally)
	default:
		var height float32
		if aspect := h.minimap.WidthFor(1); aspect > 0 {
			height = min(box.H/3, box.W/aspect)
		}
		column := box.CutTop(min(box.H-height, max(kit.Dp(standingHeight)*float32(h.lines), box.W+1)))
		// A tally is a column only if it is taller than wide.
		column.CutLeft(min(column.W, column.H-1)).Place(h.tally)
		kit.Box{X: box.X, Y: box.Y, W: h.minimap.WidthFor(height), H: height}.Place(h.minimap)
	}
}
