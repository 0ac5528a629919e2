package route

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

// Journey is the map of the journey's levels, and JourneyEnd follows the last of them.
const (
	Journey    Page = "journey"
	JourneyEnd Page = "journey-end"
)

// JourneyLevel plays a level of the journey, counted from 1.
type JourneyLevel struct {
	onBoard
	Number int
	// Begun is set by the map, and is told each level that the player goes on to.
	Begun func(number int)
}

// Level plays a player's own level, which earns nothing in the journey.
type Level struct {
	onBoard
	Setup engine.Setup
	// TestPlay is set if leaving returns to the editor.
	TestPlay bool
	// Ghost and GhostName are as in [Solo].
	Ghost     *replay.Replay
	GhostName string
}
