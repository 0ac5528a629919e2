// Package editor is the screen on which a player draws a map.
package editor

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/storage"
)

// Store is what the editor needs of a player's data, apart from the maps.
type Store interface {
	ui.Options
	Draft() (storage.Draft, bool)
	SaveDraft(storage.Draft)
	DropDraft()
}

type screen struct {
	host    ui.Host
	store   Store
	catalog *mapcatalog.Catalog

	draft *mapedit.Draft
	// of is the own map that saving replaces, if there is one.
	of storage.MapID
	// saved is the draft as it was opened or last saved, and kept is what the
	// store holds of the work since then, if anything.
	saved, kept []byte

	brush mapedit.Brush
	// moving makes a drag pan the view instead of drawing.
	moving bool
	// byKeys is set while the keyboard, not a pointer, has the cursor.
	byKeys bool
	// held is the modifiers of the latest key.
	held fyne.KeyModifier

	content       *fyne.Container
	easel         *easel
	back          *kit.Button
	title, about  *kit.Text
	problem, hint *kit.Text
	// actions stand in the header, and tools in the palette.
	actions, tools []*tool
	resizer        *resizer
	// nextFrame shows a stroke once a frame, however often a finger reports.
	nextFrame kit.FrameTicker
}

// New returns the editor.
func New(host ui.Host, store Store, maps *mapcatalog.Catalog, to route.Editor) (ui.Screen, error) {
	s := &screen{host: host, store: store, catalog: maps}
	if err := s.load(to); err != nil {
		return nil, err
	}
	s.easel = newEasel(s, s.draft, ui.StyleOf(store.Options()))
	s.easel.onView = s.showTools
	s.nextFrame.Tick = func(time.Time) bool {
		s.show()
		return false
	}
	s.build()
	return s, nil
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Release() {
	s.easel.painter = nil
	s.easel.mosaic.Release()
}

func (s *screen) Update() {
	s.easel.setStyle(ui.StyleOf(s.store.Options()))
	s.show()
}

// SetSeen implements [ui.VisibilityListener]. No release follows a press that a dialog
// or another window has interrupted.
func (s *screen) SetSeen(seen bool) {
	if !seen {
		s.easel.lift()
	}
}

// begin implements [artist].
func (s *screen) begin(at engine.Cell, erase bool) {
	s.byKeys = false
	brush := s.brush
	if erase {
		brush.Tool = mapedit.EraseTool
	}
	s.report(s.draft.Begin(brush, at))
	s.show()
}

// extend implements [artist].
func (s *screen) extend(to engine.Cell) {
	s.draft.Extend(to)
	s.nextFrame.Start()
}

// finish implements [artist].
func (s *screen) finish(keep bool) {
	if keep {
		s.draft.Commit()
	} else {
		s.draft.Cancel()
	}
	s.changed()
}

// pans implements [artist].
func (s *screen) pans() bool { return s.moving }

// changed follows anything that may have altered the draft for good.
func (s *screen) changed() {
	s.keep()
	s.show()
}

func (s *screen) report(err error) {
	if err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// show brings the screen up to date, and repaints only what differs.
func (s *screen) show() {
	s.easel.show()
	s.showTools()
	s.showWords()
}

func (s *screen) showTools() {
	for _, t := range s.buttons() {
		t.update()
	}
}
