// Package editor is the screen on which a player draws a map or a level.
package editor

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Store is what the editor needs of a player's data, apart from the maps.
type Store interface {
	ui.Options
	Tables() []storage.Table
	MapState(storage.MapID) storage.WriteState
	Draft() (storage.Draft, bool)
	DraftState() storage.WriteState
	SaveDraft(storage.Draft)
	DropDraft()
}

// screen connects the canvas, the tools and the keyboard to a draft.
type screen struct {
	host    ui.Host
	options ui.Options
	catalog *mapcatalog.Catalog
	draft   *mapedit.Draft
	saver   *saver
	toolbox *toolbox

	// byKeys is set while the keyboard, not a pointer, has the cursor.
	byKeys bool
	// held is the modifiers of the latest key.
	held fyne.KeyModifier

	content *fyne.Container
	layout  layout
	canvas  *mapCanvas
	card    *card
	// nextFrame shows a stroke once a frame, however often a finger reports.
	nextFrame kit.FrameTicker
}

// New returns the editor.
func New(host ui.Host, store Store, catalog *mapcatalog.Catalog, to route.Editor) (ui.Screen, error) {
	saver, err := openDraft(host, store, catalog, to)
	if err != nil {
		return nil, err
	}
	s := &screen{host: host, options: store, catalog: catalog, draft: saver.draft, saver: saver}
	s.canvas = newMapCanvas(s, s.draft, ui.StyleOf(store.Options()))
	s.canvas.onView, saver.changed = s.showTools, s.show
	s.toolbox = &toolbox{draft: s.draft, canvas: s.canvas, toasts: host.Toasts, used: func() {
		host.Sound(sounds.Move)
		s.changed()
	}}
	s.layout = layout{
		canvas: s.canvas, back: kit.NewIconButton(msg.CommonBack(), kit.Chevron(engine.Left), host.Back), status: newStatus(),
		actions: s.toolbox.actions(s.test, s.save), tools: s.toolbox.tools(s.openSizeCard, s.openGoalCard),
	}
	s.content = kit.Arranged(s.arrange, s.layout.objects()...)
	s.nextFrame.Tick = func(time.Time) bool {
		s.show()
		return false
	}
	return s, nil
}

func (s *screen) arrange(box kit.Box) {
	s.layout.arrange(box)
	if s.card != nil {
		s.card.arrange(box)
	}
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Release() { s.canvas.release() }

// ToastRoom implements [ui.ToastBounder].
func (s *screen) ToastRoom() kit.Box {
	at, size := s.canvas.Position(), s.canvas.Size()
	return kit.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height}
}

func (s *screen) Update() {
	s.canvas.setStyle(ui.StyleOf(s.options.Options()))
	s.show()
	s.saver.checkWrite()
	if s.card != nil && s.card.update != nil {
		s.card.update()
	}
}

// SetSeen implements [ui.VisibilityListener]. No release follows a press that a dialog
// or another window has interrupted.
func (s *screen) SetSeen(seen bool) {
	if !seen {
		s.canvas.lift()
	}
}

// AskBeforeLeaving implements [ui.LeaveGuard].
func (s *screen) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	s.finish(true)
	return s.saver.askBeforeLeaving(leave)
}

// begin implements [strokeHandler].
func (s *screen) begin(at engine.Cell, erase bool) {
	s.byKeys = false
	brush := s.toolbox.brush
	if erase {
		brush.Tool = mapedit.EraseTool
	}
	s.report(s.draft.Begin(brush, at))
	s.show()
}

// extend implements [strokeHandler].
func (s *screen) extend(to engine.Cell) {
	s.draft.Extend(to)
	s.nextFrame.Start()
}

// finish implements [strokeHandler].
func (s *screen) finish(keep bool) {
	if keep {
		s.draft.Commit()
	} else {
		s.draft.Cancel()
	}
	s.changed()
}

// pans implements [strokeHandler].
func (s *screen) pans() bool { return s.toolbox.moving }

// playable returns the draft as a map, or shows why it is not one yet.
func (s *screen) playable() (engine.Map, bool) {
	s.finish(true)
	m, err := s.draft.Map()
	s.report(err)
	if unplayable, ok := errors.AsType[*mapedit.UnplayableError](err); ok && len(unplayable.Cells) > 0 {
		s.canvas.point(unplayable.Cells[0])
	}
	return m, err == nil
}

func (s *screen) test() {
	m, ok := s.playable()
	if !ok {
		return
	}
	m.Name = s.saver.name()
	if setup, isLevel := m.LevelSetup(); isLevel {
		s.saver.stopWaiting()
		s.host.Open(route.Level{Setup: setup, TestPlay: true})
		return
	}
	setup, err := s.catalog.SetupOn(mapcatalog.Entry{Map: m}, s.options.Options().Solo.Rules)
	if s.report(err); err == nil {
		s.saver.stopWaiting()
		s.host.Open(route.Solo{Setup: setup, Kind: replay.TestPlay})
	}
}

func (s *screen) save() {
	if m, ok := s.playable(); ok {
		s.saver.save(m, nil)
	}
}

// changed follows anything that may have altered the draft for good.
func (s *screen) changed() {
	s.saver.keep()
	s.show()
}

func (s *screen) report(err error) {
	if err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// show brings the screen up to date, and repaints only what differs.
func (s *screen) show() {
	s.canvas.show()
	s.showTools()
	advice := s.toolbox.advice(s.byKeys)
	s.layout.status.show(s.saver, s.host.Devices.Last().Hint(advice, advice, msg.GamepadEditorHint()))
}

func (s *screen) showTools() {
	s.toolbox.followView()
	for _, button := range s.layout.buttons() {
		button.update()
	}
}
