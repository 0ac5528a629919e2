package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapedit"
)

// leap is how many cells the cursor moves while Shift is held.
const leap = 5

// aliases are the other keys that people try for a tool.
var aliases = map[input.Key]input.Key{"Z": undoKey, "=": zoomInKey}

// Key implements [ui.KeyListener], for the tools' own keys.
func (s *screen) Key(press input.Press, command input.Command) bool {
	s.held = heldModifiers(press)
	switch t := s.toolFor(press, command); {
	case s.card != nil:
		return false
	case t != nil:
		if !command.Repeat || t.keyRepeats {
			s.canvas.lift()
			t.action()
		}
	case press.Name == input.Key(fyne.KeyDelete), press.Name == input.Key(fyne.KeyBackspace):
		s.takeCursor()
		s.report(s.draft.Apply(mapedit.Brush{Tool: mapedit.EraseTool}, s.canvas.cursor))
		s.changed()
	default:
		return false
	}
	return true
}

func (s *screen) Handle(command input.Command) bool {
	back := command.Verb == input.Leave || command.Verb == input.SystemBack
	if s.card != nil {
		if back {
			s.closeCard()
		}
		return back || ui.MenuCommand(s.card.menu, command)
	}
	switch {
	case back && s.draft.Drawing():
		s.finish(false)
	case back:
		s.host.Back()
	case command.Pad != input.NoPad && (command.Verb == input.Pause || command.Verb == input.Next):
		s.offerTools()
	case command.Heading() != engine.Straight:
		s.moveCursor(command)
	case command.Verb == input.ChooseOrPause, command.Verb == input.Choose:
		s.drawAtCursor(command.Verb == input.Choose)
	default:
		return false
	}
	return true
}

// toolFor puts the keys on the buttons before any steering but the arrows, so
// that no binding can take a tool away.
func (s *screen) toolFor(press input.Press, command input.Command) *toolButton {
	key, held := press.Name, s.held
	shortcut := held&fyne.KeyModifierShortcutDefault != 0
	switch {
	case shortcut && key == "S":
		key = saveKey
	case shortcut && key == "Z" && held&fyne.KeyModifierShift != 0:
		key = redoKey
	case len(press.Position) == 1 && press.Position >= "1" && press.Position <= "9":
		key = press.Position // AZERTY's digits need Shift
	case aliases[key] != "" && (shortcut || command.Heading() == engine.Straight):
		key = aliases[key]
	}
	buttons := s.layout.buttons()
	if at := slices.IndexFunc(buttons, func(t *toolButton) bool { return t.key == key }); at >= 0 {
		return buttons[at]
	}
	return nil
}

func heldModifiers(press input.Press) fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return press.Modifiers | driver.CurrentKeyModifiers()
	}
	return press.Modifiers
}

func (s *screen) takeCursor() {
	s.byKeys, s.toolbox.moving = true, false
	s.canvas.point(s.canvas.cursor)
}

func (s *screen) moveCursor(command input.Command) {
	cells := 1
	if s.held&fyne.KeyModifierShift != 0 {
		cells = leap
	}
	dx, dy := command.Heading().Delta()
	s.byKeys = true
	s.canvas.point(engine.Cell{X: s.canvas.cursor.X + dx*cells, Y: s.canvas.cursor.Y + dy*cells})
	if s.draft.Drawing() {
		s.draft.Extend(s.canvas.cursor)
		s.saver.keep()
	}
	s.show()
}

// drawAtCursor ends the stroke in progress, or else makes one. The stroke goes
// on with the cursor if the pen is to stay down, or if its shape needs two ends.
func (s *screen) drawAtCursor(penDown bool) {
	s.takeCursor()
	switch {
	case s.draft.Drawing():
		s.draft.Commit()
	case s.toolbox.brush.Tool != mapedit.PortalTool && penDown, s.toolbox.shaped():
		s.report(s.draft.Begin(s.toolbox.brush, s.canvas.cursor))
	default:
		s.report(s.draft.Apply(s.toolbox.brush, s.canvas.cursor))
	}
	s.changed()
}
