package input

import "github.com/snake/snake/engine"

// Verb is what a key asks for, other than a direction.
type Verb uint8

// The verbs. Space chooses in a menu and pauses in play, and SystemBack is
// Android's, which pauses where Leave would leave.
const (
	NoVerb Verb = iota
	Choose
	Space
	Next
	Leave
	SystemBack
	FullScreen
	Pause
	Restart
	Mute
)

// Command is what a press means under the player's bindings.
type Command struct {
	Press
	// Direction, unless Straight, is steering by the keys of one KeySet.
	Direction engine.Direction
	KeySet    int
	Verb      Verb
	// Shortcut marks a verb that comes from a key which can be rebound.
	Shortcut bool
}

// Heading returns the direction for someone who has the keyboard to themselves.
func (c Command) Heading() engine.Direction {
	if c.KeySet >= soloKeySets {
		return engine.Straight
	}
	return c.Direction
}

// Leaves reports whether the command means going back, outside play.
func (c Command) Leaves() bool { return c.Verb == Leave || c.Verb == SystemBack }

var fixedVerbs = map[Key]Verb{
	enterKey: Choose, keypadEnter: Choose, spaceKey: Space, tabKey: Next,
	escapeKey: Leave, backKey: SystemBack, fullScreenKey: FullScreen,
}

// Interpret says what a press means. Where a steering position and a
// shortcut's letter are the same key, steering wins.
func (b Bindings) Interpret(press Press) Command {
	command := Command{Press: press}
	for _, action := range actions {
		if action.direction != engine.Straight && b.Key(action) == press.Position {
			command.Direction, command.KeySet = action.direction, action.hand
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
