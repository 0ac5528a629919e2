package shell

import (
	"fmt"
	"time"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	leaderboardscreen "github.com/snake/snake/app/internal/screens/leaderboard"
	"github.com/snake/snake/app/internal/screens/lobby"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
)

func (s *shell) buildLobby(to route.Lobby) (ui.Screen, error) {
	options := s.data.Options()
	v, err := roomsession.Start(roomsession.Config{
		Name: options.Name, Server: options.Server, Listen: s.config.Request.Listen,
		Log: s.Log(), Post: s.Post, Go: s.errands.Go,
	}, roomsession.Plan(to))
	if err != nil {
		return nil, err
	}
	return lobby.New(s, s.data, v), nil
}

// buildLeaderboard offers the player's own categories before the server's.
func (s *shell) buildLeaderboard(to route.Leaderboard) ui.Screen {
	var categories []leaderboard.Category
	if to != (route.Leaderboard{}) {
		categories = append(categories, to.Category)
	}
	if setup, err := s.catalog.Setup(s.data.Options().Solo); err == nil {
		categories = append(categories, leaderboard.CategoryOf(setup, replay.Meta{}))
	}
	categories = append(categories, leaderboard.Daily(ui.DateOf(time.Now())))
	for _, table := range s.data.Tables() {
		categories = append(categories, leaderboard.Category(table.Category))
	}
	return leaderboardscreen.New(s, s.data, s.inBackground, categories...)
}

// hearSubmission keeps good news off the board: game over shows its own.
func (s *shell) hearSubmission(report leaderboard.Report) {
	log, receipt := s.Log().With("game", report.Game), report.Receipt
	switch report.Status {
	case leaderboard.Queued:
		log.Info("submission", "state", "queued", "error", report.Err)
	case leaderboard.Rejected:
		log.Info("submission", "state", "refused", "error", report.Err)
		s.Toast("The leaderboard refused a score. " + ui.Sentence(report.Err))
	case leaderboard.Ranked:
		log.Info("submission", "state", "ranked", "score", receipt.Score, "rank", receipt.Entry.Rank)
		if !route.IsGame(s.stack[len(s.stack)-1].route) {
			s.Toast(fmt.Sprintf("Your score of %d is in. You are #%d of %d.", receipt.Score, receipt.Entry.Rank, receipt.Players))
		}
	}
	if screen, ok := s.top().(ui.Updater); ok {
		screen.Update()
	}
}
