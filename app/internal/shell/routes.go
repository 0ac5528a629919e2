package shell

import (
	"fmt"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/daily"
	"github.com/snake/snake/app/internal/screens/editor"
	"github.com/snake/snake/app/internal/screens/help"
	"github.com/snake/snake/app/internal/screens/lobby"
	"github.com/snake/snake/app/internal/screens/maps"
	"github.com/snake/snake/app/internal/screens/menu"
	"github.com/snake/snake/app/internal/screens/multiplayer"
	"github.com/snake/snake/app/internal/screens/picker"
	"github.com/snake/snake/app/internal/screens/play"
	"github.com/snake/snake/app/internal/screens/scores"
	"github.com/snake/snake/app/internal/screens/settings"
	"github.com/snake/snake/app/internal/screens/setup"
	"github.com/snake/snake/app/internal/screens/stats"
	"github.com/snake/snake/app/internal/screens/versussetup"
	"github.com/snake/snake/app/internal/ui"
)

// built takes a screen, or the reason why there is none.
type built func(ui.Screen, error)

// build makes a route's screen and passes it to done, nearly always at once.
func (s *shell) build(to route.Route, done built) {
	switch to := to.(type) {
	case route.Page:
		done(s.buildPage(to))
	case route.Solo:
		s.buildSolo(to, done)
	case route.Continue:
		s.buildContinued(done)
	case route.VersusGame:
		done(play.NewVersus(s, s.data, to))
	case route.Autopilot:
		done(play.NewAutopilot(s, s.data))
	case route.Watch:
		s.buildWatch(to, done)
	case route.Multiplayer:
		done(multiplayer.New(s, s.data), nil)
	case route.Lobby:
		done(s.buildLobby(to))
	case route.RoomRules:
		done(lobby.NewRules(s, s.data, s.catalog, to.Session), nil)
	case route.Rounds:
		done(play.NewOnline(s, s.data, to.Session), nil)
	case route.Leaderboard:
		done(s.buildLeaderboard(to), nil)
	case route.Maps:
		done(maps.New(s, s.data, s.catalog), nil)
	case route.MapCard:
		done(maps.NewCard(s, s.data, s.catalog, to), nil)
	case route.Editor:
		done(editor.New(s, s.data, s.catalog, to))
	case route.Pick:
		done(picker.New(s, to, files.Folder()), nil)
	default:
		done(nil, fmt.Errorf("there is no screen called %q", to.Name()))
	}
}

func (s *shell) buildPage(page route.Page) (ui.Screen, error) {
	switch page {
	case route.Menu:
		return menu.New(s, s.data, s.catalog), nil
	case route.Setup:
		return setup.New(s, s.data, s.catalog), nil
	case route.Daily:
		return daily.New(s, s.data), nil
	case route.VersusSetup:
		return versussetup.New(s, s.data, s.catalog), nil
	case route.KeyTest:
		return versussetup.NewKeyTest(s, s.data), nil
	case route.Scores:
		return scores.New(s, s.data), nil
	case route.Stats:
		return stats.New(s, s.data), nil
	case route.Settings:
		return settings.New(s, s.data, s.catalog), nil
	case route.Looks:
		return settings.NewLooks(s, s.data), nil
	case route.Keys:
		return settings.NewKeys(s, s.data), nil
	case route.Help:
		return help.New(s, s.data), nil
	default:
		return nil, fmt.Errorf("there is no screen called %q", page)
	}
}
