package shell

import (
	"log/slog"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Speaker plays sounds, as [sounds.Player] does.
type Speaker interface {
	Play(sounds.Effect)
	SetVolume(level int)
	Suspend()
	Resume()
}

// speaker implements [ui.Speaker] under the player's options.
type speaker struct {
	output Speaker
	log    *slog.Logger
	muted  bool
}

func (s *speaker) Sound(effect sounds.Effect) {
	s.log.Info("sound", "name", effect.String())
	s.output.Play(effect)
}

func (s *speaker) apply(options storage.Options) {
	if s.muted = options.Muted; s.muted {
		options.Volume = 0
	}
	s.output.SetVolume(options.Volume)
}

// state tells the player whether they will hear anything.
func (s *speaker) state() msg.Text {
	if s.muted {
		return msg.ShellSoundOff()
	}
	return msg.ShellSoundOn()
}
