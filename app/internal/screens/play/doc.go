// Package play holds the screens on which games are shown.
//
// Package stage shows the frames of any game. Packages solo, level, versus, watch,
// autopilot and online each direct it for one kind of game: they start the
// game, answer the player's commands, and say what the cards offer.
package play
