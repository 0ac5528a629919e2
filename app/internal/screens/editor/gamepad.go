package editor

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
)

// offerTools lists the tools for a gamepad, which has no key for each.
func (s *screen) offerTools() {
	s.draft.Commit()
	question := ui.Question{Title: msg.GamepadTools()}
	for _, button := range s.layout.buttons() {
		if !button.state.dim {
			question.Answers = append(question.Answers, ui.Answer{Label: button.label, Do: button.action})
		}
	}
	s.host.Ask(question)
}
