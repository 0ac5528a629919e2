package shell

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
)

// modal is a question or a prompt, above a dimmed screen.
type modal struct {
	scrim *kit.Scrim
	card  *kit.Panel
	menu  *kit.Menu
	// high keeps the card clear of a soft keyboard.
	high bool
}

func (m *modal) arrange(box kit.Box) {
	box.Place(m.scrim)
	box = box.Inset(kit.Dp(6), kit.Dp(6))
	width := min(box.W, kit.Dp(kit.PanelWidth+20))
	card := box.Centered(width, min(m.card.HeightFor(width), box.H))
	if m.high {
		card.Y = box.Y + (card.Y-box.Y)/4
	}
	card.Place(m.card)
}

func (s *shell) showModal(name string, high bool, content ...fyne.CanvasObject) {
	if !s.showing() {
		return
	}
	menu := ui.NewMenu(s, content...)
	s.modal = &modal{scrim: kit.NewScrim(0.82), card: kit.NewPanel(menu), menu: menu, high: high}
	s.controls.announce("dialog", "name", name)
	s.keyboard.IgnoreHeld()
	s.window.Canvas().Unfocus()
	s.restack()
	s.tellSeen()
}

func (s *shell) closeModal() {
	s.modal = nil
	if !s.showing() {
		return
	}
	s.restack()
	s.handOver()
	if len(s.deferred) > 0 {
		s.Post(s.showDeferred) // after the answer has acted, which may open another modal
	}
}

// whenFree keeps the result of background work from replacing a modal that
// the player has yet to answer.
func (s *shell) whenFree(show func()) {
	s.deferred = append(s.deferred, show)
	s.showDeferred()
}

func (s *shell) showDeferred() {
	for s.showing() && s.modal == nil && len(s.deferred) > 0 {
		show := s.deferred[0]
		s.deferred = s.deferred[1:]
		show()
	}
}

// tell shows news that must be acknowledged.
func (s *shell) tell(title, text string) {
	s.whenFree(func() { s.Ask(ui.Question{Title: title, Text: text, Answers: []ui.Answer{{Label: "OK"}}}) })
}

func (s *shell) Ask(question ui.Question) {
	content := []fyne.CanvasObject{
		kit.NewParagraph(kit.Heading, question.Title),
		kit.NewParagraph(kit.Body.In(kit.Muted), question.Text),
		kit.Tall(0),
	}
	for _, answer := range question.Answers {
		content = append(content, kit.NewButton(answer.Label, func() {
			s.closeModal()
			if answer.Do != nil {
				answer.Do()
			}
		}))
	}
	s.showModal("question", false, content...)
}

func (s *shell) Prompt(prompt ui.Prompt) {
	field := kit.NewField(prompt.Text)
	problem := kit.NewParagraph(kit.Caption.In(kit.Danger), "")
	problem.Hide()
	var shown *modal
	accept := func() {
		err := prompt.Accept(field.Text)
		switch {
		case s.modal != shown: // accepting led elsewhere
		case err == nil:
			s.closeModal()
		default:
			problem.Set(ui.Sentence(err))
			problem.Show()
			shown.menu.Refresh()
			s.restack()
			s.window.Canvas().Focus(field)
		}
	}
	field.Numeric, field.OnCancel, field.OnSubmitted = prompt.Numeric, s.closeModal, func(string) { accept() }
	s.showModal("prompt", true,
		kit.Lines(kit.NewLine(kit.Heading, prompt.Title), ui.Note(prompt.Hint)),
		kit.Tall(kit.TouchSize+2, field), problem,
		kit.Row(kit.NewButton("OK", accept), kit.NewButton("Cancel", s.closeModal)))
	shown = s.modal
	// Not at once: the rest of the key that opened the prompt would be typed into it.
	s.Post(func() {
		if s.modal == shown {
			s.window.Canvas().Focus(field)
			field.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	})
}
