// Package engine holds the rules of Snake, for one snake or several.
//
// A game is a pure function of its [Setup] and of the turns given to
// [Game.Step]. The package reads no clock, file or global random source and
// uses no floating point, so a game unfolds identically on every platform.
// Time is a count of steps; [Game.StepMillis] says how long a player is given
// for the next one.
//
//	game, err := engine.New(setup)
//	for !game.Over() {
//		game.Step(engine.Turns{choose(game)})
//	}
//
// A step allocates nothing and costs the same at any length. To look ahead,
// [Game.Clone] a game once and refill the copy with [Game.CopyFrom]. A Game
// is not safe for concurrent use, but separate copies are independent.
//
// [Rules].Twists adds rules that mix. [Game.Items] and [Game.Status] show what
// they put on the board and do to a snake, [Game.Peril] says what would kill a
// head, and [Game.TurnFor] which turn gives a heading.
//
// [Setup].Goal makes a game a level, and [Game.Progress] tells how it stands.
//
// Package maps builds the boards, package replay records games, and package
// bot plays them.
package engine
