package engine_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/engine"
)

func TestStars(t *testing.T) {
	runScenes(t, []scene{
		{name: "a star scores and does not grow it", mode: engine.Arcade, scores: []int{30}, events: []engine.EventKind{engine.AteStar}, moves: ".", causes: "playing", boards: `
			>>A*@   .>>A@
			.....   .....
			.....   .....
			.....   .....
			.....   .....`},
		{name: "it can be eaten in its last step", mode: engine.Arcade, scores: []int{30}, moves: ". . .", causes: "playing", boards: `
			>>A..*@   ...>>A@
			.......   .......
			.......   .......
			.......   .......
			.......   .......`},
		{name: "and no later", mode: engine.Arcade, events: []engine.EventKind{engine.StarExpired}, moves: ". . .", causes: "playing", boards: `
			>>A...*   ...>>A.
			@......   @......
			.......   .......
			.......   .......
			.......   .......`},
		{name: "the fourth apple brings none", mode: engine.Arcade, eaten: 3, scores: []int{10}, events: []engine.EventKind{engine.AteApple}, moves: ".", causes: "playing", boards: `
			>>A@.   >>>A.
			.....   .....
			.....   .....
			.....   .....
			.....   .....`},
		{name: "the fifth brings one", mode: engine.Arcade, eaten: 4, events: []engine.EventKind{engine.AteApple, engine.StarAppeared}, moves: ".", causes: "playing", boards: `
			>>A@.   >>>A.
			.....   .....
			.....   .....
			.....   .....
			.....   .....`},
		{name: "the tenth replaces it", mode: engine.Arcade, eaten: 9, events: []engine.EventKind{engine.AteApple, engine.StarExpired, engine.StarAppeared}, moves: ".", causes: "playing", boards: `
			>>A@*   >>>A.
			.....   .....
			.....   .....
			.....   .....
			.....   .....`},
		{name: "Classic has none", eaten: 4, events: []engine.EventKind{engine.AteApple}, moves: ".", causes: "playing", boards: `
			>>A@.   >>>A.
			.....   .....
			.....   .....
			.....   .....
			.....   .....`},
		{name: "an apple takes its cell if no other is left", mode: engine.Arcade, events: []engine.EventKind{engine.AteApple, engine.StarExpired}, moves: ".", causes: "playing", boards: `
			>>A@*   >>>A@
			#####   #####
			#####   #####
			#####   #####
			#####   #####`},
	})
}

func TestStarLastsForTheWayRoundTheWallsPlusFifteenSteps(t *testing.T) {
	game := stage(t, engine.Rules{Mode: engine.Arcade, Apples: 1}, `
		>>A@.
		####.
		.....
		.####
		.....`, 4)
	play(game, ".")
	way := []engine.Cell{
		cell(4, 0), cell(4, 1), cell(4, 2), cell(3, 2), cell(2, 2), cell(1, 2), cell(0, 2),
		cell(0, 3), cell(0, 4), cell(1, 4), cell(2, 4), cell(3, 4), cell(4, 4),
	}
	star, ok := game.Star()
	want := slices.Index(way, star.Cell) + 1 + 15
	if !ok || star.Lifetime != want || star.StepsLeft != want {
		t.Fatalf("got %+v, want %d steps", star, want)
	}
	play(game, ".")
	if star, _ = game.Star(); star.Lifetime != want || star.StepsLeft != want-1 {
		t.Errorf("a step later: %+v", star)
	}
}
