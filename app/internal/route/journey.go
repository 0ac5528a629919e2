package route

import "github.com/snake/snake/engine"

// Journey is the map of the journey's levels.
const Journey Page = "journey"

// JourneyLevel plays a level of the journey, counted from 1.
type JourneyLevel struct {
	onBoard
	Number int
}

// Level plays a player's own level, which earns nothing in the journey.
type Level struct {
	onBoard
	Setup engine.Setup
	// TestPlay is set if leaving returns to the editor.
	TestPlay bool
}
