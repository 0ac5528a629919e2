package input

import "github.com/snake/snake/engine"

// Verb is what a player asks for, other than a direction.
type Verb uint8

// The verbs. ChooseOrPause chooses in a menu and pauses in play. SystemBack
// is a phone's or a browser's Back, which pauses where Leave would leave.
const (
	NoVerb Verb = iota
	Choose
	ChooseOrPause
	Next
	Leave
	SystemBack
	FullScreen
	Pause
	Restart
	Mute
)

// PadID numbers a gamepad, from 1, for as long as it is connected.
type PadID int

// NoPad is any other device.
const NoPad PadID = 0

// Command is what a player asks for, whichever device they ask with.
type Command struct {
	// Player counts from 0. It is the set of keys, or the direction pad on the
	// screen, that was used. It is 0 for a gamepad, whose seat only a match knows.
	Player int
	// Pad is the gamepad that asked, if one did. Touch is set for a swipe or a direction pad.
	Pad   PadID
	Touch bool
	// Direction, unless Straight, is the way that Player steers.
	Direction engine.Direction
	Verb      Verb
	// Repeat is set when a control that is held down repeats its command.
	Repeat bool
	// Shortcut marks a verb from a control that lies among the steering ones,
	// where a stray finger can hit it.
	Shortcut bool
}

// Steer returns the command by which a player steers with a swipe or a direction pad.
func Steer(player int, d engine.Direction) Command {
	return Command{Player: player, Direction: d, Touch: true}
}

// Heading returns the direction for someone who plays alone, and may use the
// controls of either of the first two players.
func (c Command) Heading() engine.Direction {
	if c.Player >= soloKeySets {
		return engine.Straight
	}
	return c.Direction
}

// Leaves reports whether the command means going back, outside play.
func (c Command) Leaves() bool { return c.Verb == Leave || c.Verb == SystemBack }
