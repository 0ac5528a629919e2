package shell

import (
	"fmt"
	"time"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/profile"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/achievements"
	"github.com/snake/snake/app/internal/screens/daily"
	"github.com/snake/snake/app/internal/screens/editor"
	"github.com/snake/snake/app/internal/screens/help"
	"github.com/snake/snake/app/internal/screens/importpreview"
	"github.com/snake/snake/app/internal/screens/join"
	"github.com/snake/snake/app/internal/screens/journey"
	"github.com/snake/snake/app/internal/screens/leaderboard"
	"github.com/snake/snake/app/internal/screens/lobby"
	"github.com/snake/snake/app/internal/screens/looks"
	"github.com/snake/snake/app/internal/screens/maps"
	"github.com/snake/snake/app/internal/screens/menu"
	"github.com/snake/snake/app/internal/screens/multiplayer"
	"github.com/snake/snake/app/internal/screens/picker"
	"github.com/snake/snake/app/internal/screens/play/autopilot"
	"github.com/snake/snake/app/internal/screens/play/level"
	"github.com/snake/snake/app/internal/screens/play/online"
	"github.com/snake/snake/app/internal/screens/play/versus"
	"github.com/snake/snake/app/internal/screens/scores"
	"github.com/snake/snake/app/internal/screens/settings"
	"github.com/snake/snake/app/internal/screens/setup"
	"github.com/snake/snake/app/internal/screens/stats"
	"github.com/snake/snake/app/internal/screens/twists"
	"github.com/snake/snake/app/internal/screens/versussetup"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	scoreapi "github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// screens makes the screen of each route. It alone knows them all.
type screens struct {
	host       ui.Host
	profile    *profile.Profile
	catalog    *mapcatalog.Catalog
	thread     *uithread.Thread
	lineup     *lineup.Lineup
	hosting    roomsession.HostingConfig
	roomConfig func() roomsession.Config
}

// built takes a screen, or the reason why there is none.
type built func(ui.Screen, error)

func (s *screens) build(to route.Route, show func(ui.Screen)) {
	done := func(screen ui.Screen, err error) {
		if err != nil {
			s.host.Toast(explain.Error(err))
		} else {
			show(screen)
		}
	}
	switch to := to.(type) {
	case route.Solo:
		if to.Choice != nil {
			ui.Change(s.profile, func(o *storage.Options) { o.Solo = *to.Choice })
		}
		s.solo(to, done)
	case route.Level:
		s.level(to, done)
	case route.Continue:
		s.continued(done)
	case route.Watch:
		s.watch(to, done)
	default:
		done(s.atOnce(to))
	}
}

// atOnce makes the screens that wait for no answer and no long work.
func (s *screens) atOnce(to route.Route) (ui.Screen, error) {
	switch to := to.(type) {
	case route.Page:
		return s.page(to)
	case route.JourneyLevel:
		return level.NewInJourney(s.host, s.profile, to)
	case route.VersusGame:
		return versus.New(s.host, s.profile, s.lineup, to)
	case route.Autopilot:
		return autopilot.New(s.host, s.profile)
	case route.Multiplayer:
		return multiplayer.New(s.host, s.profile), nil
	case route.Join:
		return join.New(s.host, s.profile, s.hosting.Nearby), nil
	case route.Lobby:
		return s.lobby(to)
	case route.RoomRules:
		return lobby.NewRules(s.host, s.profile, s.catalog, to.Session), nil
	case route.Rounds:
		return online.New(s.host, s.profile, to.Session), nil
	case route.Leaderboard:
		return s.leaderboard(to), nil
	case route.Maps:
		return maps.New(s.host, s.profile, s.catalog), nil
	case route.MapCard:
		return maps.NewCard(s.host, s.profile, s.catalog, to), nil
	case route.Editor:
		return editor.New(s.host, s.profile, s.catalog, to)
	case route.Import:
		return importpreview.New(s.host, s.profile, to), nil
	case route.Twists:
		return twists.New(s.host, s.profile, s.catalog, to), nil
	case route.Pick:
		return picker.New(s.host, to, files.Folder()), nil
	default:
		return nil, fmt.Errorf("there is no screen called %q", to.Name())
	}
}

func (s *screens) page(page route.Page) (ui.Screen, error) {
	switch page {
	case route.Menu:
		return menu.New(s.host, s.profile, s.catalog), nil
	case route.Setup:
		return setup.New(s.host, s.profile, s.catalog), nil
	case route.Journey:
		return journey.New(s.host, s.profile), nil
	case route.JourneyEnd:
		return journey.NewEnding(s.host, s.profile), nil
	case route.Daily:
		return daily.New(s.host, s.profile), nil
	case route.VersusSetup:
		return versussetup.New(s.host, s.profile, s.catalog, s.lineup), nil
	case route.Players:
		return versussetup.NewPlayers(s.host, s.profile, s.lineup), nil
	case route.KeyTest:
		return versussetup.NewKeyTest(s.host, s.profile, s.lineup), nil
	case route.Scores:
		return scores.New(s.host, s.profile), nil
	case route.Stats:
		return stats.New(s.host, s.profile), nil
	case route.Achievements:
		return achievements.New(s.host, s.profile), nil
	case route.Settings:
		return settings.New(s.host, s.profile, s.catalog), nil
	case route.Looks:
		return looks.New(s.host, s.profile), nil
	case route.Language:
		return settings.NewLanguage(s.host, s.profile), nil
	case route.Keys:
		return settings.NewKeys(s.host, s.profile), nil
	case route.Help:
		return help.New(s.host, s.profile), nil
	default:
		return nil, fmt.Errorf("there is no screen called %q", page)
	}
}

func (s *screens) lobby(to route.Lobby) (ui.Screen, error) {
	config := s.roomConfig()
	config.Hosting = s.hosting
	session, err := roomsession.Start(config, roomsession.Plan(to))
	if err != nil {
		return nil, err
	}
	return lobby.New(s.host, s.profile, session), nil
}

// leaderboard offers the player's own categories before the server's.
func (s *screens) leaderboard(to route.Leaderboard) ui.Screen {
	var categories []scoreapi.Category
	if to != (route.Leaderboard{}) {
		categories = append(categories, to.Category)
	}
	if setup, err := s.catalog.Setup(s.profile.Options().Solo); err == nil {
		categories = append(categories, scoreapi.CategoryOf(setup, replay.Meta{}))
	}
	categories = append(categories, scoreapi.Daily(ui.DateOf(time.Now())))
	for _, table := range s.profile.Tables() {
		// The server adds its own twists of the day, if it has any.
		if category := scoreapi.Category(table.Category); !category.IsDailyTwist() {
			categories = append(categories, category)
		}
	}
	return leaderboard.New(s.host, s.profile, to.Rank, categories...)
}
