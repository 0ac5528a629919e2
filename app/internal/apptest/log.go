package apptest

import (
	"bytes"
	"encoding/json"
)

// Event is a line of the log.
type Event struct {
	Msg, Name, Dir, Cause string
	ID, Label, Text       string
	Replay                string
	Tick, Score, Best     int
	Width, Stars          int
	// Level is the number of one, or else the line's severity.
	Level json.RawMessage
	Head  [2]int
	// Cell, Box and Following describe a view.
	Cell      float32
	Box       [4]int
	Following bool
	Twists    []string
	Items     []struct {
		Kind string
		Cell [2]int
	}
	Food [][2]int
}

// Logged returns the events of one kind since the game was started.
func (p *Player) Logged(kind string) (events []Event) {
	for line := range bytes.Lines(p.events.Bytes()) {
		if !bytes.Contains(line, []byte(`"msg":"`+kind+`"`)) {
			continue
		}
		var e Event
		if err := json.Unmarshal(line, &e); err != nil {
			p.T.Fatal(err)
		}
		events = append(events, e)
	}
	return events
}

// Last returns the latest event of one kind.
func (p *Player) Last(kind string) Event {
	p.T.Helper()
	events := p.Logged(kind)
	if len(events) == 0 {
		p.T.Fatalf("no %q was logged in:\n%s", kind, p.events.String())
	}
	return events[len(events)-1]
}
