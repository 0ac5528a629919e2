package storage

import (
	"cmp"
	"errors"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
)

// These bounds keep Preferences small.
const (
	tableLength  = 10
	recentLength = 20
	dailyTables  = 7
)

// summary is the journal's entries applied in order: all that the screens show.
type summary struct {
	// Entries and Digest describe the files that it was made from.
	Entries int    `json:"entries"`
	Digest  uint32 `json:"digest"`
	Latest  stamp  `json:"latest"`
	Cleared stamp  `json:"cleared"`

	// Tables has the best first within a table, and the last played table first.
	Tables [][]record              `json:"tables"`
	Recent []record                `json:"recent"` // newest first
	Totals [engine.Rush + 1]totals `json:"totals"`
	Days   []dayBest               `json:"days"` // oldest first
}

func (m *summary) apply(e entry) {
	m.Latest = max(m.Latest, e.at())
	switch {
	case e.Game != nil:
		m.rank(*e.Game)
		m.Recent = slices.Insert(m.Recent[:min(len(m.Recent), recentLength-1)], 0, *e.Game)
		m.Totals[e.Game.Category.Mode].add(*e.Game)
		if date := e.Game.Category.Date; !date.IsZero() {
			m.addDay(dayBest{storedDate(date), e.Game.Score, e.Game.ID})
			m.retireDailyTables()
		}
	case e.Rename != nil:
		for r := range m.records {
			if r.ID == e.Rename.ID {
				r.Name, r.NamedAt = e.Rename.Name, e.Rename.At
			}
		}
	default:
		m.Cleared, m.Tables, m.Recent = e.Cleared, nil, nil
	}
}

func (m *summary) rank(r record) {
	var table []record
	if at := m.tableIndex(Category(r.Category)); at >= 0 {
		table = m.Tables[at]
		m.Tables = slices.Delete(m.Tables, at, at+1)
	}
	// The earlier score wins a tie, and a score of 0 takes no place.
	place := len(table)
	for place > 0 && table[place-1].Score < r.Score {
		place--
	}
	if r.Score > 0 {
		table = slices.Insert(table, place, r)
	}
	if len(table) > 0 {
		m.Tables = slices.Insert(m.Tables, 0, table[:min(len(table), tableLength)])
	}
}

func (m *summary) retireDailyTables() {
	oldest := daily.Date(m.Days[max(0, len(m.Days)-dailyTables)].Date)
	m.Tables = slices.DeleteFunc(m.Tables, func(table []record) bool {
		date := table[0].Category.Date
		return !date.IsZero() && date.Compare(oldest) < 0
	})
}

func (m *summary) tableIndex(c Category) int {
	return slices.IndexFunc(m.Tables, func(table []record) bool { return Category(table[0].Category) == c })
}

func (m *summary) table(c Category) []record {
	if at := m.tableIndex(c); at >= 0 {
		return m.Tables[at]
	}
	return nil
}

// records yields every row on show. A game may come twice.
func (m *summary) records(yield func(*record) bool) {
	for _, list := range append([][]record{m.Recent}, m.Tables...) {
		for n := range list {
			if !yield(&list[n]) {
				return
			}
		}
	}
}

func (m *summary) find(id GameID) *record {
	for r := range m.records {
		if r.ID == id {
			return r
		}
	}
	return nil
}

func (m *summary) clone() summary {
	c := *m
	c.Tables, c.Recent, c.Days = slices.Clone(m.Tables), slices.Clone(m.Recent), slices.Clone(m.Days)
	for n := range c.Tables {
		c.Tables[n] = slices.Clone(c.Tables[n])
	}
	for mode := range c.Totals {
		c.Totals[mode].Scores = slices.Clone(c.Totals[mode].Scores)
	}
	return c
}

func (m *summary) validate() error {
	err := cmp.Or(m.Latest.validate(), m.Cleared.validate())
	if slices.ContainsFunc(m.Tables, func(table []record) bool { return len(table) == 0 }) {
		return errors.New("a table is empty")
	}
	for r := range m.records {
		err = cmp.Or(err, r.validate())
	}
	for _, day := range m.Days {
		if daily.Date(day.Date).IsZero() {
			return errors.New("a day has no date")
		}
	}
	return err
}
