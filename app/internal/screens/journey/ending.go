package journey

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
)

// ending is the screen after the last level.
type ending struct {
	host     ui.Host
	content  *fyne.Container
	menu     *kit.Menu
	confetti *confetti
	// cheers is set until the fanfare has been played.
	cheers bool
}

// NewEnding returns the screen that celebrates the end of the journey.
func NewEnding(host ui.Host, store Store) ui.Screen {
	progress, style := ui.JourneyProgress(store.Levels()), ui.StyleOf(store.Options())
	stars := progress.Stars()
	rest := msg.JourneyAllStars()
	if left := journey.LevelCount*journey.LevelStars - stars; left > 0 {
		rest = msg.JourneyStarsLeft(left)
	}
	e := &ending{host: host, confetti: newConfetti(style), cheers: true}
	e.menu = ui.NewMenu(host, kit.Lines(
		kit.NewParagraph(kit.Font{Size: 26, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}, msg.JourneyEndTitle()),
		kit.NewParagraph(kit.Body, msg.Lines(msg.JourneyEndText(), rest))),
		kit.Tall(2),
		kit.NewButton(msg.JourneyTitle(), func() { host.OpenAbove(route.Menu, route.Journey) }).Primary(),
		kit.NewButton(msg.PlayMenu(), host.Home))
	sky := kit.NewDrawing(func(pen *paint.Pen) { pen.Hills(paint.CosmosScenery, style.In(paint.CosmosScenery).Theme) })
	wreath := kit.NewDrawing(func(pen *paint.Pen) { drawWreath(pen, progress, style) })
	e.content = kit.Arranged(func(box kit.Box) {
		box.Place(sky)
		box.Place(e.confetti.content)
		e.arrange(box.Inset(kit.Dp(8), kit.Dp(8)), wreath)
	}, sky, e.confetti.content, wreath, e.menu)
	return e
}

func (e *ending) arrange(box kit.Box, wreath fyne.CanvasObject) {
	const largestWreath = 520
	var side float32
	if box.W > box.H {
		width := min(box.W/2, kit.Dp(ui.MenuWidth))
		side = min(box.W-width, box.H, kit.Dp(largestWreath))
		box = box.Centered(side+width, box.H)
		box.CutRight(width).Centered(width, min(e.menu.HeightFor(width), box.H)).Place(e.menu)
	} else {
		width := min(box.W, kit.Dp(ui.MenuWidth))
		height := min(e.menu.HeightFor(width), box.H*0.7)
		side = min(box.W, box.H-height, kit.Dp(largestWreath))
		box = box.Centered(box.W, (side+height+box.H)/2)
		box.CutBottom(height).Centered(width, height).Place(e.menu)
	}
	box.Centered(side, side).Place(wreath)
}

func (e *ending) Content() fyne.CanvasObject { return e.content }

func (e *ending) Handle(command input.Command) bool { return ui.MenuCommand(e.menu, command) }

// SetSeen implements [ui.VisibilityListener]. The music is that of the first world, as a homecoming.
func (e *ending) SetSeen(seen bool) {
	e.host.SetMusic(sounds.Music{Playing: seen, Intensity: 1, Piece: sounds.GardenPiece})
	switch {
	case !seen:
		e.confetti.stop()
	case e.cheers:
		e.cheers = false
		e.host.Sound(sounds.Win)
		e.confetti.throw()
	}
}
