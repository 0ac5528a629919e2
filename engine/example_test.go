package engine_test

import (
	"fmt"
	"log"

	"github.com/snake/snake/engine"
)

// A bot that takes whichever safe move brings it nearest to the apple.
func Example() {
	game, err := engine.New(engine.Setup{
		Rules: engine.DefaultRules(),
		Map:   engine.OpenMap(engine.Size{Width: 12, Height: 12}),
		Seed:  1,
	})
	if err != nil {
		log.Fatal(err)
	}
	for !game.Over() {
		snake := game.Snake(0)
		best, nearest := engine.Straight, game.Size().Area()
		for _, d := range engine.Directions() {
			if d == snake.Heading.Opposite() || game.WouldCrash(0, engine.Turns{d}) {
				continue
			}
			next, _ := game.Next(snake.Head, d)
			for apple := range game.Apples() {
				dx, dy := apple.X-next.X, apple.Y-next.Y
				if distance := max(dx, -dx) + max(dy, -dy); distance < nearest {
					best, nearest = d, distance
				}
			}
		}
		game.Step(engine.Turns{best})
	}
	fmt.Println(game.Snake(0).Score, "apples in", game.Tick(), "steps; cause:", game.Snake(0).Cause)
	// Output: 18 apples in 172 steps; cause: self
}

// A copy shows what would happen, and leaves the game as it is.
func ExampleGame_Clone() {
	game, err := engine.New(engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 20, Height: 20})})
	if err != nil {
		log.Fatal(err)
	}
	future := game.Clone()
	for !future.Over() {
		future.Step(engine.Turns{})
	}
	fmt.Println(future.Snake(0).Cause, "in step", future.Tick())
	fmt.Println(game.Snake(0).Cause, "in step", game.Tick())
	// Output:
	// wall in step 11
	// playing in step 0
}

// Two quick keys make a U-turn over two steps, instead of a reversal.
func ExampleTurnQueue() {
	var queue engine.TurnQueue
	queue.Push(engine.Up, engine.Right)
	queue.Push(engine.Left, engine.Right)
	fmt.Println(queue.Pop(), queue.Pop(), queue.Pop())
	// Output: up left straight
}
