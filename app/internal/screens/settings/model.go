package settings

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// model plays a little game until its snake is long enough to show off a skin.
func model() *engine.Game {
	const length, maxSteps = 9, 500
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 7, Height: 7}), Seed: 3}
	setup.Map.Walls = []engine.Cell{{X: 5, Y: 5}, {X: 5, Y: 4}}
	game, err := engine.New(setup)
	if err != nil {
		panic("settings: the model's setup is fixed, and must be valid: " + err.Error())
	}
	player := bot.NewRival(bot.Sharp, 1)
	for (game.Snake(0).Length < length || !facesApple(game)) && game.Tick() < maxSteps && !game.Over() {
		game.Step(engine.Turns{player.Turn(game, 0)})
	}
	return game
}

// facesApple picks a pose in which the head is not pressed against an edge.
func facesApple(game *engine.Game) bool {
	snake := game.Snake(0)
	return slices.Contains(slices.Collect(game.Apples()), snake.Head.Moved(snake.Heading).Moved(snake.Heading))
}
