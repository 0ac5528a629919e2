//go:build linux

package chromium

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/snake/snake/e2e/internal/rig"
)

const stackLines = 40

// console gathers what a page prints. With ?log, that includes the game's events.
type console struct {
	grown chan struct{}

	mu     sync.Mutex
	lines  []string
	faults []string
	// pending holds the events that Wait has not passed.
	pending []rig.Event
	// controls are those on show, or nil while a new list is still to come.
	controls rig.Controls
	// width is that of the latest layout, and choices counts the controls worked.
	width, choices int
}

func newConsole() *console { return &console{grown: make(chan struct{}, 1)} }

func (c *console) follow(messages iter.Seq2[chromedp.ConsoleMessage, error]) {
	for message, err := range messages {
		if err != nil {
			return // the tab has closed
		}
		c.add(message)
		select {
		case c.grown <- struct{}{}:
		default:
		}
	}
}

func (c *console) add(message chromedp.ConsoleMessage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// A panic's stack comes a line at a time.
	if inStack := len(c.faults) > 0 && len(c.faults) < stackLines; inStack || message.Type == chromedp.ConsoleException ||
		strings.HasPrefix(message.Text, "panic: ") || strings.Contains(message.Text, "Fyne error") {
		c.faults = append(c.faults, message.Text)
	}
	event := rig.Event{Line: []byte(message.Text)}
	if json.Unmarshal(event.Line, &event) == nil {
		c.pending = append(c.pending, event)
	}
	switch event.Msg {
	case "controls":
		c.controls, c.width = event.Controls, event.Width
		return
	case "choose":
		c.choices++
		c.controls = nil
	case "screen", "dialog":
		c.controls = nil
	}
	c.lines = append(c.lines, message.Text)
}

func (c *console) tail() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return fmt.Sprintf("--- end of the console ---\n%s\n--- controls ---\n%v", strings.Join(c.lines[max(0, len(c.lines)-20):], "\n"), c.controls)
}

func (c *console) holds(condition func() bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return condition()
}

// forget drops what is known of a page that has gone.
func (c *console) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending, c.controls, c.width = nil, nil, 0
}

// await waits for a condition, which runs with the console locked.
func (t *Tab) await(what string, condition func() bool) {
	t.tb.Helper()
	for deadline := time.After(rig.DefaultTimeout); !t.console.holds(condition); {
		select {
		case <-t.console.grown:
		case <-deadline:
			t.tb.Fatalf("waiting for %s: gave up after %v\n%s", what, rig.DefaultTimeout, t.console.tail())
		}
	}
}

// Wait returns the first event that matches, after the one that it returned last.
func (t *Tab) Wait(match rig.Match) (event rig.Event) {
	t.tb.Helper()
	c := t.console
	t.await("an event", func() bool {
		for len(c.pending) > 0 {
			if event, c.pending = c.pending[0], c.pending[1:]; match(event) {
				return true
			}
		}
		return false
	})
	return event
}
