// Package bot plays Snake: computer rivals of four strengths, and an
// autopilot that fills the board.
//
// The bots think within a budget of work, not of time, and draw random numbers
// from a seed, so they play the same game on every machine. They see what a
// player sees, and never the food to come.
package bot

import "github.com/snake/snake/engine"

// Bot steers a snake. One value serves one snake, and is not safe for
// concurrent use.
type Bot interface {
	// Turn returns the snake's direction for the next step. It never changes
	// the game.
	Turn(game *engine.Game, snake int) engine.Direction
}
