package scores

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

// ranking is what a category's games are ranked by: the time to a split, or else their score.
type ranking struct {
	timed bool
	split engine.Split
}

func (r ranking) title() msg.Text {
	switch {
	case !r.timed:
		return msg.ScoresHighest()
	case r.split == engine.SplitFull:
		return msg.ScoresFastestFull()
	default:
		return msg.ScoresFastestApples(r.split.Apples())
	}
}

// rankings returns those that have a game in a category.
func (s *screen) rankings(category storage.Category) []ranking {
	rankings := []ranking{{}}
	for _, split := range engine.AllSplits() {
		if len(s.store.Fastest(category, split)) > 0 {
			rankings = append(rankings, ranking{true, split})
		}
	}
	return rankings
}

// categoryList returns a category's table, and the choice of ranking if it has several.
func (s *screen) categoryList(category storage.Category) (list, fyne.CanvasObject) {
	rankings := s.rankings(category)
	at := max(slices.Index(rankings, s.ranking), 0)
	chooser := ui.ShownIf(len(rankings) > 1, kit.NewChoice(msg.Text{}, rankings[at].title, func(by int) {
		s.ranking = rankings[(at+by+len(rankings))%len(rankings)]
		s.Update()
	}).WithID("scores.ranking"))
	if !rankings[at].timed {
		return listOf(s.store.Top(category), s.rankedRow), chooser
	}
	var times list
	for n, time := range s.store.Fastest(category, rankings[at].split) {
		times.games, times.rows = append(times.games, time.Game), append(times.rows, s.timedRow(n+1, time))
	}
	return times, chooser
}

func (s *screen) timedRow(rank int, time storage.Time) *kit.Button {
	game := time.Game
	note := msg.Join(msg.ScoresScore(msg.Number(game.Score)), msg.Date(game.Date.Local()))
	return s.row(game, msg.ScoresRankedName(ui.PlayerName(game.Name), msg.Number(rank)), note).
		WithFigure(msg.Decimal(stopwatch.Tenths(time.Split))).WithIcon(icons.Place(rank))
}
