package input

import (
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// KeySets is the number of sets of steering keys. Set 0 is the arrows, which
// are fixed so that no binding can lock a player out of the menus.
const KeySets = 4

// soloKeySets of them steer when one person has the keyboard.
const soloKeySets = 2

// ActionID names an action in stored options.
type ActionID string

// Action is something that a key is bound to.
type Action struct {
	ID ActionID

	standard  Key
	direction engine.Direction
	set       int
	verb      Verb
}

var actions = slices.Concat(
	steering(0, upKey, leftKey, downKey, rightKey),
	steering(1, "W", "A", "S", "D"),
	steering(2, "I", "J", "K", "L"),
	steering(3, "T", "F", "G", "H"),
	[]Action{
		{ID: "pause", standard: "P", verb: Pause},
		{ID: "restart", standard: "R", verb: Restart},
		{ID: "mute", standard: "M", verb: Mute},
		{ID: "leave", standard: "Q", verb: Leave},
	},
)

func steering(set int, up, left, down, right Key) []Action {
	action := func(d engine.Direction, key Key) Action {
		return Action{ID: ActionID(fmt.Sprintf("%v%d", d, set+1)), standard: key, direction: d, set: set}
	}
	return []Action{
		action(engine.Up, up), action(engine.Left, left),
		action(engine.Down, down), action(engine.Right, right),
	}
}

// Steering returns a set's actions: up, left, down and right.
func Steering(set int) []Action { return actions[4*set : 4*set+4] }

// Shortcuts returns the actions that do not steer.
func Shortcuts() []Action { return actions[4*KeySets:] }

// Direction returns the way that the action steers, or Straight.
func (a Action) Direction() engine.Direction { return a.direction }

func (a Action) fixed() bool { return a.direction != engine.Straight && a.set == 0 }

// Name returns the action's label among the others of its set.
func (a Action) Name() msg.Text {
	if a.direction != engine.Straight {
		return DirectionName(a.direction)
	}
	return map[Verb]func() msg.Text{Pause: msg.KeysPause, Restart: msg.KeysRestart, Mute: msg.KeysMute, Leave: msg.KeysLeave}[a.verb]()
}

// DirectionName returns the word for any direction but Straight.
func DirectionName(d engine.Direction) msg.Text {
	return [...]func() msg.Text{engine.Up: msg.KeysUp, engine.Right: msg.KeysRight, engine.Down: msg.KeysDown, engine.Left: msg.KeysLeft}[d]()
}

// takenError says that a key belongs to the action.
func (a Action) takenError(key Key) error {
	if a.direction == engine.Straight {
		return msg.Error(msg.KeysTakenByShortcut(a.Name(), key.Cap()))
	}
	return msg.Error(msg.KeysTakenByPlayer(a.Name(), key.Cap(), msg.Number(a.set+1)))
}
