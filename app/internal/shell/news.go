package shell

import (
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// dataChanged follows any change to the player's data.
func (s *Shell) dataChanged() {
	if s.showing() {
		s.applyOptions()
		s.Profile.Sender().Follow()
		s.router.Update()
	}
}

func (s *Shell) applyOptions() {
	options := s.Profile.Options()
	s.bindings = ui.BindingsOf(options)
	s.speaker.apply(options)
	s.view.applyTheme()
	if s.Window.FullScreen() != options.FullScreen {
		s.Window.SetFullScreen(options.FullScreen)
	}
}

// notify tells the player of a fault in their data. Only on the main menu does
// it wait to be acknowledged, so that it never interrupts a game.
func (s *Shell) notify(notice storage.Notice) {
	s.config.Log.Warn("storage", "notice", notice.Text, "detail", notice.Detail)
	switch {
	case !s.showing():
	case s.router.Depth() == 1:
		s.Host.Tell(msg.ShellDataTitle(), msg.Verbatim(notice.Text))
	default:
		s.Host.Warn(msg.Verbatim(notice.Text))
	}
}

// hearSubmission keeps good news off the board: game over shows its own.
func (s *Shell) hearSubmission(report leaderboard.Report) {
	log, receipt := s.config.Log.With("game", report.Game), report.Receipt
	switch report.Status {
	case leaderboard.Queued:
		log.Info("submission", "state", "queued", "error", report.Err)
	case leaderboard.Rejected:
		log.Info("submission", "state", "refused", "error", report.Err)
		s.Host.Warn(msg.Sentences(msg.ShellScoreRefused(), explain.Error(report.Err)))
	case leaderboard.Ranked:
		log.Info("submission", "state", "ranked", "score", receipt.Score, "rank", receipt.Entry.Rank)
		if !route.IsGame(s.router.Route()) {
			s.Host.Toast(msg.ShellScoreRanked(msg.Number(receipt.Players), msg.Number(receipt.Entry.Rank), msg.Number(receipt.Score)))
		}
	}
	s.router.Update()
}
