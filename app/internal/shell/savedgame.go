package shell

import (
	"github.com/snake/snake/app/internal/profile"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/router"
	"github.com/snake/snake/app/internal/screens/play/solo"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/scoring"
)

// savedGameGuard is a router that asks before a new game ends the saved one.
type savedGameGuard struct {
	*router.Router
	profile *profile.Profile
	dialogs ui.Dialogs
}

func (g savedGameGuard) Start(to route.Route) {
	game, isSolo := to.(route.Solo)
	saved := g.profile.Saved()
	if !isSolo || !solo.Saves(game.Kind) || saved == nil {
		g.Router.Start(to)
		return
	}
	fate := msg.ShellSavedGameEnds
	if scoring.TakesPlace(saved) {
		fate = msg.ShellSavedGameEndsAndCounts
	}
	// Starting destroys nothing yet: the saved game ends at the new one's first move.
	g.dialogs.Ask(ui.Question{
		Title: msg.ShellSavedGameTitle(), Text: msg.Lines(describe.Setup(saved.Setup()), fate(msg.Number(saved.Score(0)))),
		Answers: []ui.Answer{
			{Label: msg.ShellStartNewGame(), Do: func() { g.Router.Start(to) }},
			{Label: msg.ShellContinueSavedGame(), Do: func() { g.Router.Start(route.Continue{}) }},
			{Label: msg.CommonCancel()},
		},
	})
}
