// Package scores is the screen of high scores, fastest times and recent games.
package scores

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/scoreentry"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	scoreentry.Store
	ui.Replays
	ui.Rebuilder
	Tables() []storage.Table
	Top(storage.Category) []storage.Score
	Fastest(storage.Category, engine.Split) []storage.Time
	Recent() []storage.Score
	GameState(storage.GameID) storage.WriteState
	ClearScores()
}

type screen struct {
	*ui.Page
	host  ui.Host
	store Store
	// chosen is the table that the player has turned to, or nil. The recent games have the zero category.
	chosen *storage.Category
	// ranking is the one that the player has turned to. A category without it shows its scores.
	ranking ranking
}

// New returns the scores screen, open on the last category played.
func New(host ui.Host, store Store) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.RecordsTitle()), host: host, store: store}
	s.Widen()
	return s
}

func (s *screen) Update() {
	tabs, tables := ui.RecordsTabs(s.host, route.Scores), s.store.Tables()
	if share, rebuilding := s.store.Rebuilding(); rebuilding {
		s.Menu.Set(tabs, ui.RebuildProgress(share), s.actions(storage.Category{}, false))
		return
	}
	if len(tables) == 0 && len(s.store.Recent()) == 0 {
		s.Menu.Set(tabs, kit.Tall(20), kit.NewIconPicture(icons.Trophy, 84), kit.NewLine(kit.Figure, msg.ScoresNone()),
			ui.Note(msg.ScoresNoneText()), kit.Tall(20), s.actions(storage.Category{}, false))
		return
	}
	tables = append(tables, storage.Table{})
	at := max(slices.IndexFunc(tables, func(t storage.Table) bool { return s.chosen != nil && t.Category == *s.chosen }), 0)
	table := tables[at]
	title, shown := msg.ScoresRecent(), listOf(s.store.Recent(), s.recentRow)
	rankings := ui.ShownIf(false, kit.Column())
	if at < len(tables)-1 {
		title = describe.Category(table.Category, table.MapName)
		shown, rankings = s.categoryList(table.Category)
	}
	chooser := kit.NewChoice(msg.Text{}, func() msg.Text { return title }, func(by int) {
		s.chosen = &tables[(at+by+len(tables))%len(tables)].Category
		s.Update()
	}).WithID("scores.table")

	s.Menu.Set(tabs, chooser, rankings, ui.ExportOffer(s.host, slices.ContainsFunc(shown.games, s.unstored)), halves(shown.rows),
		ui.Note(msg.ScoresWatchHint()), s.submitButton(table.Category), s.actions(table.Category, true))
}

// list is some games, and a row for each.
type list struct {
	games []storage.Score
	rows  []fyne.CanvasObject
}

func listOf(games []storage.Score, row func(rank int, game storage.Score) *kit.Button) list {
	l := list{games: games}
	for n, game := range games {
		l.rows = append(l.rows, row(n+1, game))
	}
	return l
}

// halves sets a list in two columns where there is room, unless it is short.
func halves(rows []fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) < 4 {
		return kit.Column(rows...)
	}
	middle := (len(rows) + 1) / 2
	return kit.Columns(kit.Column(rows[:middle]...), kit.Column(rows[middle:]...))
}

func (s *screen) rankedRow(rank int, score storage.Score) *kit.Button {
	note := msg.Join(msg.ScoresLength(msg.Number(score.Length)), msg.Decimal(stopwatch.Tenths(score.Played)), msg.Date(score.Date.Local()))
	return s.row(score, msg.ScoresRankedName(ui.PlayerName(score.Name), msg.Number(rank)), note).WithIcon(icons.Place(rank))
}

func (s *screen) recentRow(_ int, score storage.Score) *kit.Button {
	when := msg.DayAndTime(score.Date.Local())
	return s.row(score, msg.Join(ui.PlayerName(score.Name), when), describe.Category(score.Category, score.MapName))
}

func (s *screen) row(score storage.Score, label, note msg.Text) *kit.Button {
	state := ui.ReplayNote(score.HasReplay)
	if s.unstored(score) {
		state = msg.RecordsNotStored()
	}
	watch := func() { ui.WatchStoredOf(s.host, s.store, score.ID, score.Name) }
	return kit.NewButton(label, watch).WithID("scores.game").WithFigure(msg.Number(score.Score)).WithNote(msg.Join(state, note))
}

func (s *screen) unstored(score storage.Score) bool {
	return s.store.GameState(score.ID) == storage.WriteFailed
}

// submitButton offers a category's best game that can be proved, since a
// leaderboard keeps only a player's best.
func (s *screen) submitButton(category storage.Category) fyne.CanvasObject {
	top := s.store.Top(category)
	at := slices.IndexFunc(top, func(score storage.Score) bool { return score.HasReplay })
	if at < 0 || !s.store.Sender().Ranks(leaderboard.Category(category)) {
		return ui.ShownIf(false, kit.Column())
	}
	entry := scoreentry.New(s.host, s.store, top[at].ID, s.Update)
	return kit.NewButton(cmp.Or(entry.Status(), msg.PlaySubmit()), entry.Submit).WithID("scores.submit").
		WithIcon(icons.Globe).WithFigure(msg.Number(top[at].Score))
}

func (s *screen) actions(shown storage.Category, canClear bool) fyne.CanvasObject {
	shared := ui.Link(s.host, msg.RecordsLeaderboard(), route.Leaderboard{Category: leaderboard.Category(shown)}).WithCenteredIcon(icons.Globe)
	open := kit.NewButton(msg.ScoresOpenReplay(), func() { s.host.OpenFile(msg.ScoresOpenReplay(), replay.Extension) })
	return kit.Grid(140, ui.ShownIf(s.store.Sender().Ranks(leaderboard.Category(shown)), shared), open, ui.ShownIf(canClear, kit.NewButton(msg.ScoresClear(), s.confirmClear)))
}

func (s *screen) confirmClear() {
	s.host.Ask(ui.Question{
		Title: msg.ScoresClearTitle(), Text: msg.ScoresClearText(),
		Answers: []ui.Answer{{Label: msg.ScoresKeep()}, {Label: msg.ScoresClear(), Do: func() {
			s.store.ClearScores()
			s.Update()
		}}},
	})
}
