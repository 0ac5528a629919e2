package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// A toast stays for as long as it takes to read.
const (
	toastBase    = 1500 * time.Millisecond
	toastPerByte = 55 * time.Millisecond
)

// toast is a message at the foot of the window. It takes no input.
type toast struct {
	card  *kit.Panel
	text  string
	timer *time.Timer
}

var toastFont = kit.Font{Size: 14, Bold: true, Align: fyne.TextAlignCenter}

func (t *toast) arrange(box kit.Box) {
	if t.card == nil {
		return
	}
	box = box.Inset(kit.Dp(8), kit.Dp(8))
	width := min(box.W, kit.Dp(460), toastFont.Width(t.text)+kit.Dp(44))
	height := t.card.HeightFor(width)
	box.CutBottom(height).Centered(width, height).Place(t.card)
}

func (s *shell) Toast(message string) {
	s.Log().Info("notice", "text", message)
	if !s.showing() {
		return
	}
	if s.toast.timer != nil {
		s.toast.timer.Stop()
	}
	card := kit.NewPanel(kit.NewParagraph(toastFont, message))
	s.toast = toast{card: card, text: message}
	s.toast.timer = time.AfterFunc(toastBase+toastPerByte*time.Duration(len(message)), func() {
		fyne.Do(func() {
			if s.showing() && s.toast.card == card {
				s.toast = toast{}
				s.restack()
			}
		})
	})
	s.restack()
}
