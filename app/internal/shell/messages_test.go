package shell_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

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

func TestEveryRefusalIsShownInTurn(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Drop("one.txt", "")
		p.Drop("two.txt", "")
		p.App.Settle()
		p.MustSee("one.txt")
		p.Keys("Return")
		p.MustSee("two.txt")
	})
}

func TestAWarningOutlastsLaterMessages(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Host.Warn(msg.ErrorDiskFull())
		p.Keys("M", "M")
		p.MustSee("The disk is full.", "Sound on")
		apptest.Want(p, "the older message shows", p.Sees("Sound off"), false)
		p.App.Pass(time.Minute)
		apptest.Want(p, "the warning shows", p.Sees("The disk"), false)
	})
}

func TestLateWorkFindsNoScreenAndDoesNoHarm(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Files.OpenStream("bad"+storage.ExportExtension, strings.NewReader("not an export"))
		p.Quit()
		p.Host.Back()
		p.Host.Open(route.Help)
		p.App.Settle()
		apptest.Want(p, "screens shown", len(p.Logged("screen")), 1)
		apptest.Want(p, "dialogs shown", len(p.Logged("dialog")), 0)
	})
}
