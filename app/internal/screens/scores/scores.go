// Package scores is the screen of high scores and recent games.
package scores

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Replays
	Tables() []storage.Table
	Top(storage.Category) []storage.Score
	Recent() []storage.Score
	ClearScores()
}

type screen struct {
	*ui.Page
	host  ui.Host
	store Store
	// shown counts through the tables. One past them is the recent games.
	shown int
}

// New returns the scores screen, open on the last category played.
func New(host ui.Host, store Store) ui.Screen {
	return &screen{Page: ui.NewPage(host, msg.TODO("Scores")), host: host, store: store}
}

func (s *screen) Update() {
	open := kit.NewButton(msg.TODO("Open a replay"), func() { s.host.OpenFile(msg.TODO("Open a replay"), replay.Extension) })
	shared := ui.Link(s.host, msg.TODO("Leaderboard"), route.Leaderboard{})
	tables := s.store.Tables()
	if len(tables) == 0 && len(s.store.Recent()) == 0 {
		s.Menu.Set(kit.Tall(30), kit.NewLine(kit.Figure, msg.TODO("No scores yet")),
			ui.Note(msg.TODO("Each kind of game keeps its own top ten.")), kit.Tall(30), open, shared)
		return
	}
	s.shown = min(s.shown, len(tables))
	title, rows := "Recent games", s.recent()
	if s.shown < len(tables) {
		table := tables[s.shown]
		title, rows = ui.DescribeCategory(table.Category, table.MapName).String(), s.top(table.Category)
		shared = ui.Link(s.host, msg.TODO("Leaderboard"), route.Leaderboard{Category: leaderboard.Category(table.Category)})
	}
	chooser := kit.NewChoice(msg.Text{}, msg.TODOValue(func() string { return title }), func(by int) {
		s.shown = (s.shown + by + len(tables) + 1) % (len(tables) + 1)
		s.Update()
	})
	s.Menu.Set(slices.Concat([]fyne.CanvasObject{chooser}, rows, []fyne.CanvasObject{
		ui.Note(msg.TODO("Choose a game to watch its replay.")),
		shared,
		kit.Row(open, kit.NewButton(msg.TODO("Clear scores"), s.confirmClear)),
	})...)
}

func (s *screen) top(category storage.Category) (rows []fyne.CanvasObject) {
	for i, score := range s.store.Top(category) {
		note := msg.Join(msg.TODO(fmt.Sprintf("length %d", score.Length)), msg.TODO(stopwatch.Format(score.Played)), ui.DateName(score.Date.Local()))
		rows = append(rows, s.row(score, fmt.Sprintf("%d.  %s", i+1, ui.PlayerName(score.Name)), note.String()))
	}
	return rows
}

func (s *screen) recent() (rows []fyne.CanvasObject) {
	for _, score := range s.store.Recent() {
		when := score.Date.Local().Format("2 Jan 15:04")
		rows = append(rows, s.row(score, msg.Join(ui.PlayerName(score.Name), msg.TODO(when)).String(), ui.DescribeCategory(score.Category, score.MapName).String()))
	}
	return rows
}

func (s *screen) row(score storage.Score, label, note string) *kit.Button {
	watch := func() { ui.WatchStored(s.host, s.store, score.ID) }
	return kit.NewButton(msg.TODO(label), watch).WithFigure(msg.TODO(strconv.Itoa(score.Score))).WithNote(msg.Join(msg.TODO(note), ui.ReplayNote(score.HasReplay)))
}

func (s *screen) confirmClear() {
	s.host.Ask(ui.Question{
		Title: msg.TODO("Clear all scores?"),
		Text:  msg.TODO("Every top ten and the recent games go for good. Statistics and daily streaks stay."),
		Answers: []ui.Answer{{Label: msg.TODO("Keep them")}, {Label: msg.TODO("Clear scores"), Do: func() {
			s.store.ClearScores()
			s.Update()
		}}},
	})
}
