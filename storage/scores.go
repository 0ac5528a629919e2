package storage

import (
	"cmp"
	"time"

	"github.com/snake/snake/engine"
)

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

// Tables returns the categories that have scores, the last one played first.
// Of daily challenges, only the latest seven played have a table.
func (s *Store) Tables() []Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	var tables []Table
	for _, table := range s.summary.Tables {
		latest := table[0]
		for _, r := range table {
			if r.At > latest.At {
				latest = r
			}
		}
		tables = append(tables, Table{Category(latest.Category), latest.mapName()})
	}
	return tables
}

// Top returns the ten best games of a category, best first.
func (s *Store) Top(c Category) []Score {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.scores(s.summary.table(c))
}

// Best returns the highest score of a category, or 0.
func (s *Store) Best(c Category) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.summary.best(c)
}

// Recent returns the last 20 games that counted, newest first.
func (s *Store) Recent() []Score {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.scores(s.summary.Recent)
}

// Rename puts a name on a game's score, and remembers it in the options. Each
// change is a file, so call it when typing is done.
func (s *Store) Rename(id GameID, name string) {
	options := s.Options()
	options.Name = CleanName(name)
	s.SetOptions(options)

	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.summary.find(id); r != nil && r.Name != options.Name {
		s.enter(entry{Rename: &renaming{id, s.stampAfter(s.summary.Latest), options.Name}})
	}
}

// ClearScores empties the top tens and the recent games, here and wherever
// this data is merged. Statistics and each day's best stay.
func (s *Store) ClearScores() {
	s.locked(func() { s.enter(entry{Cleared: s.stampAfter(s.summary.Latest)}) })
	s.Refresh()
}

func (m *summary) best(c Category) int {
	if at, found := m.dayIndex(c.Date); found {
		return m.Days[at].Score
	}
	if table := m.table(c); table != nil {
		return table[0].Score
	}
	return 0
}

func (s *Store) scores(records []record) (scores []Score) {
	for _, r := range records {
		scores = append(scores, Score{
			ID: r.ID, Category: Category(r.Category), MapName: r.mapName(), Name: r.Name,
			Score: r.Score, Length: r.Length, Played: time.Duration(r.Millis) * time.Millisecond,
			Date: time.Unix(r.Ended, 0), Cause: engine.Cause(r.Cause), HasReplay: s.hasReplay(r.ID),
		})
	}
	return scores
}

func (r record) mapName() string { return cmp.Or(r.MapName, string(r.Category.Map)) }
