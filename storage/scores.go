package storage

import (
	"cmp"
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/storage/internal/journal"
)

// Category is a set of games whose scores compete: those with the same rules,
// Map, Size and Date. It can be compared with ==.
type Category = category.Category

// CategoryOf returns the category in which a solo game competes, or would if
// it were ranked.
func CategoryOf(setup engine.Setup, meta replay.Meta) Category { return category.Of(setup, meta) }

// Score is a finished game in a list.
type Score struct {
	ID       GameID
	Category Category
	// MapName is the map's name when the game was played.
	MapName string
	// Name is the player's, and may be empty.
	Name          string
	Score, Length int
	Played        time.Duration
	Date          time.Time
	Cause         engine.Cause
	HasReplay     bool
}

// Table names a category that has scores.
type Table struct {
	Category Category
	MapName  string
}

// Rebuilding reports whether the scores and statistics are being worked out
// anew from a long journal, and the share of that which is done. Until it is,
// they are empty or out of date. [Config.Changed] is called as it advances.
func (s *Store) Rebuilding() (share float64, busy bool) { return s.journal.Rebuilding() }

// Tables returns the categories that have scores, the last one played first.
// Of each kind of daily challenge, only the latest seven played have a table.
func (s *Store) Tables() []Table {
	var tables []Table
	for _, table := range s.journal.Shown().Tables {
		latest := slices.MaxFunc(table, func(a, b journal.Game) int { return cmp.Compare(a.At, b.At) })
		tables = append(tables, Table{Category(latest.Category), mapNameOf(latest)})
	}
	return tables
}

// Top returns the ten best games of a category, best first.
func (s *Store) Top(c Category) []Score {
	return s.scores(s.journal.Shown().Table(journal.Category(c)))
}

// Best returns the highest score of a category, or 0.
func (s *Store) Best(c Category) int { return s.journal.Shown().Best(journal.Category(c)) }

// Recent returns the last 20 games that counted, newest first.
func (s *Store) Recent() []Score { return s.scores(s.journal.Shown().Recent) }

// Rename puts a name on a game's score, and remembers it in the options. Each
// change is a file, so call it when typing is done.
func (s *Store) Rename(id GameID, name string) {
	options := s.Options()
	options.Name = CleanName(name)
	s.SetOptions(options)
	s.journal.Rename(id, options.Name)
}

// ClearScores empties the top tens, the fastest times and the recent games on this device.
// Statistics and each day's best stay.
func (s *Store) ClearScores() {
	s.journal.Clear()
	s.Refresh()
}

func (s *Store) scores(games []journal.Game) (scores []Score) {
	for _, g := range games {
		scores = append(scores, Score{
			ID: g.ID, Category: Category(g.Category), MapName: mapNameOf(g), Name: g.Name,
			Score: g.Score, Length: g.Length, Played: time.Duration(g.Millis) * time.Millisecond,
			Date: time.Unix(g.Ended, 0), Cause: engine.Cause(g.Cause), HasReplay: s.replays.Has(g.ID),
		})
	}
	return scores
}

func mapNameOf(g journal.Game) string { return cmp.Or(g.MapName, string(g.Category.Map)) }
