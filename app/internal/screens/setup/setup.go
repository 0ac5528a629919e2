// Package setup is the screen that chooses a solo game.
package setup

import (
	"fmt"

	"fyne.io/fyne/v2"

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
	Best(storage.Category) int
}

type screen struct {
	*ui.Page
	store   Store
	form    setupform.Form
	preview *setupform.Preview
}

// New returns the setup screen.
func New(host ui.Host, store Store, maps *mapcatalog.Catalog) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.TODO("Change game")), store: store, preview: setupform.NewPreview()}
	s.form = setupform.Solo(host, store, maps)
	s.SetAside(s.preview.Content)
	return s
}

func (s *screen) Update() {
	play := s.form.Launch("Play", func(setup engine.Setup) { s.form.Host.Start(route.Solo{Setup: setup}) })
	s.Menu.Set(append([]fyne.CanvasObject{play}, s.form.Game()...)...)
	s.form.Illustrate(s.preview, ui.StyleOf(s.store.Options()), func(setup engine.Setup) string {
		if best := s.store.Best(storage.CategoryOf(setup, replay.Meta{})); best > 0 {
			return fmt.Sprintf("Best %d", best)
		}
		return "No score yet"
	})
}
