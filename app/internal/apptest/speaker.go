package apptest

import "github.com/snake/snake/sounds"

// Speaker implements [shell.Speaker], and only takes note.
type Speaker struct{ Volume int }

// Play does nothing: the log has every effect.
func (*Speaker) Play(sounds.Effect) {}

// SetVolume notes the volume.
func (s *Speaker) SetVolume(volume int) { s.Volume = volume }

// Suspend does nothing.
func (*Speaker) Suspend() {}

// Resume does nothing.
func (*Speaker) Resume() {}
