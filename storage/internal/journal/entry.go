// Package journal keeps the history of finished games, and the summary of it
// that the screens show.
//
// The history is a set of immutable files: one for each game, renaming and
// clearing, and for what an import showed or hid. The summary is a function of
// that set, so running copies merge by union, and either repairs the other.
package journal

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/document"
)

const (
	// Folder holds games, renamings and clearings.
	Folder = "journal"
	// VisibilityFolder holds [Visibility] entries. They are kept apart so that
	// the first release, which does not know them, never sees them.
	VisibilityFolder = "visibility"
)

// Format is that of an entry's file. A game takes the version of its rules.
var Format = document.Format[Entry]{Newest: engine.NewestRulesVersion, VersionOf: Entry.version, Validate: Entry.validate}

// Entry is one file of the journal. Exactly one of its fields is set.
type Entry struct {
	Game   *Game     `json:"game,omitempty"`
	Rename *Renaming `json:"rename,omitempty"`
	// Cleared takes every earlier game off the lists.
	Cleared    document.Stamp `json:"cleared,omitempty"`
	Visibility *Visibility    `json:"visibility,omitempty"`
}

// Game is a finished game that counts.
type Game struct {
	ID       uuid.UUID      `json:"id"`
	At       document.Stamp `json:"at"`
	Ended    int64          `json:"ended"` // Unix seconds
	Category Category       `json:"category"`
	MapName  string         `json:"map_name,omitempty"` // of a player's own map
	Name     string         `json:"name,omitempty"`
	NamedAt  document.Stamp `json:"named_at,omitempty"`
	Score    int            `json:"score"`
	Apples   int            `json:"apples"`
	Stars    int            `json:"stars,omitempty"`
	Length   int            `json:"length"`
	Millis   int64          `json:"millis"`
	Cause    Cause          `json:"cause"`
	Splits   Splits         `json:"splits,omitzero"`
}

// Renaming puts another player's name on a game.
type Renaming struct {
	ID   uuid.UUID      `json:"id"`
	At   document.Stamp `json:"at"`
	Name string         `json:"name"`
}

// Visibility shows games on the lists, or hides them, whatever came before.
// An import writes it where the games' own stamps would decide wrongly.
type Visibility struct {
	At    document.Stamp `json:"at"`
	Shown bool           `json:"shown"`
	Games []uuid.UUID    `json:"games"`
}

// FileName is the same on every device. A save that was finished twice has an
// entry for each score.
func (e Entry) FileName() string {
	folder, base := Folder, fmt.Sprintf("cleared_%d", e.Cleared)
	switch {
	case e.Game != nil:
		base = fmt.Sprintf("game_%v_%d", e.Game.ID, e.Game.Score)
	case e.Rename != nil:
		base = fmt.Sprintf("rename_%v_%d", e.Rename.ID, e.Rename.At)
	case e.Visibility != nil:
		folder, base = VisibilityFolder, fmt.Sprintf("visibility_%v_%d", e.Visibility.Games[0], e.Visibility.At)
	}
	return path.Join(folder, base+document.Extension)
}

// fileName is the name of an entry's file, taken apart. number is a game's score.
type fileName struct {
	kind   string
	game   uuid.UUID
	number int
}

func parseFileName(name string) fileName {
	kind, rest, _ := strings.Cut(strings.TrimSuffix(path.Base(name), document.Extension), "_")
	idText, numberText, _ := strings.Cut(rest, "_")
	game, err := uuid.Parse(idText)
	if err != nil {
		return fileName{}
	}
	number, _ := strconv.Atoi(numberText) // a copy such as "… (2).json" still tells of its game
	return fileName{kind, game, number}
}

// At returns the entry's place in the order of changes.
func (e Entry) At() document.Stamp {
	switch {
	case e.Game != nil:
		return e.Game.At
	case e.Rename != nil:
		return e.Rename.At
	case e.Visibility != nil:
		return e.Visibility.At
	default:
		return e.Cleared
	}
}

// concerns reports whether e is a game's result or one of its renamings.
func (e Entry) concerns(game uuid.UUID) bool {
	return e.Game != nil && e.Game.ID == game || e.Rename != nil && e.Rename.ID == game
}

func (e Entry) version() int {
	if e.Game == nil {
		return 1
	}
	return e.Game.Category.version()
}

func (e Entry) validate() error {
	kinds := 0
	for _, set := range []bool{e.Game != nil, e.Rename != nil, e.Cleared != 0, e.Visibility != nil} {
		if set {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		return errors.New("it is not one entry")
	case e.Game != nil:
		return e.Game.validate()
	case e.Rename != nil:
		return cmp.Or(e.At().Validate(), document.ValidateName(e.Rename.Name))
	case e.Visibility != nil && len(e.Visibility.Games) == 0:
		return errors.New("it names no game")
	default:
		return e.At().Validate()
	}
}

func (g Game) validate() error {
	const mostCells, mostMillis = engine.MaxSide * engine.MaxSide, engine.MaxSteps * 1000
	mostEaten := mostCells
	if g.Category.version() > 1 {
		mostEaten = 2 * engine.MaxSteps // a snake can shrink, and can have a twin
	}
	if min(g.Score, g.Apples, g.Stars, g.Length) < 0 || max(g.Score/1000, g.Apples, g.Stars) > mostEaten || g.Length > mostCells ||
		g.Millis < 0 || g.Millis > mostMillis || slices.Min(g.Splits[:]) < 0 || slices.Max(g.Splits[:]) > g.Millis {
		return errors.New("a game's figures are out of range")
	}
	return cmp.Or(g.At.Validate(), g.NamedAt.Validate(), g.Category.validate(),
		document.ValidateName(g.Name), document.ValidateName(g.MapName))
}
