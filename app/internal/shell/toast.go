package shell

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/storage"
)

// A toast stays for as long as it takes to read.
const (
	toastBase    = 1500 * time.Millisecond
	toastPerByte = 55 * time.Millisecond
)

// toast is the messages at the foot of the window. It takes no input.
type toast struct {
	card     *kit.Panel
	text     string
	messages []*message
}

type message struct {
	text string
	// warning stays for its full time, where any other gives way to the next.
	warning bool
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

func (t *toast) set(messages []*message) {
	*t = toast{messages: messages}
	var lines []string
	for _, m := range messages {
		lines = append(lines, m.text)
	}
	if t.text = strings.Join(lines, "\n"); t.text != "" {
		t.card = kit.NewPanel(kit.NewParagraph(toastFont, t.text))
	}
}

func (s *shell) Toast(text string) { s.say(&message{text: text}) }

func (s *shell) warn(text string) { s.say(&message{text: text, warning: true}) }

func (s *shell) say(said *message) {
	s.Log().Info("notice", "text", said.text)
	if !s.showing() {
		return
	}
	s.toast.set(append(slices.DeleteFunc(s.toast.messages, func(m *message) bool { return !m.warning }), said))
	s.restack()
	time.AfterFunc(toastBase+toastPerByte*time.Duration(len(s.toast.text)), func() {
		s.Post(func() {
			if at := slices.Index(s.toast.messages, said); at >= 0 {
				s.toast.set(slices.Delete(s.toast.messages, at, at+1))
				s.restack()
			}
		})
	})
}

// notify tells the player of a fault in their data. Only on the main menu does
// it wait to be acknowledged, so that it never interrupts a game.
func (s *shell) notify(notice storage.Notice) {
	s.Log().Warn("storage", "notice", notice.Text, "detail", notice.Detail)
	switch {
	case !s.showing():
	case len(s.stack) == 1:
		s.tell("About your data", notice.Text)
	default:
		s.warn(notice.Text)
	}
}
