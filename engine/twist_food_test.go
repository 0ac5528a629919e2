package engine_test

import (
	"testing"

	"github.com/snake/snake/engine"
)

type events = []engine.EventKind

func runTwist(t *testing.T, names string, scenes []scene) {
	t.Helper()
	for n := range scenes {
		scenes[n].twists += "," + names
	}
	runScenes(t, scenes)
}

func TestWarp(t *testing.T) {
	runTwist(t, "warp", []scene{{
		name: "the head comes out at the other apple, and the pair counts once", moves: ".", causes: "playing",
		scores: []int{1}, events: events{engine.AteApple, engine.Warped},
		boards: `
			>>A@...  >>>....
			.......  .......
			.......  .......
			..@....  ..A....
			.......  .......`,
	}, {
		name: "the body follows", moves: ". . d", causes: "playing",
		boards: `
			>>A@...  ..>....
			.......  .......
			.......  .......
			.@.....  .>v....
			.......  ..A....`,
	}, {
		name: "heads that enter both ends meet, and the longer lives", moves: "..", causes: "snake won",
		boards: `
			.>>A@..  .>>AB..
			.......  .......
			.......  .......
			>>>B@..  >>>>...
			.......  .......`,
	}, {
		name: "a flip turns a broken body round", twists: "flip", moves: ". . . d", causes: "playing",
		boards: `
			>>A@...  v<<....
			.......  A......
			.......  .......
			..@....  .......
			.......  .......`,
	}})
}

func TestDrift(t *testing.T) {
	runTwist(t, "drift", []scene{{
		name: "an apple moves diagonally on every second step", moves: ". . . . .", causes: "playing",
		boards: `
			@.......  ........
			........  ........
			........  ..@.....
			........  ........
			>>A.....  .....>>A`,
	}, {
		name: "it bounces off an edge", moves: ". .", causes: "playing",
		boards: `
			......  ......
			.....@  ......
			......  ....@.
			......  ......
			>>A...  ..>>A.`,
	}, {
		name: "it bounces off a snake", moves: ". .", causes: "playing",
		boards: `
			......  ......
			......  ......
			......  ....@.
			...@..  ......
			>>A...  ..>>A.`,
	}, {
		name: "it does not slip between walls that meet at a corner", moves: ". .", causes: "playing",
		boards: `
			......  ......
			.@#...  ..#...
			.#....  @#....
			......  ......
			>>A...  ..>>A.`,
	}, {
		name: "it crosses a wrapping edge", edges: engine.Wrap, moves: ". .", causes: "playing",
		boards: `
			......  ......
			.....@  ......
			......  @.....
			......  ......
			>>A...  ..>>A.`,
	}})
}

func TestMagnet(t *testing.T) {
	runTwist(t, "magnet", []scene{{
		name: "an apple six moves away comes nearer, and one seven away stays", moves: ". .", causes: "playing",
		boards: `
			......@@.  .......@.
			.........  ......@..
			.........  .........
			.........  .........
			>>A......  ..>>A....`,
	}, {
		name: "between equally near heads it stays", moves: ".. ..", causes: "playing playing",
		boards: `
			>>A....  ..>>A..
			.......  .......
			......@  ......@
			.......  .......
			>>B....  ..>>B..`,
	}, {
		name: "it goes along a wall that is in its way", moves: ". .", causes: "playing",
		boards: `
			.......  .......
			.....@.  ....@..
			....###  ....###
			.......  .......
			>>A....  ..>>A..`,
	}})
}

func TestKeys(t *testing.T) {
	runTwist(t, "keys", []scene{{
		name: "a key opens its own lock", moves: ".", causes: "playing", scores: []int{0}, events: events{engine.Took, engine.Opened},
		boards: `
			>>Ak..  .>>A..
			......  ......
			.L..L.  .@..L.
			......  ......
			k.....  k.....`,
	}, {
		name: "a lock is as hard as a wall", moves: ".", causes: "lock",
		boards: `
			>>AL.  >>AL.
			.....  .....
			.....  .....
			.....  .....
			k....  k....`,
	}})
}

func TestCrates(t *testing.T) {
	runTwist(t, "crates", []scene{{
		name: "a head pushes a crate", moves: ".", causes: "playing", events: events{engine.Pushed},
		boards: `
			......  ......
			>>Ax._  .>>Ax_
			......  ......
			......  ......
			......  ......`,
	}, {
		name: "it becomes an apple on any mark", moves: ".", causes: "playing", events: events{engine.Opened},
		boards: `
			_.....  _.....
			>>Ax_.  .>>A@.
			......  ......
			..x...  ..x...
			......  ......`,
	}, {
		name: "one that cannot move breaks, and the head goes on", moves: ".", causes: "playing", events: events{engine.Broke},
		boards: `
			......  ......
			>>Ax#.  .>>A#.
			......  ......
			...._.  ......
			......  ......`,
	}, {
		name: "a snake passes over a mark", moves: ". . . .", causes: "playing",
		boards: `
			........  ........
			>>A_....  ..._>>A.
			........  ........
			...x....  ...x....
			........  ........`,
	}})
}

func TestShields(t *testing.T) {
	runTwist(t, "shields", []scene{{
		name: "entering through a bar kills", moves: ".", causes: "bar", scores: []int{0},
		boards: `
			.....  .....
			>>A@.  >>A@.
			.....  .....
			.....  .....
			.....  .....`,
	}, {
		name: "an open side feeds, and one may leave where the bar was", moves: "d l", causes: "playing", scores: []int{1},
		boards: `
			.>>A.  ..>v.
			...@.  ..A<.
			.....  .....
			.....  .....
			.....  .....`,
	}, {
		name: "a longer snake that hits the bar takes nobody with it", moves: "..", causes: "bar won",
		boards: `
			......  ......
			>>>A@.  >>>AB.
			....B.  ....^.
			....^.  ....^.
			....^.  ....^.`,
	}})
}

func TestOrder(t *testing.T) {
	runTwist(t, "order", []scene{{
		name: "eating an apple frees the next, and brings no other", moves: ".", causes: "playing",
		boards: `
			>>A@.  >>>A.
			.....  .....
			.o...  .@...
			.....  .....
			...o.  ...o.`,
	}, {
		name: "an apple out of turn is as hard as a wall", moves: ".", causes: "order",
		boards: `
			@....  @....
			.....  .....
			>>Ao.  >>Ao.
			.....  .....
			.....  .....`,
	}})
}

func TestPickups(t *testing.T) {
	runTwist(t, "pickups", []scene{{
		name: "scissors halve the snake, and leave its score", moves: ".", causes: "playing",
		scores: []int{4}, events: events{engine.Took, engine.Shrank},
		boards: `
			>>>>>>A%  ....>>>A
			........  ........
			........  ........
			........  ........
			@.......  @.......`,
	}, {
		name: "a gem doubles the points for apples and stars", mode: engine.Arcade, moves: ". . .", causes: "playing", scores: []int{80},
		boards: `
			>>A$*@  ..>>>A
			......  ......
			......  ......
			......  ......
			@.....  @.....`,
	}})
}
