package journal

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
)

// Totals is one mode's statistics.
type Totals struct {
	Games   int                   `json:"games"`
	Points  int64                 `json:"points"`
	Highest int                   `json:"highest"`
	Apples  int                   `json:"apples"`
	Stars   int                   `json:"stars"`
	Longest int                   `json:"longest"`
	Millis  int64                 `json:"millis"`
	Causes  [engine.Limit + 1]int `json:"causes"`
	Scores  []int                 `json:"scores"`
	// LaterCauses counts the endings that the first version of the rules lacks.
	LaterCauses map[Cause]int `json:"later_causes,omitempty"`
}

func (t *Totals) add(game Game) {
	t.Games++
	t.Points += int64(game.Score)
	if game.Category.ranked() {
		t.Highest = max(t.Highest, game.Score)
	}
	t.Apples += game.Apples
	t.Stars += game.Stars
	t.Longest = max(t.Longest, game.Length)
	t.Millis += game.Millis
	if int(game.Cause) < len(t.Causes) {
		t.Causes[game.Cause]++
	} else {
		t.LaterCauses = withOneMore(t.LaterCauses, game.Cause)
	}
	t.Scores = append(t.Scores[max(0, len(t.Scores)-ChartLength+1):], game.Score)
}

// withOneMore returns a copy, since summaries share their counts.
func withOneMore(counts map[Cause]int, cause Cause) map[Cause]int {
	next := map[Cause]int{}
	maps.Copy(next, counts)
	next[cause]++
	return next
}

// EndedBy returns how many games had a cause.
func (t *Totals) EndedBy(cause engine.Cause) int {
	if int(cause) < len(t.Causes) {
		return t.Causes[cause]
	}
	return t.LaterCauses[Cause(cause)]
}

// Day is the best game of a daily challenge.
type Day struct {
	Date  Date      `json:"date"`
	Score int       `json:"score"`
	ID    uuid.UUID `json:"id"`
}

// Days holds every daily challenge played, oldest first.
type Days []Day

// On returns the best game of a date, if any was played.
func (d Days) On(date daily.Date) (Day, bool) {
	if at, found := d.index(date); found {
		return d[at], true
	}
	return Day{}, false
}

func (d Days) index(date daily.Date) (int, bool) {
	return slices.BinarySearchFunc(d, date, func(day Day, date daily.Date) int { return daily.Date(day.Date).Compare(date) })
}

func (d *Days) add(day Day) {
	if at, found := d.index(daily.Date(day.Date)); !found {
		*d = slices.Insert(*d, at, day)
	} else if day.Score > (*d)[at].Score {
		(*d)[at] = day
	}
}
