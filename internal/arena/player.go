package arena

import (
	"context"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// Entrant is a bot that takes part.
type Entrant struct {
	Name string
	// New returns its player for one game.
	New func(Seat) Player
}

// Seat is a place in one game.
type Seat struct {
	GameID uuid.UUID
	// Names has each snake's, and Snake says which is the player's own.
	Names []string
	Snake int
	// Seed is for the player's random choices.
	Seed uint64
}

// Player steers one snake through one game. All the players of a game are
// called at once, and only read it.
type Player interface {
	Start(context.Context, *engine.Game)
	// Turn is not called once the snake has crashed. With an error, it goes straight on.
	Turn(context.Context, *engine.Game) (engine.Direction, error)
	End(context.Context, *engine.Game)
}

// Rival returns a built-in rival as an entrant.
func Rival(strength bot.Strength) Entrant {
	return Entrant{strength.String(), func(seat Seat) Player { return rival{bot.NewRival(strength, seat.Seed), seat.Snake} }}
}

type rival struct {
	bot   bot.Bot
	snake int
}

func (rival) Start(context.Context, *engine.Game) {}

func (r rival) Turn(_ context.Context, game *engine.Game) (engine.Direction, error) {
	return r.bot.Turn(game, r.snake), nil
}

func (rival) End(context.Context, *engine.Game) {}
