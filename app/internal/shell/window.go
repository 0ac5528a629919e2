package shell

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
)

var (
	firstSize    = fyne.NewSize(640, 720)
	smallestSize = fyne.NewSize(300, 300)
)

func (s *shell) openWindow() {
	s.window = s.newWindow()
	s.window.SetPadded(false)
	floor := canvas.NewRectangle(nil)
	floor.SetMinSize(smallestSize)
	s.window.SetContent(container.NewStack(floor, s.root))
	s.window.Resize(firstSize)
	s.window.SetMaster()
	s.window.SetCloseIntercept(s.quit)
	s.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			s.openPath(file.Path())
		}
	})
	s.keyboard.Listen(s.window.Canvas())

	lifecycle := s.config.App.Lifecycle()
	if kit.OnTouchDriver() {
		lifecycle.SetOnStarted(s.gate.open)
	}
	lifecycle.SetOnEnteredForeground(func() { s.setForeground(true) })
	lifecycle.SetOnExitedForeground(func() { s.setForeground(false) })
}

func (s *shell) arrange(box kit.Box) {
	toastRoom := box
	if len(s.stack) > 0 {
		box.Place(s.top().Content())
		if screen, ok := s.top().(ui.ToastBounder); ok {
			toastRoom = screen.ToastRoom()
		}
	}
	if s.modal != nil {
		s.modal.arrange(box)
	}
	s.toast.arrange(toastRoom)
	kit.ControlsChanged()
	s.offerEditor()
	if zoomFor(s.root.Size()) != kit.CurrentTheme().Zoom {
		fyne.Do(s.applyTheme) // not in the middle of a layout
	}
}

// restack puts the screen, modal and toast that are on show into the window.
func (s *shell) restack() {
	objects := []fyne.CanvasObject{s.top().Content()}
	if s.modal != nil {
		objects = append(objects, s.modal.scrim, s.modal.card)
	}
	if s.toast.card != nil {
		objects = append(objects, s.toast.card)
	}
	s.root.Objects = objects
	s.root.Layout.Layout(objects, s.root.Size())
	s.window.Canvas().Refresh(s.root)
}

func (s *shell) applyTheme() {
	kit.Theme{Palette: ui.StyleOf(s.data.Options()).Theme, Zoom: zoomFor(s.root.Size())}.Apply()
}

// zoomFor keeps the proportions of the first window in a larger one. It goes
// in steps, because each change of zoom redraws all text.
func zoomFor(size fyne.Size) float32 {
	const step = 0.25
	zoom := min(size.Width/firstSize.Width, size.Height/firstSize.Height)
	return max(1, float32(math.Floor(float64(zoom)/step)*step))
}
