// Package mapedit is the map editor without its screen: a draft, the tools
// that change it, undo, and the problems that it has.
package mapedit

import (
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

// Draft is a map being drawn, which need not be playable. It belongs to one
// goroutine at a time.
type Draft struct {
	// Symmetry applies to the strokes that begin from now on.
	Symmetry Symmetry

	// shown is what the draft shows, a stroke in progress included.
	shown          snapshot
	stroke         *stroke
	undone, done   []snapshot
	revision       int
	problems       []Problem
	problemsAreFor int // a revision
}

func newDraft(s snapshot) *Draft { return &Draft{shown: s, revision: 1} }

// From returns a draft of m, which it does not change. It refuses a map that
// a file could not hold.
func From(m engine.Map) (*Draft, error) {
	// Only a spare start, which the engine ignores, can be past the eighth.
	m.Starts = m.Starts[:min(len(m.Starts), engine.MaxSnakes)]
	data, err := mapfile.Encode(m)
	if err != nil {
		return nil, err
	}
	return Unmarshal(data)
}

// Marshal returns the draft as a map file, however unfinished it is. The
// history and the symmetry are not kept.
func (d *Draft) Marshal() ([]byte, error) { return d.MarshalAs(d.shown.name) }

// MarshalAs is [Draft.Marshal] under another name.
func (d *Draft) MarshalAs(name string) ([]byte, error) {
	u := d.shown.unfinished()
	u.Map.Name = name
	return u.Encode()
}

// Unmarshal is the inverse of [Draft.Marshal].
func Unmarshal(data []byte) (*Draft, error) {
	u, err := mapfile.DecodeUnfinished(data)
	if err != nil {
		return nil, err
	}
	if len(u.LooseEnds) > 1 {
		return nil, fmt.Errorf("the portals at %v and %v both have only one end", u.LooseEnds[0], u.LooseEnds[1])
	}
	return newDraft(newSnapshot(u)), nil
}

// Name returns the name of the map that the draft began as.
func (d *Draft) Name() string { return d.shown.name }

// Size returns the size of the board.
func (d *Draft) Size() engine.Size { return d.shown.size }

// At returns what is on c. Beyond the board there is only floor.
func (d *Draft) At(c engine.Cell) Content { return d.shown.at(c) }

// Revision grows whenever the draft may have changed, so that a screen knows
// when to repaint and to save.
func (d *Draft) Revision() int { return d.revision }

// Resize adds or cuts off columns at the right and rows at the bottom, as one
// step. A portal that is cut off takes its partner with it. A draft with
// nothing but a start in the middle keeps that start in the middle.
func (d *Draft) Resize(size engine.Size) error {
	if err := size.Validate(); err != nil {
		return err
	}
	d.edit(func(s *snapshot) {
		if untouched := s.blank(s.size); s.equal(&untouched) {
			*s = s.blank(size)
		} else {
			s.resize(size)
		}
	})
	return nil
}
