package settings

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// pad offers each place for the direction pad as a picture of a screen's lower part.
func (s *screen) pad() fyne.CanvasObject {
	now := s.options.Options()
	tile := func(label msg.Text, on bool, layout storage.PadLayout, draw func(*paint.Pen)) fyne.CanvasObject {
		picture := kit.NewDrawing(func(p *paint.Pen) {
			colors := kit.Colors()
			p.Box(paint.Point{}, 1.02, 0.98, 0.17).Fill(paint.Faded(colors.Muted, 0.6))
			p.Box(paint.Point{}, 0.92, 0.88, 0.12).Fill(colors.Background)
			p.Box(paint.Point{Y: -0.24}, 0.78, 0.26, 0.05).Fill(paint.Mix(colors.Floor[1], colors.Accent, 0.25))
			draw(p)
		})
		return kit.NewTile(label, picture, func() {
			s.change(func(o *storage.Options) { o.Pad, o.PadLayout = on, layout })
		}).WithSelected(now.Pad == on && now.PadLayout == layout)
	}
	return kit.Column(ui.Section(msg.SettingsPadSection()), kit.Row(
		tile(msg.SettingsPadOff(), false, now.PadLayout, func(*paint.Pen) {}),
		tile(msg.SettingsPadLeft(), true, storage.PadLeft, padAt(-0.19)),
		tile(msg.SettingsPadCenter(), true, storage.PadCenter, padAt(0)),
		tile(msg.SettingsPadRight(), true, storage.PadRight, padAt(0.19)),
		tile(msg.SettingsPadTurns(), true, storage.PadTurns, turnButtons)))
}

func padAt(x float64) func(*paint.Pen) {
	return func(p *paint.Pen) { p.Placed(paint.Point{X: x, Y: 0.17}, 0, 0.48, func() { icons.Pad(p) }) }
}

func turnButtons(p *paint.Pen) {
	left, right := paint.Point{X: -0.23, Y: 0.18}, paint.Point{X: 0.23, Y: 0.18}
	p.Circle(left, 0.18).Circle(right, 0.18).Fill(kit.Colors().ColorsOf(paint.Blue).Head)
	p.Placed(left, 0, 0.32, func() { kit.Chevron(engine.Left)(p) })
	p.Placed(right, 0, 0.32, func() { kit.Chevron(engine.Right)(p) })
	p.Fill(kit.Colors().Background)
}
