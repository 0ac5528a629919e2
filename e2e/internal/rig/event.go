//go:build linux

package rig

import (
	"encoding/json"
	"strings"
	"time"
)

// Cell is a position on the board, as x and y.
type Cell [2]int

// An Event is one line of the game's log. Fields that the line lacks are zero.
type Event struct {
	Time time.Time
	Msg  string
	Name string // of a screen or a sound

	Mode, Map           string
	Width, Height, Best int

	Tick                  int
	Head                  Cell
	Dir                   string
	Length, Score, Snakes int
	Food                  []Cell

	Cause, Replay string
	Stars         int

	Cell      float64 // of a view, in points
	Box       [4]int
	Following bool

	ID, Label string // of the control that was chosen
	Text      string // of a notice
	Controls  Controls

	// Line is the whole line, for fields that are not listed here.
	Line json.RawMessage `json:"-"`
}

func (e Event) String() string { return string(e.Line) }

// A Match picks out the event to wait for.
type Match func(Event) bool

// Msg matches the events of one kind, such as "step" or "over".
func Msg(msg string) Match {
	return func(e Event) bool { return e.Msg == msg }
}

// Screen matches the showing of a screen.
func Screen(name string) Match {
	return func(e Event) bool { return e.Msg == "screen" && e.Name == name }
}

// Sound matches the request for an effect.
func Sound(name string) Match {
	return func(e Event) bool { return e.Msg == "sound" && e.Name == name }
}

// Notice matches a passing message that contains some text.
func Notice(text string) Match {
	return func(e Event) bool { return e.Msg == "notice" && strings.Contains(e.Text, text) }
}
