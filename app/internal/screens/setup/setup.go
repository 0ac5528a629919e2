// Package setup is the screen that chooses a solo game.
package setup

import (
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	setupform.Scores
}

type screen struct {
	*setupform.Page
	router ui.Router
	store  Store
}

// New returns the setup screen.
func New(host ui.Host, store Store, catalog *mapcatalog.Catalog) ui.Screen {
	return &screen{setupform.NewPage(setupform.Solo(host, store, catalog), msg.SetupTitle()), host.Router, store}
}

func (s *screen) Update() {
	s.Show(setupform.Details{
		Style: ui.StyleOf(s.store.Options()),
		Headline: func(setup engine.Setup) msg.Text {
			return setupform.BestHeadline(s.store, storage.CategoryOf(setup, replay.Meta{}))
		},
		StartLabel: msg.SetupPlay(),
		Start:      func(setup engine.Setup) { s.router.Start(route.Solo{Setup: setup}) },
	})
}
