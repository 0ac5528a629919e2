package editor

import (
	"slices"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
)

// The keys that have a second way to press them.
const (
	saveKey   input.Key = "V"
	undoKey   input.Key = "U"
	redoKey   input.Key = "Y"
	zoomInKey input.Key = "+"
)

var (
	shapeNames  = [...]string{mapedit.Freehand: "Free", mapedit.Line: "Line", mapedit.Box: "Box", mapedit.FilledBox: "Block"}
	mirrorNames = [...]string{mapedit.NoMirror: "Mirror", mapedit.LeftRight: "Across", mapedit.TopBottom: "Down", mapedit.BothMirrors: "Both"}
)

func (s *screen) buttons() []*tool { return slices.Concat(s.actions, s.tools) }

func (s *screen) makeActions() []*tool {
	playable := func(f *face) {
		problems := s.draft.Problems()
		f.dim = len(problems) > 0 && problems[0].Kind.Blocks()
	}
	return []*tool{
		s.newTool("Test", "T", kit.PlayIcon, s.test, playable),
		s.newTool("Save", saveKey, saveIcon, func() { s.save(s.show) }, playable),
	}
}

func (s *screen) makeTools() []*tool {
	shape := s.newTool("Shape", "B", shapeIcon(&s.brush.Shape), s.nextShape, func(f *face) { f.caption = shapeNames[s.brush.Shape] })
	mirror := s.newTool("Mirror", "X", mirrorIcon(&s.draft.Symmetry), s.nextMirror, func(f *face) {
		f.caption, f.lit = mirrorNames[s.draft.Symmetry], s.draft.Symmetry != mapedit.NoMirror
	})
	undo := s.newTool("Undo", undoKey, turnIcon(-1), func() { s.draft.Undo() }, func(f *face) { f.dim = !s.draft.CanUndo() })
	redo := s.newTool("Redo", redoKey, turnIcon(1), func() { s.draft.Redo() }, func(f *face) { f.dim = !s.draft.CanRedo() })
	undo.repeats, redo.repeats = true, true
	view := &s.easel.view
	return []*tool{
		s.brushTool("Wall", "1", wallIcon, mapedit.WallTool),
		s.brushTool("Erase", "2", eraseIcon, mapedit.EraseTool),
		s.brushTool("Start", "3", startIcon, mapedit.StartTool),
		s.brushTool("Portal", "4", portalIcon, mapedit.PortalTool),
		shape, mirror, undo, redo,
		s.newTool("Out", "-", lensIcon(false), func() { s.zoom(-1) }, func(f *face) { f.dim = !view.canZoom(-1) }),
		s.newTool("In", zoomInKey, lensIcon(true), func() { s.zoom(1) }, func(f *face) { f.dim = !view.canZoom(1) }),
		s.newTool("Move", "H", moveIcon, s.toggleMoving, func(f *face) { f.on, f.dim = s.moving, view.whole() }),
		s.newTool("Size", "R", sizeIcon, s.openResizer, func(*face) {}),
	}
}

func (s *screen) newTool(label string, key input.Key, icon kit.Icon, action func(), describe func(*face)) *tool {
	t := &tool{label: label, key: key, icon: icon, describe: describe, action: func() {
		s.host.Sound(sounds.Move)
		action()
		s.changed()
	}}
	t.ExtendBaseWidget(t)
	return t
}

func (s *screen) brushTool(label string, key input.Key, icon kit.Icon, which mapedit.Tool) *tool {
	choose := func() {
		s.draft.Commit()
		s.brush.Tool, s.moving = which, false
	}
	return s.newTool(label, key, icon, choose, func(f *face) { f.on = !s.moving && s.brush.Tool == which })
}

// nextShape also takes up the wall tool, if the present one has no shapes.
func (s *screen) nextShape() {
	s.draft.Commit()
	s.brush.Shape, s.moving = (s.brush.Shape+1)%mapedit.Shape(len(shapeNames)), false
	if s.brush.Tool != mapedit.EraseTool {
		s.brush.Tool = mapedit.WallTool
	}
}

func (s *screen) nextMirror() {
	s.draft.Commit()
	s.draft.Symmetry = (s.draft.Symmetry + 1) % mapedit.Symmetry(len(mirrorNames))
}

func (s *screen) zoom(by int) {
	s.easel.zoom(by)
	s.moving = s.moving && !s.easel.view.whole()
}

func (s *screen) toggleMoving() {
	if s.moving = !s.moving && !s.easel.view.whole(); s.easel.view.whole() {
		s.host.Toast(msg.TODO("The whole map is in view. Zoom in to move about it."))
	}
}
