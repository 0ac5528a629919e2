package shell

import (
	"os"
	"sync/atomic"
	"testing"
	"time"
)

func TestAProgramThatOutlivesItsWindowIsEnded(t *testing.T) {
	for name, end := range map[string]func(*player, chan<- os.Signal){
		"quitting": func(p *player, _ chan<- os.Signal) { p.quit() },
		"a signal": func(_ *player, signals chan<- os.Signal) { signals <- os.Interrupt },
	} {
		t.Run(name, func(t *testing.T) {
			asPlayer(t, "", func(p *player) {
				var ended atomic.Bool
				signals := make(chan os.Signal)
				go p.watchShutdown(signals, func() { ended.Store(true) })
				p.app.Pass(2 * shutdownPatience)
				want(p, "ended while the window is open", ended.Load(), false)

				end(p, signals)
				p.app.Pass(shutdownPatience - time.Millisecond)
				want(p, "ended before Fyne has had its time", ended.Load(), false)
				p.app.Pass(time.Millisecond)
				want(p, "ended", ended.Load(), true)
			})
		})
	}
}
