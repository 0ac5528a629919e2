package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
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

// layout places the parts of the editor, upright or sideways.
type layout struct {
	canvas fyne.CanvasObject
	back   *kit.Button
	status *status
	// actions stand in the header, and tools beside or under the canvas.
	actions, tools []*toolButton
}

func (l *layout) buttons() []*toolButton { return slices.Concat(l.actions, l.tools) }

func (l *layout) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{l.canvas, l.back, l.status.title, l.status.about, l.status.problem, l.status.hint}
	for _, button := range l.buttons() {
		objects = append(objects, button)
	}
	return objects
}

func (l *layout) arrange(box kit.Box) {
	box = box.Inset(kit.Dp(margin), kit.Dp(margin))
	if box.W > box.H*1.25 {
		l.arrangeSideways(box)
		return
	}
	l.arrangeHeader(box.CutTop(kit.Dp(toolHeight)))
	box.CutTop(kit.Dp(margin))
	const mostRows = 3
	rows, perRow := 1, len(l.tools)
	for rows < mostRows && box.W < float32(perRow)*kit.Dp(kit.TouchSize+gap) {
		rows++
		perRow = (len(l.tools) + rows - 1) / rows
	}
	palette := box.CutBottom(float32(rows) * kit.Dp(toolHeight+gap))
	l.arrangeTools(palette.Centered(min(palette.W, float32(perRow)*kit.Dp(widestTool)), palette.H), perRow)
	// The words have a fixed room, so that the board never moves under a finger.
	lines := float32(2)
	if rows > 1 {
		lines = 4
	}
	l.arrangeStatus(box.CutBottom(lines*kit.Caption.Height() + kit.Dp(gap)))
	box.Place(l.canvas)
}

func (l *layout) arrangeSideways(box kit.Box) {
	width := min(max(kit.Dp(panelWidth), box.W-box.H-kit.Dp(margin)), kit.Dp(panelTools*widestTool))
	panel := box.CutRight(width)
	box.CutRight(kit.Dp(margin))
	box.Place(l.canvas)
	panel = panel.Centered(panel.W, min(panel.H, kit.Dp(380)))
	l.arrangeHeader(panel.CutTop(kit.Dp(toolHeight)))
	l.arrangeTools(panel.CutTop(float32(len(l.tools)/panelTools)*kit.Dp(toolHeight+gap)), panelTools)
	l.arrangeStatus(panel)
}

func (l *layout) arrangeHeader(box kit.Box) {
	side := kit.Dp(toolHeight)
	box.CutLeft(kit.Dp(kit.TouchSize)).Place(l.back)
	for _, action := range slices.Backward(l.actions) {
		box.CutRight(side).Place(action)
		box.CutRight(kit.Dp(gap))
	}
	box.CutLeft(kit.Dp(8))
	box = box.Centered(box.W, titleFont.Height()+aboutFont.Height())
	box.CutTop(titleFont.Height()).Place(l.status.title)
	box.Place(l.status.about)
}

func (l *layout) arrangeTools(box kit.Box, perRow int) {
	box = box.Inset(-kit.Dp(gap)/2, 0)
	for row := range slices.Chunk(l.tools, perRow) {
		box.CutTop(kit.Dp(gap))
		strip := box.CutTop(kit.Dp(toolHeight))
		for _, t := range row {
			strip.CutLeft(box.W/float32(perRow)).Inset(kit.Dp(gap)/2, 0).Place(t)
		}
	}
}

func (l *layout) arrangeStatus(box kit.Box) {
	box.CutTop(kit.Dp(gap))
	box.CutTop(min(box.H/2, 2*kit.Caption.Height())).Place(l.status.problem)
	box.Place(l.status.hint)
}
