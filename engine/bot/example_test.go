package bot_test

import (
	"fmt"
	"log"
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// greedy takes the safe move that ends nearest to an apple.
type greedy struct{}

func (greedy) Turn(game *engine.Game, snake int) engine.Direction {
	me := game.Snake(snake)
	best, least := engine.Straight, math.MaxInt
	for _, d := range engine.Directions() {
		var turns engine.Turns
		turns[snake] = d
		if d == me.Heading.Opposite() || game.WouldCrash(snake, turns) {
			continue
		}
		next, _ := game.Next(me.Head, d)
		for apple := range game.Apples() {
			dx, dy := apple.X-next.X, apple.Y-next.Y
			if distance := dx*dx + dy*dy; distance < least {
				best, least = d, distance
			}
		}
	}
	return best
}

// A bot of one's own needs one method. This one plays until it traps itself.
func Example() {
	board := engine.OpenMap(engine.Size{Width: 20, Height: 20})
	game, err := engine.New(engine.Setup{Rules: engine.DefaultRules(), Map: board, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	var player bot.Bot = greedy{}
	for !game.Over() {
		game.Step(engine.Turns{player.Turn(game, 0)})
	}
	fmt.Println(game.Snake(0).Apples, "apples in", game.Tick(), "steps")
	// Output: 34 apples in 467 steps
}
