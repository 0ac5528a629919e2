package room

import (
	"golang.org/x/time/rate"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// masterTurnsPerSecond is what all of a hub's rooms share. A Master's turn takes
// about 0.6 ms, as long as fifteen of Ruthless, so this is an eighth of a core.
const masterTurnsPerSecond = 200

// rationedMaster plays as Ruthless whenever the hub has no turn to spare.
type rationedMaster struct {
	master, ruthless bot.Bot
	turns            *rate.Limiter
	// worthIt reports whether anybody is left to play against.
	worthIt func() bool
}

func (b rationedMaster) Turn(game *engine.Game, snake int) engine.Direction {
	if b.worthIt() && b.turns.Allow() {
		return b.master.Turn(game, snake)
	}
	return b.ruthless.Turn(game, snake)
}

// newBot makes what steers a seat that no person does.
func (r *room) newBot(s *seat) bot.Bot {
	switch seed := r.hub.config.Seed(); {
	case s.person != nil:
		// A weak stand-in, or dropping out would be a way to play better.
		return bot.NewRival(bot.Gentle, seed)
	case r.rivals.Strength == bot.Master:
		return rationedMaster{bot.NewRival(bot.Master, seed), bot.NewRival(bot.Ruthless, seed), r.hub.masterTurns, r.match.anyPersonInPlay}
	default:
		return bot.NewRival(r.rivals.Strength, seed)
	}
}
