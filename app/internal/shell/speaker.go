package shell

import (
	"errors"
	"log/slog"

	"github.com/snake/snake/app/internal/haptics"
	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Speaker plays sounds, as [sounds.Player] does.
type Speaker interface {
	Play(sounds.Effect)
	PlayEat(step int)
	SetMusic(sounds.Music)
	SetVolume(level int)
	SetMusicVolume(level int)
	Suspend()
	Resume()
	CheckDevice() error
}

// speaker implements [ui.Speaker] under the player's options.
type speaker struct {
	output  Speaker
	haptics *haptics.Player
	log     *slog.Logger
	thread  *uithread.Thread
	// played is called for every effect.
	played func()

	options   storage.Options
	suspended bool
}

func (s *speaker) Sound(effect sounds.Effect) {
	s.output.Play(effect)
	s.accompany(effect)
}

func (s *speaker) SoundEat(step int) {
	s.output.PlayEat(step)
	s.accompany(sounds.Eat)
}

func (s *speaker) SetMusic(music sounds.Music) { s.output.SetMusic(music) }

// accompany does what goes with an effect, whether or not it is heard.
func (s *speaker) accompany(effect sounds.Effect) {
	s.log.Info("sound", "name", effect.String())
	if !s.options.HapticsOff && !s.suspended {
		s.haptics.Play(effect)
	}
	s.played()
}

func (s *speaker) apply(options storage.Options) {
	s.options = options
	if options.Muted {
		options.Volume = 0
	}
	s.output.SetVolume(options.Volume)
	s.output.SetMusicVolume(options.MusicVolume)
}

func (s *speaker) setSuspended(suspended bool) {
	if s.suspended = suspended; suspended {
		s.output.Suspend()
	} else {
		s.output.Resume()
	}
}

// describe tells the player whether they will hear anything. Looking for a
// device can take a moment, so show may be called later.
func (s *speaker) describe(show func(msg.Text)) {
	switch {
	case s.options.Muted:
		show(msg.DeviceSoundOff())
	case s.options.Volume == 0:
		show(msg.DeviceVolumeAtZero())
	default:
		s.thread.Background(func() func() {
			err := s.output.CheckDevice()
			return func() {
				if !s.options.Muted {
					show(describeDevice(err))
				}
			}
		})
	}
}

func describeDevice(err error) msg.Text {
	switch {
	case err == nil:
		return msg.DeviceSoundOn()
	case errors.Is(err, sounds.ErrNoDevice):
		return msg.DeviceNoSoundDevice()
	default:
		return msg.DeviceSoundFailed()
	}
}
