package journal

import (
	"cmp"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/storage/internal/document"
)

// These bounds keep Preferences small.
const (
	TableLength  = 10
	RecentLength = 20
	DailyTables  = 7
	ChartLength  = 30
)

// Summary is the journal's entries applied in order: all that the screens show.
// One that a [Journal] has handed out is never changed.
type Summary struct {
	// Entries and Digests describe the files that it was made from.
	Entries int `json:"entries"`
	Digests
	Latest  document.Stamp `json:"latest"`
	Cleared document.Stamp `json:"cleared"`

	// Tables has the best first within a table, and the last played table first.
	Tables [][]Game                `json:"tables"`
	Recent []Game                  `json:"recent"` // newest first
	Totals [engine.Rush + 1]Totals `json:"totals"`
	Days   Days                    `json:"days"`
	// TwistDays is Days for the twist of the day.
	TwistDays Days `json:"twist_days,omitempty"`
	// Feats is what the games' entries show towards achievements.
	Feats achievement.Progress `json:"feats,omitempty"`

	// Fastest has, for each category, the games that are among the ten fastest to any split, oldest first.
	Fastest [][]Game `json:"fastest,omitempty"`
	// Timed says that TwistDays, Feats and Fastest are whole. The first release drops all four.
	Timed bool `json:"timed,omitempty"`
}

// Table returns the top ten of a category.
func (s *Summary) Table(c Category) []Game {
	if at := s.tableIndex(c); at >= 0 {
		return s.Tables[at]
	}
	return nil
}

// Best returns the highest score of a category, or 0.
func (s *Summary) Best(c Category) int {
	if day, played := s.daysOf(c).On(c.Date); played {
		return day.Score
	}
	if table := s.Table(c); table != nil {
		return table[0].Score
	}
	return 0
}

// Standing returns a game's place in its top ten, from 1, or 0, and whether it
// holds its category's record.
func (s *Summary) Standing(id uuid.UUID) (rank int, best bool) {
	game := s.find(id)
	if game == nil {
		return 0, false
	}
	rank = 1 + slices.IndexFunc(s.Table(game.Category), func(g Game) bool { return g.ID == id })
	if day, played := s.daysOf(game.Category).On(game.Category.Date); played {
		return rank, day.ID == id && game.Score > 0
	}
	return rank, rank == 1
}

// Games yields every game on the lists. One may come more than once.
func (s *Summary) Games(yield func(*Game) bool) {
	for _, list := range slices.Concat([][]Game{s.Recent}, s.Tables, s.Fastest) {
		for n := range list {
			if !yield(&list[n]) {
				return
			}
		}
	}
}

// Version returns the lowest version of the rules that has all its categories and causes.
func (s *Summary) Version() int {
	version := 1
	if slices.ContainsFunc(s.Totals[:], func(t Totals) bool { return len(t.LaterCauses) > 0 }) {
		version = 2
	}
	for game := range s.Games {
		version = max(version, game.Category.version())
	}
	return version
}

// Validate checks a summary that has been read.
func (s *Summary) Validate() error {
	err := cmp.Or(s.Latest.Validate(), s.Cleared.Validate())
	if slices.ContainsFunc(s.Tables, isEmpty) || slices.ContainsFunc(s.Fastest, isEmpty) {
		return errors.New("a table is empty")
	}
	for game := range s.Games {
		err = cmp.Or(err, game.validate())
	}
	if slices.ContainsFunc(slices.Concat(s.Days, s.TwistDays), func(day Day) bool { return daily.Date(day.Date).IsZero() }) {
		return errors.New("a day has no date")
	}
	return err
}

