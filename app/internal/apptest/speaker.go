package apptest

import "github.com/snake/snake/sounds"

// Speaker implements [shell.Speaker], and only takes note.
type Speaker struct {
	Volume, MusicVolume int
	Music               sounds.Music
	// EatSteps has the step of the scale for each apple.
	EatSteps  []int
	Suspended bool
	// DeviceErr is what CheckDevice returns.
	DeviceErr error
}

// Play does nothing: the log has every effect.
func (*Speaker) Play(sounds.Effect) {}

// PlayEat notes the step.
func (s *Speaker) PlayEat(step int) { s.EatSteps = append(s.EatSteps, step) }

// SetMusic notes the music.
func (s *Speaker) SetMusic(music sounds.Music) { s.Music = music }

// SetVolume notes the volume.
func (s *Speaker) SetVolume(volume int) { s.Volume = volume }

// SetMusicVolume notes the music's volume.
func (s *Speaker) SetMusicVolume(volume int) { s.MusicVolume = volume }

// Suspend sets Suspended.
func (s *Speaker) Suspend() { s.Suspended = true }

// Resume clears Suspended.
func (s *Speaker) Resume() { s.Suspended = false }

// CheckDevice returns DeviceErr.
func (s *Speaker) CheckDevice() error { return s.DeviceErr }
