package dialogs

import (
	"log/slog"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// A toast stays for as long as it takes to read.
const (
	toastBase    = 1500 * time.Millisecond
	toastPerByte = 55 * time.Millisecond
)

var toastFont = kit.Font{Size: 14, Bold: true, Align: fyne.TextAlignCenter}

// Toasts implements [ui.Toasts]. They stand at the foot of the window, and take no input.
type Toasts struct {
	log     *slog.Logger
	post    func(func())
	changed func()

	toasts []*toast
	// held are the warnings that wait while holding is set.
	held    []msg.Text
	holding bool
	card    *kit.Panel
	text    msg.Text
}

type toast struct {
	text    msg.Text
	warning bool
}

// NewToasts returns toasts that call changed when they need to be laid out again.
func NewToasts(log *slog.Logger, post func(func()), changed func()) *Toasts {
	return &Toasts{log: log, post: post, changed: changed}
}

// Toast implements [ui.Toasts].
func (t *Toasts) Toast(text msg.Text) {
	t.log.Info("notice", "text", text.String())
	t.add(&toast{text: text})
}

// Warn implements [ui.Toasts].
func (t *Toasts) Warn(text msg.Text) {
	t.log.Info("notice", "text", text.String())
	if t.holding {
		t.held = append(t.held, text)
	} else {
		t.add(&toast{text: text, warning: true})
	}
}

// HoldWarnings implements [ui.Toasts]. One that is on show comes back afterwards.
func (t *Toasts) HoldWarnings(hold bool) {
	if hold == t.holding {
		return
	}
	if t.holding = hold; !hold {
		for _, text := range t.held {
			t.add(&toast{text: text, warning: true})
		}
		t.held = nil
		return
	}
	for _, shown := range t.toasts {
		if shown.warning {
			t.held = append(t.held, shown.text)
		}
	}
	t.remove(func(*toast) bool { return true })
}

// Objects returns what is to be drawn.
func (t *Toasts) Objects() []fyne.CanvasObject {
	if t.card == nil {
		return nil
	}
	return []fyne.CanvasObject{t.card}
}

// Arrange puts the toasts at the foot of a box.
func (t *Toasts) Arrange(box kit.Box) {
	if t.card == nil {
		return
	}
	box = box.Inset(kit.Dp(8), kit.Dp(8))
	width := min(box.W, kit.Dp(460), toastFont.Width(t.text.String())+kit.Dp(44))
	height := t.card.HeightFor(width)
	place := box.CutBottom(height).Centered(width, height)
	place.Y = max(place.Y, 0)
	place.Place(t.card)
}

func (t *Toasts) add(added *toast) {
	t.toasts = append(slices.DeleteFunc(t.toasts, func(shown *toast) bool { return !shown.warning }), added)
	t.rebuild()
	time.AfterFunc(toastBase+toastPerByte*time.Duration(len(t.text.String())), func() {
		t.post(func() { t.remove(func(shown *toast) bool { return shown == added }) })
	})
}

func (t *Toasts) remove(matches func(*toast) bool) {
	if slices.ContainsFunc(t.toasts, matches) {
		t.toasts = slices.DeleteFunc(t.toasts, matches)
		t.rebuild()
	}
}

func (t *Toasts) rebuild() {
	var lines []msg.Text
	for _, shown := range t.toasts {
		lines = append(lines, shown.text)
	}
	if t.text, t.card = msg.Lines(lines...), nil; !t.text.IsEmpty() {
		t.card = kit.NewPanel(kit.NewParagraph(toastFont, t.text))
	}
	t.changed()
}
