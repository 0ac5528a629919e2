package storage

import (
	"cmp"
	"errors"
	"fmt"
	"path"

	"github.com/snake/snake/engine"
)

const (
	journalFolder = "journal"
	// maxTextBytes is as much as a replay allows a name.
	maxTextBytes = 1024
)

// stamp orders changes. It is the time in Unix milliseconds, except that it
// never stands still or goes back, whatever the clock does.
type stamp int64

// maxStamp is in the year 6429, and leaves room to count on.
const maxStamp = 1 << 47

func (s *Store) stampAfter(latest stamp) stamp {
	return max(min(stamp(s.config.Now().UnixMilli()), maxStamp), latest+1)
}

func (t stamp) validate() error {
	if t < 0 || t > 2*maxStamp {
		return errors.New("a time is out of range")
	}
	return nil
}

// checkImported refuses a stamp so late that those after it might be out of range.
func (t stamp) checkImported() error {
	if t > maxStamp+maxStamp/2 {
		return fmt.Errorf("%w: a time is out of range", errDamaged)
	}
	return nil
}

// entry is one file of the journal. Exactly one of its fields is set.
type entry struct {
	Game    *record   `json:"game,omitempty"`
	Rename  *renaming `json:"rename,omitempty"`
	Cleared stamp     `json:"cleared,omitempty"`
}

// record is a finished game that counts.
type record struct {
	ID       GameID         `json:"id"`
	At       stamp          `json:"at"`
	Ended    int64          `json:"ended"` // Unix seconds
	Category storedCategory `json:"category"`
	MapName  string         `json:"map_name,omitempty"` // of a player's own map
	Name     string         `json:"name,omitempty"`
	NamedAt  stamp          `json:"named_at,omitempty"`
	Score    int            `json:"score"`
	Apples   int            `json:"apples"`
	Stars    int            `json:"stars,omitempty"`
	Length   int            `json:"length"`
	Millis   int64          `json:"millis"`
	Cause    storedCause    `json:"cause"`
}

type renaming struct {
	ID   GameID `json:"id"`
	At   stamp  `json:"at"`
	Name string `json:"name"`
}

type storedCause engine.Cause

func (c storedCause) MarshalText() ([]byte, error) { return []byte(engine.Cause(c).String()), nil }

func (c *storedCause) UnmarshalText(text []byte) error {
	cause, err := engine.ParseCause(string(text))
	*c = storedCause(cause)
	return err
}

// name is the same on every device, which makes merging a union of files. A
// save that was finished twice has an entry for each score.
func (e entry) name() string {
	base := fmt.Sprintf("cleared_%d", e.Cleared)
	switch {
	case e.Game != nil:
		base = fmt.Sprintf("game_%v_%d", e.Game.ID, e.Game.Score)
	case e.Rename != nil:
		base = fmt.Sprintf("rename_%v_%d", e.Rename.ID, e.Rename.At)
	}
	return path.Join(journalFolder, base+documentExtension)
}

func (e entry) at() stamp {
	switch {
	case e.Game != nil:
		return e.Game.At
	case e.Rename != nil:
		return e.Rename.At
	default:
		return e.Cleared
	}
}

func (e entry) validate() error {
	switch game, rename, cleared := e.Game != nil, e.Rename != nil, e.Cleared != 0; {
	case game && !rename && !cleared:
		return e.Game.validate()
	case rename && !game && !cleared:
		return cmp.Or(e.at().validate(), validateName(e.Rename.Name))
	case cleared && !game && !rename:
		return e.at().validate()
	default:
		return errors.New("it is not one game, renaming or clearing")
	}
}

func (r record) validate() error {
	const mostCells, mostMillis = engine.MaxSide * engine.MaxSide, engine.MaxSteps * 1000
	if min(r.Score, r.Apples, r.Stars, r.Length) < 0 || max(r.Score/1000, r.Apples, r.Stars, r.Length) > mostCells ||
		r.Millis < 0 || r.Millis > mostMillis {
		return errors.New("a game's figures are out of range")
	}
	return cmp.Or(r.At.validate(), r.NamedAt.validate(), Category(r.Category).Validate(), validateName(r.Name), validateName(r.MapName))
}

func validateName(name string) error {
	if len(name) > maxTextBytes {
		return errors.New("a name is too long")
	}
	return nil
}
