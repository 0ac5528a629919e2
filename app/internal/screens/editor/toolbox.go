package editor

import (
	"slices"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
)

// The keys that have a second way to press them.
const (
	saveKey   input.Key = "V"
	undoKey   input.Key = "U"
	redoKey   input.Key = "Y"
	zoomInKey input.Key = "+"
)

var (
	shapeNames = [...]func() msg.Text{
		mapedit.Freehand: msg.EditorFreehand, mapedit.Line: msg.EditorLine, mapedit.Box: msg.EditorBox, mapedit.FilledBox: msg.EditorBlock,
	}
	mirrorNames = [...]func() msg.Text{
		mapedit.NoMirror: msg.EditorMirror, mapedit.LeftRight: msg.EditorMirrorAcross,
		mapedit.TopBottom: msg.EditorMirrorDown, mapedit.BothMirrors: msg.EditorMirrorBoth,
	}
)

// toolbox knows which tool is in use, and makes the buttons.
type toolbox struct {
	draft  *mapedit.Draft
	canvas *mapCanvas
	toasts ui.Toasts
	// used is called after each button's action.
	used func()

	brush mapedit.Brush
	// moving makes a drag pan the view instead of drawing.
	moving bool
}

func (b *toolbox) actions(test, save func()) []*toolButton {
	playable := func(state *toolState) {
		problems := b.draft.Problems()
		state.dim = len(problems) > 0 && problems[0].Kind.Blocks()
	}
	return []*toolButton{
		b.button(msg.EditorTest(), "T", kit.PlayIcon, test, playable),
		b.button(msg.EditorSave(), saveKey, saveIcon, save, playable),
	}
}

func (b *toolbox) tools(chooseSize, chooseGoal func()) []*toolButton {
	draft, view := b.draft, &b.canvas.view
	start := b.button(msg.EditorStart(), "3", startIcon(&b.brush.Tool), b.takeStartTool, func(state *toolState) {
		state.selected = b.uses(mapedit.MoveStartTool) || b.uses(mapedit.StartTool)
		if b.brush.Tool == mapedit.StartTool {
			state.caption = msg.EditorAddStart()
		}
	})
	shape := b.button(msg.EditorShape(), "B", shapeIcon(&b.brush.Shape), b.nextShape, func(state *toolState) { state.caption = shapeNames[b.brush.Shape]() })
	mirror := b.button(msg.EditorMirror(), "X", mirrorIcon(&draft.Symmetry), b.nextMirror, func(state *toolState) {
		state.caption, state.lit = mirrorNames[draft.Symmetry](), draft.Symmetry != mapedit.NoMirror
	})
	undo := b.button(msg.EditorUndo(), undoKey, turnIcon(-1), func() { draft.Undo() }, func(state *toolState) { state.dim = !draft.CanUndo() })
	redo := b.button(msg.EditorRedo(), redoKey, turnIcon(1), func() { draft.Redo() }, func(state *toolState) { state.dim = !draft.CanRedo() })
	zoomOut := b.button(msg.EditorZoomOut(), "-", lensIcon(false), func() { b.canvas.zoom(-1) }, func(state *toolState) { state.dim = !view.canZoom(-1) })
	zoomIn := b.button(msg.EditorZoomIn(), zoomInKey, lensIcon(true), func() { b.canvas.zoom(1) }, func(state *toolState) { state.dim = !view.canZoom(1) })
	undo.keyRepeats, redo.keyRepeats = true, true
	for _, stepper := range []*toolButton{shape, mirror, undo, redo, zoomOut, zoomIn} {
		stepper.quickTaps = true
	}
	tools := []*toolButton{
		b.brushButton(msg.EditorWall(), "1", wallIcon, mapedit.WallTool),
		b.brushButton(msg.EditorErase(), "2", eraseIcon, mapedit.EraseTool),
		start,
		b.brushButton(msg.EditorPortal(), "4", portalIcon, mapedit.PortalTool),
		shape, mirror, undo, redo, zoomOut, zoomIn,
		b.button(msg.EditorMove(), "H", moveIcon, b.toggleMoving, func(state *toolState) { state.selected, state.dim = b.moving, view.whole() }),
		b.button(msg.EditorSize(), "R", sizeIcon, chooseSize, func(*toolState) {}),
	}
	if !draft.IsLevel() {
		return tools
	}
	return slices.Insert(tools, slices.Index(tools, shape),
		b.brushButton(msg.EditorApple(), "5", appleIcon, mapedit.AppleTool),
		b.brushButton(msg.EditorStar(), "6", starIcon, mapedit.StarTool),
		b.brushButton(msg.EditorBurrow(), "7", burrowIcon, mapedit.BurrowTool),
		b.button(msg.EditorGoal(), "G", goalIcon, chooseGoal, func(state *toolState) { state.lit = true }))
}

