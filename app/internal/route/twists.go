package route

import (
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Twists chooses the twists of a game that is being set up.
type Twists struct {
	Get func() storage.Choice
	Set func(storage.Choice)
	// Start, if set, starts that game without a return to its setup.
	Start      func()
	StartLabel msg.Text
}

// Name implements [Route].
func (Twists) Name() string { return "twists" }