// addGame puts a game on the lists only if it is shown. A day's best and the feats take it either way.
func (s *Summary) addGame(game Game, shown bool) {
	s.Feats = s.Feats.Merged(achievement.OfRecord(achievement.Record{
		Category: category.Category(game.Category), Apples: game.Apples, Stars: game.Stars, Length: game.Length,
		Millis: game.Millis, Cause: engine.Cause(game.Cause),
	}))
	if shown {
		s.addToTable(game)
		s.addToFastest(game)
		s.Recent = slices.Insert(s.Recent[:min(len(s.Recent), RecentLength-1)], 0, game)
	}
	if game.Category.Date.IsZero() {
		return
	}
	days := s.daysOf(game.Category)
	days.add(Day{Date(game.Category.Date), game.Score, game.ID})
	oldest := daily.Date((*days)[max(0, len(*days)-DailyTables)].Date)
	tooOld := func(table []Game) bool {
		date := table[0].Category.Date
		return !date.IsZero() && s.daysOf(table[0].Category) == days && date.Compare(oldest) < 0
	}
	s.Tables, s.Fastest = slices.DeleteFunc(s.Tables, tooOld), slices.DeleteFunc(s.Fastest, tooOld)
}

func (s *Summary) daysOf(c Category) *Days {
	if category.Category(c).Challenge().Twisted {
		return &s.TwistDays
	}
	return &s.Days
}

func (s *Summary) addToTable(game Game) {
	var table []Game
	if at := s.tableIndex(game.Category); at >= 0 {
		table = s.Tables[at]
		s.Tables = slices.Delete(s.Tables, at, at+1)
	}
	// The earlier score wins a tie, and a score of 0 takes no place.
	place := len(table)
	for place > 0 && table[place-1].Score < game.Score {
		place--
	}
	if game.Score > 0 && game.Category.ranked() {
		table = slices.Insert(table, place, game)
	}
	if len(table) > 0 {
		s.Tables = slices.Insert(s.Tables, 0, table[:min(len(table), TableLength)])
	}
}

func (s *Summary) removeGame(id uuid.UUID) {
	same := func(game Game) bool { return game.ID == id }
	s.Recent = slices.DeleteFunc(s.Recent, same)
	for _, tables := range []*[][]Game{&s.Tables, &s.Fastest} {
		for n, table := range *tables {
			(*tables)[n] = slices.DeleteFunc(table, same)
		}
		*tables = slices.DeleteFunc(*tables, isEmpty)
	}
}

func isEmpty(table []Game) bool { return len(table) == 0 }

func (s *Summary) rename(r Renaming) {
	for game := range s.Games {
		if game.ID == r.ID {
			game.Name, game.NamedAt = r.Name, r.At
		}
	}
}

func (s *Summary) tableIndex(c Category) int {
	return slices.IndexFunc(s.Tables, func(table []Game) bool { return table[0].Category == c })
}

func (s *Summary) find(id uuid.UUID) *Game {
	for game := range s.Games {
		if game.ID == id {
			return game
		}
	}
	return nil
}

// entries returns the part of the journal that the summary holds whole.
func (s *Summary) entries() (entries []Entry) {
	if s.Cleared != 0 {
		entries = append(entries, Entry{Cleared: s.Cleared})
	}
	for game := range s.Games {
		entries = append(entries, Entry{Game: game})
		if game.NamedAt != 0 {
			entries = append(entries, Entry{Rename: &Renaming{game.ID, game.NamedAt, game.Name}})
		}
	}
	return entries
}

// keepStatistics covers a lost entry that was on no list: its game lives on in the old totals.
func (s *Summary) keepStatistics(old *Summary) {
	for mode, totals := range old.Totals {
		if totals.Games > s.Totals[mode].Games {
			s.Totals[mode] = totals
		}
	}
	for _, day := range old.Days {
		s.Days.add(day)
	}
	for _, day := range old.TwistDays {
		s.TwistDays.add(day)
	}
}

func (s *Summary) clone() *Summary {
	c := *s
	c.TwistDays = slices.Clone(s.TwistDays)
	c.Tables, c.Fastest, c.Recent, c.Days = cloneTables(s.Tables), cloneTables(s.Fastest), slices.Clone(s.Recent), slices.Clone(s.Days)
	for mode := range c.Totals {
		c.Totals[mode].Scores = slices.Clone(c.Totals[mode].Scores)
	}
	return &c
}

func cloneTables(tables [][]Game) [][]Game {
	tables = slices.Clone(tables)
	for n := range tables {
		tables[n] = slices.Clone(tables[n])
	}
	return tables
}
