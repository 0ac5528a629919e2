package shell_test

import (
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/shell"
)

func TestAProgramThatOutlivesItsWindowIsEnded(t *testing.T) {
	for name, end := range map[string]func(*apptest.Player, chan<- os.Signal){
		"quitting": func(p *apptest.Player, _ chan<- os.Signal) { p.Quit() },
		"a signal": func(_ *apptest.Player, signals chan<- os.Signal) { signals <- os.Interrupt },
	} {
		t.Run(name, func(t *testing.T) {
			apptest.Run(t, "", func(p *apptest.Player) {
				var ended atomic.Bool
				signals := make(chan os.Signal)
				go p.WatchShutdown(signals, func() { ended.Store(true) })
				p.App.Pass(2 * shell.ShutdownPatience)
				apptest.Want(p, "ended while the window is open", ended.Load(), false)

				end(p, signals)
				p.App.Pass(shell.ShutdownPatience - time.Millisecond)
				apptest.Want(p, "ended before Fyne has had its time", ended.Load(), false)
				p.App.Pass(time.Millisecond)
				apptest.Want(p, "ended", ended.Load(), true)
			})
		})
	}
}
