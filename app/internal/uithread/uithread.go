// Package uithread carries calls from other goroutines to Fyne's, from before
// the window opens until after it has closed.
package uithread

import (
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
)

// Thread is the way to the UI thread. Any goroutine may use it.
type Thread struct {
	mu sync.Mutex
	// holding is set until Release, and held is what was posted meanwhile.
	holding bool
	held    []func()
	// stopped is set once the window is going, after which Fyne drops posted
	// calls, or runs them on whichever goroutine posts them.
	stopped     atomic.Bool
	pendingWork sync.WaitGroup
}

// New returns a thread. With hold, it keeps posted calls until [Thread.Release]:
// before it runs, the touch driver makes each call on the goroutine that posts it.
func New(hold bool) *Thread { return &Thread{holding: hold} }

// Release makes the calls that were held. It belongs to the UI thread.
func (t *Thread) Release() {
	t.mu.Lock()
	held := t.held
	t.holding, t.held = false, nil
	t.mu.Unlock()
	for _, do := range held {
		do()
	}
}

// Post runs a function on the UI thread, unless the window has gone by then.
func (t *Thread) Post(do func()) {
	t.PostAlways(func() {
		if !t.Stopped() {
			do()
		}
	})
}

// PostAlways is [Thread.Post] for a function that must run even after the
// window has gone, and then runs on the caller's goroutine.
func (t *Thread) PostAlways(do func()) {
	if t.Stopped() {
		do()
		return
	}
	t.mu.Lock()
	holding := t.holding
	if holding {
		t.held = append(t.held, do)
	}
	t.mu.Unlock()
	if !holding {
		fyne.Do(do)
	}
}

// Background does slow work on another goroutine, and posts what it returns.
func (t *Thread) Background(work func() (then func())) { go func() { t.Post(work()) }() }

// Go starts work that the program must not end without, such as writing a file.
func (t *Thread) Go(work func()) { t.pendingWork.Go(work) }

// Stop notes that the window is going.
func (t *Thread) Stop() { t.stopped.Store(true) }

// Stopped reports whether [Thread.Stop] has been called.
func (t *Thread) Stopped() bool { return t.stopped.Load() }

// Wait waits for the work given to [Thread.Go].
func (t *Thread) Wait() { t.pendingWork.Wait() }
