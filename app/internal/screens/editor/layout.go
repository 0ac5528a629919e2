package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Sizes before zoom.
const (
	margin     = 6
	gap        = 4
	toolHeight = 48
	widestTool = 72
	// A panel beside the board holds panelTools in a row.
	panelWidth, panelTools = 220, 4
)

var (
	titleFont   = kit.Font{Size: 18, Bold: true}
	aboutFont   = kit.Caption.Aligned(fyne.TextAlignLeading)
	problemFont = kit.Font{Size: 13, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}
)

func (s *screen) build() {
	s.back = kit.NewIconButton(msg.TODO("Back"), kit.Chevron(engine.Left), s.host.Back)
	s.title, s.about = kit.NewLine(titleFont, msg.Text{}), kit.NewLine(aboutFont, msg.Text{})
	s.problem, s.hint = kit.NewParagraph(problemFont, msg.Text{}), kit.NewParagraph(kit.Caption, msg.Text{})
	s.actions, s.tools = s.makeActions(), s.makeTools()
	s.content = kit.Arranged(s.arrange, s.easel, s.back, s.title, s.about, s.problem, s.hint)
	for _, t := range s.buttons() {
		s.content.Objects = append(s.content.Objects, t)
	}
}

// ToastRoom implements [ui.ToastBounder].
func (s *screen) ToastRoom() kit.Box {
	at, size := s.easel.Position(), s.easel.Size()
	return kit.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height}
}

func (s *screen) arrange(box kit.Box) {
	if s.resizer != nil {
		s.resizer.arrange(box)
	}
	box = box.Inset(kit.Dp(margin), kit.Dp(margin))
	if box.W > box.H*1.25 {
		s.arrangeSideways(box)
		return
	}
	s.arrangeHeader(box.CutTop(kit.Dp(toolHeight)))
	box.CutTop(kit.Dp(margin))
	perRow := len(s.tools)
	if box.W < float32(perRow)*kit.Dp(kit.TouchSize+gap) {
		perRow /= 2
	}
	palette := box.CutBottom(float32(len(s.tools)/perRow) * kit.Dp(toolHeight+gap))
	s.arrangeTools(palette.Centered(min(palette.W, float32(perRow)*kit.Dp(widestTool)), palette.H), perRow)
	// The words have a fixed room, so that the board never moves under a finger.
	lines := float32(2)
	if perRow < len(s.tools) {
		lines = 4
	}
	s.arrangeWords(box.CutBottom(lines*kit.Caption.Height() + kit.Dp(gap)))
	box.Place(s.easel)
}

func (s *screen) arrangeSideways(box kit.Box) {
	width := min(max(kit.Dp(panelWidth), box.W-box.H-kit.Dp(margin)), kit.Dp(panelTools*widestTool))
	panel := box.CutRight(width)
	box.CutRight(kit.Dp(margin))
	box.Place(s.easel)
	panel = panel.Centered(panel.W, min(panel.H, kit.Dp(380)))
	s.arrangeHeader(panel.CutTop(kit.Dp(toolHeight)))
	s.arrangeTools(panel.CutTop(float32(len(s.tools)/panelTools)*kit.Dp(toolHeight+gap)), panelTools)
	s.arrangeWords(panel)
}

func (s *screen) arrangeHeader(box kit.Box) {
	side := kit.Dp(toolHeight)
	box.CutLeft(kit.Dp(kit.TouchSize)).Place(s.back)
	for _, action := range slices.Backward(s.actions) {
		box.CutRight(side).Place(action)
		box.CutRight(kit.Dp(gap))
	}
	box.CutLeft(kit.Dp(8))
	box = box.Centered(box.W, titleFont.Height()+aboutFont.Height())
	box.CutTop(titleFont.Height()).Place(s.title)
	box.Place(s.about)
}

func (s *screen) arrangeTools(box kit.Box, perRow int) {
	box = box.Inset(-kit.Dp(gap)/2, 0)
	for row := range slices.Chunk(s.tools, perRow) {
		box.CutTop(kit.Dp(gap))
		strip := box.CutTop(kit.Dp(toolHeight))
		for _, t := range row {
			strip.CutLeft(box.W/float32(perRow)).Inset(kit.Dp(gap)/2, 0).Place(t)
		}
	}
}

func (s *screen) arrangeWords(box kit.Box) {
	box.CutTop(kit.Dp(gap))
	box.CutTop(min(box.H/2, 2*kit.Caption.Height())).Place(s.problem)
	box.Place(s.hint)
}
