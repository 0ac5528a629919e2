package input

import (
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
)

// KeySets is the number of sets of steering keys. KeySet 0 is the arrows, which
// are fixed so that no binding can lock a player out of the menus.
const KeySets = 4

// soloKeySets of them steer when one person has the keyboard.
const soloKeySets = 2

// ActionID names an action in stored options.
type ActionID string

// Action is something that a key is bound to.
type Action struct {
	ID ActionID
	// Name is the action's label among the others of its hand.
	Name string

	standard  Key
	direction engine.Direction
	hand      int
	verb      Verb
}

var actions = slices.Concat(
	steering(0, upKey, leftKey, downKey, rightKey),
	steering(1, "W", "A", "S", "D"),
	steering(2, "I", "J", "K", "L"),
	steering(3, "T", "F", "G", "H"),
	[]Action{
		{ID: "pause", Name: "Pause", standard: "P", verb: Pause},
		{ID: "restart", Name: "Restart", standard: "R", verb: Restart},
		{ID: "mute", Name: "Mute", standard: "M", verb: Mute},
		{ID: "leave", Name: "Leave", standard: "Q", verb: Leave},
	},
)

func steering(hand int, up, left, down, right Key) []Action {
	action := func(name string, d engine.Direction, key Key) Action {
		return Action{ID: ActionID(fmt.Sprintf("%v%d", d, hand+1)), Name: name, standard: key, direction: d, hand: hand}
	}
	return []Action{
		action("Up", engine.Up, up), action("Left", engine.Left, left),
		action("Down", engine.Down, down), action("Right", engine.Right, right),
	}
}

// Steering returns a hand's actions: up, left, down and right.
func Steering(hand int) []Action { return actions[4*hand : 4*hand+4] }

// Shortcuts returns the actions that do not steer.
func Shortcuts() []Action { return actions[4*KeySets:] }

// Direction returns the way that the action steers, or Straight.
func (a Action) Direction() engine.Direction { return a.direction }

func (a Action) fixed() bool { return a.direction != engine.Straight && a.hand == 0 }

// purpose completes the sentence "That key".
func (a Action) purpose() string {
	if a.direction == engine.Straight {
		return "is already the key for " + a.Name
	}
	return fmt.Sprintf("already steers player %d %v", a.hand+1, a.direction)
}
