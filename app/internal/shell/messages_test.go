package shell_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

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
