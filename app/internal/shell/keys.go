package shell

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/storage"
)

// press offers a key to the modal or the screen, and takes what they leave.
func (s *shell) press(press input.Press) {
	if len(s.stack) == 0 {
		return
	}
	command := s.bindings.Interpret(press)
	if s.modal != nil && ui.MenuKey(s.modal.menu, command) || s.modal == nil && s.top().Key(command) {
		return
	}
	switch {
	case command.Verb == input.Mute:
		s.toggleMute()
	case command.Verb == input.FullScreen:
		ui.Change(s.data, func(o *storage.Options) { o.FullScreen = !o.FullScreen })
	case command.Leaves() && s.modal != nil:
		s.closeModal()
	case command.Leaves():
		s.Back()
	}
}

func (s *shell) toggleMute() {
	ui.Change(s.data, func(o *storage.Options) { o.Muted = !o.Muted })
	if s.data.Options().Muted {
		s.Toast("Sound off")
	} else {
		s.Toast("Sound on")
	}
}
