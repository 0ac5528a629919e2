package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const legendHeight, legendIcon, legendGap = 24, 20, 6

// newLegend returns a row of the twists' icons, with their names where there is
// room. Without twists it has no height.
func newLegend(twists engine.Twists, style paint.Style) fyne.CanvasObject {
	var icons []fyne.CanvasObject
	var names []*kit.Text
	for twist := range twists.All() {
		icons = append(icons, kit.NewDrawing(func(pen *paint.Pen) { pen.TwistIcon(twist, style) }))
		names = append(names, kit.NewLine(kit.Caption, describe.Twist(twist)))
	}
	if len(icons) == 0 {
		return kit.Lines()
	}
	row := kit.Arranged(func(box kit.Box) { arrangeLegend(box, icons, names) }, slices.Clone(icons)...)
	for _, name := range names {
		row.Objects = append(row.Objects, name)
	}
	return kit.Tall(legendHeight, row)
}

func arrangeLegend(box kit.Box, icons []fyne.CanvasObject, names []*kit.Text) {
	nameWidth := func(name *kit.Text) float32 { return kit.Caption.Width(name.String()) + kit.Dp(legendGap) }
	pitch := min(kit.Dp(legendIcon+legendGap), box.W/float32(len(icons)))
	bare := pitch * float32(len(icons))
	width := bare
	for _, name := range names {
		width += nameWidth(name)
	}
	named := width <= box.W
	if !named {
		width = bare
	}
	box = box.Centered(width, box.H)
	for i, icon := range icons {
		side := min(kit.Dp(legendIcon), pitch)
		box.CutLeft(pitch).Centered(side, side).Place(icon)
		if kit.ShowIf(named, names[i]); named {
			box.CutLeft(nameWidth(names[i])).Place(names[i])
		}
	}
}
