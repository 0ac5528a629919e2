package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/kit"
)

// Minimap shows the whole of a [Board] and the part of it that is in view. It
// is hidden unless the view follows a snake.
type Minimap struct {
	widget.BaseWidget
	viewport *viewport
	picture  *canvas.Raster
	snake    int
	// stale is set when the scene has changed. corner is the first cell in view.
	stale  bool
	corner image.Point
	// onShown, if set, is called when the minimap comes or goes.
	onShown func()
}

func newMinimap(v *viewport) *Minimap {
	m := &Minimap{viewport: v}
	m.picture = kit.NewPicture(func(width, height int) image.Image {
		if !v.ready() {
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		return v.painter.Overview(width, height, m.snake)
	})
	m.Hidden = true
	m.ExtendBaseWidget(m)
	return m
}

// CreateRenderer implements [fyne.Widget].
func (m *Minimap) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: m, Parts: []fyne.CanvasObject{m.picture}, Arrange: m.picture.Resize}
}

// WidthFor returns the width that suits a height, which is 0 while the minimap is hidden.
func (m *Minimap) WidthFor(height float32) float32 {
	const widest = 1.7
	cells := m.viewport.geometry.Size
	if !m.Visible() || cells.Height == 0 {
		return 0
	}
	return height * min(float32(cells.Width)/float32(cells.Height), widest)
}

func (m *Minimap) setShown(shown bool) {
	if shown == m.Visible() {
		return
	}
	kit.ShowIf(shown, m)
	if m.onShown != nil {
		m.onShown()
	}
}

// update repaints for each step, and for each cell that the view crosses.
func (m *Minimap) update(snake int) {
	corner := m.viewport.camera.view().Min.Div(m.viewport.geometry.Cell)
	if m.Visible() && (m.stale || corner != m.corner) {
		m.stale, m.corner, m.snake = false, corner, snake
		m.picture.Refresh()
	}
}
