package leaderboard

import (
	"fmt"
	"strconv"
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
	if s.asked.server == "" {
		return append([]fyne.CanvasObject{
			message("No server is chosen", setupform.NoServer), kit.NewButton(msg.TODO("Enter an address"), s.askServer),
		}, s.sending()...)
	}
	category := s.query.Category
	content := []fyne.CanvasObject{kit.NewChoice(msg.Text{}, category.Title, s.stepCategory), ui.Note(category.Details())}
	switch {
	case s.err != nil:
		content = append(content, message("No answer", explain.Error(s.err).String()), kit.NewButton(msg.TODO("Try again"), s.retry))
	case s.page == nil:
		content = append(content, message("Loading…", ""))
	case s.page.Players == 0:
		content = append(content, message("Nobody is ranked here yet", "Play this game, and choose Submit score when it ends."))
	default:
		content = append(content, s.table()...)
	}
	content = append(content, kit.NewButton(msg.TODO("Server"), s.askServer).WithDetail(msg.TODO(setupform.ServerName(s.asked.server))))
	return append(content, s.sending()...)
}

func message(title, text string) fyne.CanvasObject {
	return kit.Lines(kit.Tall(24), kit.NewLine(kit.Figure, msg.TODO(title)), ui.Note(msg.TODO(text)), kit.Tall(24))
}

func (s *screen) table() (rows []fyne.CanvasObject) {
	page := s.page
	if own := page.Own; own != nil {
		label := fmt.Sprintf("You are #%d of %d", own.Rank, page.Players)
		rows = append(rows, kit.NewButton(msg.TODO(label), func() { s.turnTo(own.Rank) }).WithFigure(msg.TODO(strconv.Itoa(own.Score))))
	}
	if pages := (page.Players + pageSize - 1) / pageSize; pages > 1 || s.query.Offset > 0 {
		at := s.query.Offset / pageSize
		rows = append(rows, kit.NewChoice(msg.TODO("Page"), msg.TODOValue(func() string { return fmt.Sprintf("%d of %d", at+1, pages) }), func(by int) {
			s.turnTo((at+by+pages)%pages*pageSize + 1)
		}))
	}
	for _, entry := range page.Entries {
		rows = append(rows, s.row(entry))
	}
	return append(rows, ui.Note(msg.TODO("Choose a game to watch its replay.")))
}

func (s *screen) row(entry leaderboard.Entry) *kit.Button {
	you := ""
	if s.page.Own != nil && s.page.Own.ID == entry.ID {
		you = "you"
	}
	note := msg.Join(msg.TODO(you), msg.TODO(fmt.Sprintf("length %d", entry.Length)), msg.TODO(stopwatch.Format(time.Duration(entry.Millis)*time.Millisecond)),
		ui.DateName(entry.Submitted.Local()))
	label := fmt.Sprintf("%d.  %s", entry.Rank, names.Clean(entry.Name))
	return kit.NewButton(msg.TODO(label), func() { s.watch(entry) }).WithFigure(msg.TODO(strconv.Itoa(entry.Score))).WithNote(note)
}

// sending shows what the player has agreed to, and lets them take it back.
func (s *screen) sending() []fyne.CanvasObject {
	if s.asked.agreed == "" {
		return nil
	}
	note := "to " + setupform.ServerName(s.asked.agreed)
	if waiting := s.store.Sender().Waiting(); waiting > 0 {
		note = msg.Join(msg.TODO(ui.Count(waiting, "score")+" queued"), msg.TODO(note)).String()
	}
	return []fyne.CanvasObject{kit.NewButton(msg.TODO("Stop sending scores"), func() {
		ui.Change(s.store, func(o *storage.Options) { o.Leaderboard = "" })
		s.host.Toast(msg.TODO("Nothing more is sent until you agree again."))
	}).WithNote(msg.TODO(note))}
}

func (s *screen) askServer() { setupform.AskServer(s.host, s.store, func() {}) }
