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
		s.announceAchievements()
		s.router.Update()
	}
}

func (s *Shell) applyOptions() {
	options := s.Profile.Options()
	s.bindings = ui.BindingsOf(options)
	s.speaker.apply(options)
	s.view.applyTheme()
	s.language.apply(options)
	if s.Window.FullScreen() != options.FullScreen {
		s.Window.SetFullScreen(options.FullScreen)
	}
}

// rewrite draws all text again, when its language or its fonts have changed.
func (s *Shell) rewrite() {
	if s.showing() {
		s.Window.SetTitle(msg.ShellTitle().String())
		s.router.Update()
		s.view.root.Refresh()
	}
}

func (s *Shell) languageFailed(err error) {
	s.config.Log.Warn("language", "error", err)
	s.Host.Warn(msg.ShellLanguageFailed())
}

// notify tells the player of a fault in their data. Only on the main menu does
// it wait to be acknowledged, so that it never interrupts a game.
func (s *Shell) notify(notice storage.Notice) {
	s.config.Log.Warn("storage", "notice", notice.Text, "detail", notice.Detail)
	switch {
	case !s.showing():
	case s.router.Depth() == 1:
		s.Host.Tell(msg.ShellDataTitle(), notice.Explain())
	default:
		s.Host.Warn(notice.Explain())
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
