// Package sounds synthesises the game's effects and music, and plays them.
//
// A [Player] never fails: without a sound device it is silent until there is one.
package sounds

import "fmt"

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Eat         Effect = iota // an apple is eaten
	Star                      // a star is eaten
	StarAppears               // a star is on the board
	Crash                     // a snake dies
	NewBest                   // the best score is beaten
	Win                       // the game is won
	Move                      // the focus moves in a menu
	Choose                    // a menu item is chosen
	Count                     // one tick of the count-in
	Go                        // the count-in ends
	Warning                   // walls are coming
	Turn                      // the player's snake turns
	RivalCrash                // another player's snake dies

	effectCount
)

var effectNames = [effectCount]string{
	Eat:         "eat",
	Star:        "star",
	StarAppears: "star-appears",
	Crash:       "crash",
	NewBest:     "best",
	Win:         "win",
	Move:        "move",
	Choose:      "menu",
	Count:       "count",
	Go:          "go",
	Warning:     "warning",
	Turn:        "turn",
	RivalCrash:  "rival-crash",
}

// String returns the effect's name in the event log.
func (e Effect) String() string {
	if e >= effectCount {
		return fmt.Sprintf("invalid(%d)", uint8(e))
	}
	return effectNames[e]
}