func (b *toolbox) button(label msg.Text, key input.Key, icon kit.Icon, action func(), describe func(*toolState)) *toolButton {
	button := &toolButton{label: label, key: key, icon: icon, describe: describe, action: func() {
		action()
		b.used()
	}}
	button.ExtendBaseWidget(button)
	return button
}

func (b *toolbox) brushButton(label msg.Text, key input.Key, icon kit.Icon, tool mapedit.Tool) *toolButton {
	return b.button(label, key, icon, func() { b.take(tool) }, func(state *toolState) { state.selected = b.uses(tool) })
}

func (b *toolbox) uses(tool mapedit.Tool) bool { return !b.moving && b.brush.Tool == tool }

func (b *toolbox) take(tool mapedit.Tool) {
	b.draft.Commit()
	b.brush.Tool, b.moving = tool, false
}

// takeStartTool moves starts at first, since most maps have one. Taken again, it adds them.
func (b *toolbox) takeStartTool() {
	if b.uses(mapedit.MoveStartTool) {
		b.take(mapedit.StartTool)
	} else {
		b.take(mapedit.MoveStartTool)
	}
}

// shaped reports whether the brush draws lines or boxes.
func (b *toolbox) shaped() bool { return b.brush.Shape != mapedit.Freehand && b.brush.Tool.HasShapes() }

// nextShape also takes up the wall tool, if the present one has no shapes.
func (b *toolbox) nextShape() {
	tool := b.brush.Tool
	if !tool.HasShapes() {
		tool = mapedit.WallTool
	}
	b.take(tool)
	b.brush.Shape = (b.brush.Shape + 1) % mapedit.Shape(len(shapeNames))
}

func (b *toolbox) nextMirror() {
	b.draft.Commit()
	b.draft.Symmetry = (b.draft.Symmetry + 1) % mapedit.Symmetry(len(mirrorNames))
}

func (b *toolbox) toggleMoving() {
	if b.moving = !b.moving; b.canvas.view.whole() {
		b.toasts.Toast(msg.EditorAllInView())
	}
}

// followView puts the Move tool down once there is nowhere to move to.
func (b *toolbox) followView() { b.moving = b.moving && !b.canvas.view.whole() }

// advice says how to use the present tool, with the keyboard, a finger or the mouse.
func (b *toolbox) advice(byKeys bool) msg.Text {
	switch {
	case byKeys && b.draft.Drawing():
		return msg.EditorKeysDrawing()
	case byKeys && b.shaped():
		return msg.EditorKeysShape()
	case byKeys:
		return toolAdvice[b.brush.Tool].keys()
	case b.moving:
		return msg.EditorDragMove()
	case ui.HasTouch():
		return toolAdvice[b.brush.Tool].touch()
	default:
		return toolAdvice[b.brush.Tool].mouse()
	}
}

var toolAdvice = [...]struct{ keys, touch, mouse func() msg.Text }{
	mapedit.WallTool:      {msg.EditorKeysWall, msg.EditorTouchWall, msg.EditorMouseWall},
	mapedit.EraseTool:     {msg.EditorKeysErase, msg.EditorDragErase, msg.EditorDragErase},
	mapedit.MoveStartTool: {msg.EditorKeysMoveStart, msg.EditorTouchMoveStart, msg.EditorMouseMoveStart},
	mapedit.StartTool:     {msg.EditorKeysAddStart, msg.EditorTouchAddStart, msg.EditorMouseAddStart},
	mapedit.PortalTool:    {msg.EditorKeysPortal, msg.EditorTouchPortal, msg.EditorMousePortal},
	mapedit.AppleTool:     {msg.EditorAboutApple, msg.EditorAboutApple, msg.EditorAboutApple},
	mapedit.StarTool:      {msg.EditorAboutStar, msg.EditorAboutStar, msg.EditorAboutStar},
	mapedit.BurrowTool:    {msg.EditorAboutBurrow, msg.EditorAboutBurrow, msg.EditorAboutBurrow},
}
