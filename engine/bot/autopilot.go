package bot

import (
	"errors"
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/autopilot"
)

// ErrUnsuitable is the reason, for [errors.Is], why the autopilot refuses a
// setup that the engine accepts.
var ErrUnsuitable = errors.New("the autopilot cannot play this game")

type unsuitableError string

func (e unsuitableError) Error() string { return string(e) }

func (unsuitableError) Unwrap() error { return ErrUnsuitable }

// NewAutopilot returns a bot that wins the game of this setup, provided that
// it steers from the first step. It needs one snake alone on an open board
// with even sides and no twists, and says so of any other setup.
func NewAutopilot(setup engine.Setup) (Bot, error) {
	game, err := engine.New(setup)
	if err != nil {
		return nil, err
	}
	switch m := setup.Map; {
	case setup.Rules.Snakes != 1:
		return nil, unsuitableError(fmt.Sprintf("the autopilot plays alone, not in a game of %d snakes", setup.Rules.Snakes))
	case setup.Rules.Twists != 0 || setup.Rules.Match != engine.LastAlive:
		return nil, unsuitableError("the autopilot plays without twists, and not against a clock")
	case len(m.Walls)+len(m.Tiers)+len(m.Portals) > 0:
		return nil, unsuitableError("the autopilot needs an open map, without walls or portals")
	case m.Size.Width%2 != 0 || m.Size.Height%2 != 0:
		return nil, unsuitableError(fmt.Sprintf("the autopilot needs a board with even sides, not %v", m.Size))
	}
	return autopilot.NewPilot(game), nil
}
