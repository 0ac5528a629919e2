package shell

import (
	"sync"

	"fyne.io/fyne/v2"
)

// gate holds posted calls back until the UI thread runs. Before that, the
// touch driver would make each call at once, on the goroutine that posts it.
type gate struct {
	mu     sync.Mutex
	closed bool
	held   []func()
}

func (g *gate) post(do func()) {
	g.mu.Lock()
	closed := g.closed
	if closed {
		g.held = append(g.held, do)
	}
	g.mu.Unlock()
	if !closed {
		fyne.Do(do)
	}
}

// open belongs to the UI thread.
func (g *gate) open() {
	g.mu.Lock()
	held := g.held
	g.closed, g.held = false, nil
	g.mu.Unlock()
	for _, do := range held {
		do()
	}
}
