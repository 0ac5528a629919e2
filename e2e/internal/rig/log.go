//go:build linux

package rig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
)

// An eventLog follows a file of JSON lines as it grows.
type eventLog struct {
	path   string
	offset int64
	events []Event
	next   int // the first event that Wait has not passed
}

// update reads the whole lines that have been added.
func (l *eventLog) update() error {
	file, err := os.Open(l.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	data, err := io.ReadAll(io.NewSectionReader(file, l.offset, math.MaxInt64-l.offset))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	for line := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		event := Event{Line: bytes.TrimSpace(line)}
		if err := json.Unmarshal(line, &event); err != nil {
			return fmt.Errorf("log line %d: %w", len(l.events)+1, err)
		}
		l.events = append(l.events, event)
		l.offset += int64(len(line))
	}
	return nil
}

// Events returns all that the latest launch has logged so far.
func (g *Game) Events() ([]Event, error) {
	err := g.log.update()
	return slices.Clone(g.log.events), g.explain(err)
}

// Wait returns the first event that matches, starting after the one that it
// returned last. It fails when the timeout passes or the game exits.
func (g *Game) Wait(match Match) (Event, error) {
	var readErr error
	next := g.log.next
	err := g.poll(fmt.Sprintf("an event after line %d of the log", next), func() bool {
		if readErr = g.log.update(); readErr != nil {
			return true
		}
		for ; next < len(g.log.events); next++ {
			if match(g.log.events[next]) {
				return true
			}
		}
		return false
	})
	if err := errors.Join(err, g.explain(readErr)); err != nil {
		return Event{}, err
	}
	g.log.next = next + 1
	return g.log.events[next], nil
}

// SkipEvents makes Wait ignore all that has been logged so far.
func (g *Game) SkipEvents() error {
	err := g.log.update()
	g.log.next = len(g.log.events)
	return g.explain(err)
}

// brief drops all but the last list of controls, which would crowd out the rest.
func brief(log string) string {
	lines, listed := slices.Collect(strings.Lines(log)), false
	for i, line := range slices.Backward(lines) {
		if strings.Contains(line, `"msg":"controls"`) {
			if listed {
				lines[i] = ""
			}
			listed = true
		}
	}
	return strings.Join(lines, "")
}

func tail(text string, count int) string {
	lines := slices.Collect(strings.Lines(text))
	return strings.Join(lines[max(0, len(lines)-count):], "")
}
