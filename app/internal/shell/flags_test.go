package shell_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
)

func TestFlagsChangeNoSavedOption(t *testing.T) {
	apptest.Run(t, "--size 12x12 --name Ada", func(p *apptest.Player) {
		p.MustSee("12×12")
		p.Keys("M")
		apptest.Want(p, "volume", p.Speaker.Volume, 0)
		p.Relaunch("")
		p.MustSee("20×20")
		apptest.Want(p, "name", p.Profile.Options().Name, "")
		apptest.Want(p, "muted", p.Profile.Options().Muted, true)
	})
}
