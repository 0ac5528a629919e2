package bot

import (
	"errors"
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/fill"
)

// NewAutopilot returns a bot that wins the game of this setup, provided that
// it steers from the first step. It needs one snake alone on an open board
// with even sides, and says so of any other setup.
func NewAutopilot(setup engine.Setup) (Bot, error) {
	game, err := engine.New(setup)
	if err != nil {
		return nil, err
	}
	switch m := setup.Map; {
	case setup.Rules.Snakes != 1:
		return nil, fmt.Errorf("the autopilot plays alone, not in a game of %d snakes", setup.Rules.Snakes)
	case len(m.Walls)+len(m.Tiers)+len(m.Portals) > 0:
		return nil, errors.New("the autopilot needs an open map, without walls or portals")
	case m.Size.Width%2 != 0 || m.Size.Height%2 != 0:
		return nil, fmt.Errorf("the autopilot needs a board with even sides, not %v", m.Size)
	}
	return fill.NewPilot(game), nil
}
