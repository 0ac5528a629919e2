package shell

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/storage"
)

// press turns a key into a command, unless the screen wants the key itself.
func (s *Shell) press(press input.Press) {
	if !s.showing() {
		return
	}
	command := s.bindings.Interpret(press)
	if command.Verb != input.SystemBack { // a phone's Back is no keyboard
		s.Host.Devices.Use(ui.Device{})
	}
	if listener, ok := s.router.Top().(ui.KeyListener); !ok || s.dialogs.IsOpen() || !listener.Key(press, command) {
		s.Handle(command)
	}
}

// Handle offers a command to the dialog or the screen, and takes what they leave.
func (s *Shell) Handle(command input.Command) {
	if !s.showing() {
		return
	}
	handle := s.router.Top().Handle
	if s.dialogs.IsOpen() {
		handle = s.dialogs.Handle
	}
	switch {
	case handle(command):
	case command.Verb == input.Mute:
		ui.Change(s.Profile, func(o *storage.Options) { o.Muted = !o.Muted })
		s.speaker.describe(s.Host.Toast)
	case command.Verb == input.FullScreen:
		ui.Change(s.Profile, func(o *storage.Options) { o.FullScreen = !o.FullScreen })
	case command.Leaves():
		s.router.Back()
	}
}
