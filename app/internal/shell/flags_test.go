package shell_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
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

func TestChangingOneOptionDoesNotStoreTheFlags(t *testing.T) {
	apptest.Run(t, "--size 12x12 --speed 9", func(p *apptest.Player) {
		p.Tap("Change game", "Custom", "Apples")
		apptest.Want(p, "size in this run", p.Profile.Options().Solo.Size.Width, 12)
		p.Relaunch("")
		rules := engine.DefaultRules()
		rules.Apples = 3
		apptest.Want(p, "rules", p.Profile.Options().Solo.Rules, rules)
		apptest.Want(p, "size", p.Profile.Options().Solo.Size.Width, 20)
	})
}

func TestAStaleChoiceIsNotBlamedOnAnotherFlag(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) { o.Solo.Size, o.Solo.Map = engine.Size{Width: 5, Height: 5}, "fortress" })
		p.Relaunch("--play --apples 3")
		apptest.Want(p, "screen", p.Last("screen").Name, "setup")
	})
}
