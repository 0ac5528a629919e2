package shell

import (
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// firstBoard suits a new player's board to the way that they hold their phone,
// until they leave the main menu.
type firstBoard struct {
	store *storage.Store
	// usual is the size that the player would otherwise have. It is zero once there is nothing to decide.
	usual   engine.Size
	upright bool
}

// newFirstBoard goes by the device's orientation, since there is no window yet.
func newFirstBoard(store *storage.Store) *firstBoard {
	f := &firstBoard{store: store}
	if ui.HasTouch() && store.NewPlayer() {
		f.usual = store.Options().Solo.Size
		f.follow(web.Upright())
	}
	return f
}

// settle keeps the size as it is from now on.
func (f *firstBoard) settle() { f.usual = engine.Size{} }

// follow reports whether it changed the size.
func (f *firstBoard) follow(upright bool) bool {
	if f.usual == (engine.Size{}) || upright == f.upright {
		return false
	}
	size := f.usual
	if f.upright = upright; upright {
		size = setupform.TallBoard
	}
	ui.Change(f.store, func(o *storage.Options) { o.Solo.Size = size })
	return true
}

// windowResized is called once a layout is done.
func (s *Shell) windowResized() {
	if s.windowSize != nil {
		s.windowSize.follow()
	}
	if size := s.view.root.Size(); s.firstBoard.follow(size.Height > size.Width*1.2) {
		s.dataChanged()
	}
}
