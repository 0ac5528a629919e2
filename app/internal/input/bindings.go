package input

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/snake/snake/engine"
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

// KeySetName describes a hand's keys, as "WASD".
func (b Bindings) KeySetName(hand int) string {
	if hand == 0 {
		return "Arrows"
	}
	var names []string
	separator := ""
	for _, action := range Steering(hand) {
		if names = append(names, string(b.Key(action))); len(b.Key(action)) > 1 {
			separator = " "
		}
	}
	return strings.Join(names, separator)
}

// With returns the bindings with a key given to an action, or explains why
// that key is not free.
func (b Bindings) With(action Action, press Press) (Bindings, error) {
	key := press.Name
	if action.direction != engine.Straight {
		key = press.Position
	}
	if key == "" {
		return nil, errors.New("that key has no name that the game can keep")
	}
	if fixedVerbs[key] != NoVerb {
		return nil, fmt.Errorf("%s is needed in the menus", press.Name)
	}
	for _, other := range actions {
		taken := b.Key(other) == press.Position
		if other.direction == engine.Straight {
			// A shortcut's letter may lie under a steering position, as Q does on AZERTY.
			taken = b.Key(other) == press.Name && key != action.standard || b.Key(other) == key
		}
		if taken && other.ID != action.ID {
			return nil, fmt.Errorf("%s %s", press.Name, other.purpose())
		}
	}
	changed := Bindings{}
	maps.Copy(changed, b)
	if changed[action.ID] = key; key == action.standard {
		delete(changed, action.ID)
	}
	return changed, nil
}
