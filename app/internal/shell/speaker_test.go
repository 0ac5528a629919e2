package shell_test

import (
	"errors"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

func TestUnmutingSaysWhetherThereWillBeSound(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for _, c := range []struct {
			device error
			volume int
			want   string
		}{
			{sounds.ErrNoDevice, 7, "there is no sound device"},
			{nil, 7, "Sound on"},
			{nil, 0, "the volume is at 0"},
			{errors.New("snd_pcm_writei"), 7, "the sound device has failed"},
		} {
			ui.Change(p.Profile, func(o *storage.Options) { o.Volume = c.volume })
			p.Speaker.DeviceErr = c.device
			p.Keys("M")
			p.MustSee("Sound off")
			p.Keys("M")
			p.MustSee(c.want)
			apptest.Want(p, "a plain Sound on shows", p.Sees("Sound on"), c.want == "Sound on")
		}
	})
}

func TestMusicFollowsTheOptionsAndEndsWithItsScreen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) { o.MusicVolume = 3 })
		apptest.Want(p, "music volume", p.Speaker.MusicVolume, 3)
		p.Host.Open(route.Setup)
		p.Host.SetMusic(sounds.Music{Playing: true})
		p.SetForeground(false)
		apptest.Want(p, "suspended in the background", p.Speaker.Suspended, true)
		p.SetForeground(true)
		apptest.Want(p, "suspended in front", p.Speaker.Suspended, false)
		apptest.Want(p, "playing", p.Speaker.Music.Playing, true)
		p.Host.Back()
		apptest.Want(p, "playing on the next screen", p.Speaker.Music.Playing, false)
	})
}
