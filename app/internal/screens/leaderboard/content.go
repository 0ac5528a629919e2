package leaderboard

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

func (s *screen) content() []fyne.CanvasObject {
	if s.loader.request.server == "" {
		return append([]fyne.CanvasObject{message(msg.LeaderboardNoServer(), msg.LeaderboardNoServerText())}, s.agreement()...)
	}
	category := s.query.Category
	heading := []fyne.CanvasObject{
		kit.NewChoice(msg.Text{}, category.Title, s.stepCategory).WithID("leaderboard.category"), ui.Note(category.Details()),
	}
	return slices.Concat(heading, s.navigation(), s.body(), s.agreement())
}

// navigation stays while another page loads, so that the focus does too.
func (s *screen) navigation() (controls []fyne.CanvasObject) {
	page := s.loader.page
	if page == nil {
		return nil
	}
	if own := page.Own; own != nil {
		label := msg.LeaderboardOwnRank(msg.Number(page.Players), msg.Number(own.Rank))
		controls = append(controls, kit.NewButton(label, func() { s.showOwn(*own) }).WithFigure(msg.Number(own.Score)))
	}
	if pages := max((page.Players+pageSize-1)/pageSize, 1); pages > 1 || s.query.Offset > 0 {
		at := s.query.Offset / pageSize
		value := func() msg.Text { return msg.LeaderboardPageOf(msg.Number(at+1), msg.Number(pages)) }
		controls = append(controls, kit.NewChoice(msg.LeaderboardPage(), value, func(by int) { s.turnTo((at+by+pages)%pages*pageSize + 1) }))
	}
	return controls
}

func (s *screen) body() []fyne.CanvasObject {
	retry := kit.NewButton(msg.LeaderboardTryAgain(), s.retry).Primary()
	switch l := s.loader; {
	case l.state == loading:
		waiting := msg.LeaderboardWaitingFor(serverName(l.request.server))
		return []fyne.CanvasObject{message(msg.LeaderboardLoading(), waiting), kit.NewButton(msg.CommonCancel(), l.stop)}
	case l.state == stopped:
		return []fyne.CanvasObject{message(msg.LeaderboardStopped(), msg.Text{}), retry}
	case l.state == failed:
		change := kit.NewButton(msg.LeaderboardChangeServer(), func() { setupform.AskServer(s.host, s.store, func() {}) })
		return []fyne.CanvasObject{message(msg.LeaderboardNoAnswer(), explain.Error(l.err)), retry, change}
	case l.page.Players == 0:
		return []fyne.CanvasObject{message(msg.LeaderboardEmpty(), msg.LeaderboardEmptyText())}
	default:
		return s.entries(l.page)
	}
}

func message(title, text msg.Text) fyne.CanvasObject {
	return kit.Lines(kit.Tall(24), kit.NewLine(kit.Figure, title), ui.Note(text), kit.Tall(24))
}

func (s *screen) entries(page *leaderboard.Page) (rows []fyne.CanvasObject) {
	for _, entry := range page.Entries {
		own := page.Own != nil && page.Own.ID == entry.ID
		row := s.row(entry, own)
		if rows = append(rows, row); own {
			s.ownRow = row
		}
	}
	rows = append(rows, ui.Note(msg.LeaderboardWatchHint()))
	// A new name is not sent unasked: it may be that of somebody else at this device.
	if own, name := page.Own, names.Clean(s.store.Options().Name); own != nil && name != "" && name != own.Name {
		rows = append(rows, kit.NewButton(msg.LeaderboardUseName(), func() { s.rename(*own, name) }).
			WithNote(msg.LeaderboardUseNameNote(msg.Verbatim(name), nameOf(*own))))
	}
	return rows
}

func (s *screen) row(entry leaderboard.Entry, own bool) *kit.Button {
	var you msg.Text
	if own {
		you = msg.LeaderboardYou()
	}
	took := msg.Decimal(stopwatch.Tenths(time.Duration(entry.Millis) * time.Millisecond))
	return kit.NewButton(msg.LeaderboardEntry(nameOf(entry), msg.Number(entry.Rank)), func() { s.watch(entry) }).
		WithFigure(msg.Number(entry.Score)).WithSelected(own).
		WithNote(msg.Join(you, msg.LeaderboardLength(msg.Number(entry.Length)), took, msg.Date(entry.Submitted.Local())))
}

func nameOf(entry leaderboard.Entry) msg.Text { return msg.Verbatim(names.Clean(entry.Name)) }

func serverName(server string) msg.Text { return msg.Verbatim(setupform.ServerName(server)) }

// agreement shows where the player has agreed to send scores, and lets them take that back.
func (s *screen) agreement() []fyne.CanvasObject {
	agreed := s.loader.request.agreed
	if agreed == "" {
		return nil
	}
	note := msg.LeaderboardSendingTo(serverName(agreed))
	if waiting := s.store.Sender().Waiting(); waiting > 0 {
		note = msg.Join(msg.LeaderboardQueued(waiting), note)
	}
	return []fyne.CanvasObject{kit.NewButton(msg.LeaderboardStopSending(), func() {
		ui.Change(s.store, func(o *storage.Options) { o.Leaderboard = "" })
		s.host.Toast(msg.LeaderboardStoppedSending())
	}).WithNote(note)}
}
