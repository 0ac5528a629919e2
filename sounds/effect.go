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

	Key         // a key is taken
	Unlock      // a lock or a crate becomes an apple
	Push        // a crate is pushed
	Break       // a crate breaks
	Toadstool   // a toadstool is eaten
	Fuse        // a mine's fuse is lit
	Blast       // a mine explodes
	Warp        // a snake comes out of a warp
	Flip        // a snake's tail becomes its head
	Scissors    // scissors are taken
	Snail       // a snail is taken
	Gem         // a gem is taken
	Hunger      // a hungry snake loses a cell
	Brick       // a brick is laid
	Stone       // a body begins to turn to stone
	Arrow       // a snake runs over an arrow
	Morsel      // a morsel is eaten
	Comeback    // a snake returns to a Feast
	SplitAhead  // a split is ahead of the best run's
	SplitBehind // a split is behind the best run's

	Goal      // a level's goal is reached
	FirstStar // the stars of a finished level arrive
	SecondStar
	ThirdStar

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

	Key:         "key",
	Unlock:      "unlock",
	Push:        "push",
	Break:       "break",
	Toadstool:   "toadstool",
	Fuse:        "fuse",
	Blast:       "blast",
	Warp:        "warp",
	Flip:        "flip",
	Scissors:    "scissors",
	Snail:       "snail",
	Gem:         "gem",
	Hunger:      "hunger",
	Brick:       "brick",
	Stone:       "stone",
	Arrow:       "arrow",
	Morsel:      "morsel",
	Comeback:    "comeback",
	SplitAhead:  "split-ahead",
	SplitBehind: "split-behind",

	Goal:       "goal",
	FirstStar:  "first-star",
	SecondStar: "second-star",
	ThirdStar:  "third-star",
}

// String returns the effect's name in the event log.
func (e Effect) String() string {
	if e >= effectCount {
		return fmt.Sprintf("invalid(%d)", uint8(e))
	}
	return effectNames[e]
}
