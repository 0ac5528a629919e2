package input

import (
	"maps"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// Bindings holds the keys that a player has changed. The zero value is the defaults.
type Bindings map[ActionID]Key

// Key returns the key of an action.
func (b Bindings) Key(action Action) Key {
	if key := b[action.ID]; key != "" && !action.fixed() && fixedVerbs[key] == NoVerb {
		return key
	}
	return action.standard
}

// KeyFor returns the shortcut for a verb.
func (b Bindings) KeyFor(verb Verb) Key {
	for _, action := range Shortcuts() {
		if action.verb == verb {
			return b.Key(action)
		}
	}
	return ""
}

// KeySetName describes a set's keys, as "WASD".
func (b Bindings) KeySetName(set int) msg.Text {
	if set == 0 {
		return msg.KeysArrows()
	}
	var names []string
	separator := ""
	for _, action := range Steering(set) {
		if names = append(names, string(b.Key(action))); len(b.Key(action)) > 1 {
			separator = " "
		}
	}
	return msg.Verbatim(strings.Join(names, separator))
}

// With returns the bindings with a key given to an action, or explains why
// that key is not free.
func (b Bindings) With(action Action, press Press) (Bindings, error) {
	key := press.Name
	if action.direction != engine.Straight {
		key = press.Position
	}
	if key == "" {
		return nil, msg.Error(msg.KeysNameless())
	}
	if fixedVerbs[key] != NoVerb {
		return nil, msg.Error(msg.KeysNeededInMenus(press.Name.Cap()))
	}
	for _, other := range actions {
		taken := b.Key(other) == press.Position
		if other.direction == engine.Straight {
			// A shortcut's letter may lie under a steering position, as Q does on AZERTY.
			taken = b.Key(other) == press.Name && key != action.standard || b.Key(other) == key
		}
		if taken && other.ID != action.ID {
			return nil, other.takenError(press.Name)
		}
	}
	changed := Bindings{}
	maps.Copy(changed, b)
	if changed[action.ID] = key; key == action.standard {
		delete(changed, action.ID)
	}
	return changed, nil
}

var fixedVerbs = map[Key]Verb{
	enterKey: Choose, keypadEnter: Choose, spaceKey: ChooseOrPause, tabKey: Next,
	escapeKey: Leave, backKey: SystemBack, fullScreenKey: FullScreen,
}

// Interpret says what a press means. Where a steering position and a
// shortcut's letter are the same key, steering wins.
func (b Bindings) Interpret(press Press) Command {
	command := Command{Repeat: press.Repeat}
	for _, action := range actions {
		if action.direction != engine.Straight && b.Key(action) == press.Position {
			command.Direction, command.Player = action.direction, action.set
			break
		}
	}
	if command.Heading() != engine.Straight || press.Repeat {
		return command
	}
	command.Verb = fixedVerbs[press.Name]
	for _, action := range actions {
		if action.verb != NoVerb && b.Key(action) == press.Name {
			command.Verb, command.Shortcut = action.verb, true
		}
	}
	return command
}
