package storage

import (
	"slices"

	"github.com/snake/snake/engine/daily"
)

// Day is the best attempt at a daily challenge. Clearing scores leaves it.
type Day struct {
	Date      daily.Date
	Best      int
	ID        GameID
	HasReplay bool
}

// Days returns every daily challenge played, newest first.
func (s *Store) Days() []Day {
	s.mu.Lock()
	defer s.mu.Unlock()
	var days []Day
	for _, d := range slices.Backward(s.summary.Days) {
		days = append(days, Day{daily.Date(d.Date), d.Score, d.ID, s.hasReplay(d.ID)})
	}
	return days
}

// Streak returns how many days in a row the challenge has been played. A run
// that reaches yesterday still stands, since today is not over.
func (s *Store) Streak(today daily.Date) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	for streak, date := 0, today; ; date = date.AddDays(-1) {
		if _, played := s.summary.dayIndex(date); played {
			streak++
		} else if date != today {
			return streak
		}
	}
}

type dayBest struct {
	Date  storedDate `json:"date"`
	Score int        `json:"score"`
	ID    GameID     `json:"id"`
}

type storedDate daily.Date

func (d storedDate) MarshalText() ([]byte, error) { return []byte(daily.Date(d).String()), nil }

func (d *storedDate) UnmarshalText(text []byte) error {
	date, err := daily.ParseDate(string(text))
	*d = storedDate(date)
	return err
}

func (m *summary) dayIndex(date daily.Date) (int, bool) {
	return slices.BinarySearchFunc(m.Days, date, func(d dayBest, date daily.Date) int { return daily.Date(d.Date).Compare(date) })
}

func (m *summary) addDay(day dayBest) {
	if at, found := m.dayIndex(daily.Date(day.Date)); !found {
		m.Days = slices.Insert(m.Days, at, day)
	} else if day.Score > m.Days[at].Score {
		m.Days[at] = day
	}
}
