package engine_test

import (
	"testing"

	"github.com/snake/snake/engine"
)

func TestBricks(t *testing.T) {
	runTwist(t, "bricks", []scene{{
		name: "a brick is a wall", moves: ".", causes: "brick",
		boards: `
			>>A=.  >>A=.
			.....  .....
			.....  .....
			.....  .....
			....@  ....@`,
	}, {
		name: "none is laid where it would make a dead end", moves: ".", causes: "playing", events: events{engine.AteApple},
		boards: `
			>>A@....  >>>A....
			.######.  .######.
			.######.  .######.
			.######.  .######.
			........  ........`,
	}, {
		name: "a snake that fills all but the bricks has won", moves: ".", causes: "won",
		boards: `
			>>>v#  >>>v#
			=@A<#  =A<<#
			#####  #####
			#####  #####
			#####  #####`,
	}})
}

func TestFlip(t *testing.T) {
	runTwist(t, "flip", []scene{{
		name: "an apple swaps head and tail", moves: ".", causes: "playing", events: events{engine.AteApple, engine.Flipped},
		boards: `
			......  ......
			..v...  ..A...
			..>A@.  ..^<<.
			......  ......
			......  ......`,
	}, {
		name: "it waits two steps, ignoring turns, and then leaves its neck behind", moves: ". l r .", causes: "playing",
		boards: `
			......  ..A...
			..v...  ..^...
			..>A@.  ..^<..
			......  ......
			......  ......`,
	}, {
		name: "the tail of a waiting snake stays in the way", moves: ".. .u", causes: "won snake",
		boards: `
			......  ......
			>>A@..  A<<<..
			>>B...  .>>B..
			......  ......
			......  ......`,
	}})
}

func TestMirror(t *testing.T) {
	runTwist(t, "mirror", []scene{{
		name: "the twin takes the opposite turn", moves: "d", causes: "playing",
		boards: `
			>>A..@  .>v..@
			......  ..A...
			......  ......
			......  ...B..
			...B<<  ...^<.`,
	}, {
		name: "either eats for both", moves: ".", causes: "playing", scores: []int{1},
		boards: `
			>>A...  >>>A..
			......  ......
			......  ......
			......  ......
			..@B<<  ..B<<<`,
	}, {
		name: "touching it kills", moves: "d", causes: "twin", events: events{engine.Crashed},
		boards: `
			.....@  .....@
			......  ......
			.>>A..  .>>A..
			..B<<.  ..B<<.
			......  ......
			......  ......`,
	}, {
		name: "what the twin hits kills both", twists: "keys", moves: ".", causes: "lock", events: events{engine.Crashed},
		boards: `
			>>A...  >>A...
			......  ......
			k.....  k.....
			......  ......
			..LB<<  ..LB<<`,
	}, {
		name: "the centre of an odd board is a wall", moves: ".", causes: "wall",
		boards: `
			......@  ......@
			.......  .......
			>>A.B<<  >>A#B<<
			.......  .......
			.......  .......`,
	}, {
		name: "filling the board together wins", moves: ".", causes: "won",
		boards: `
			######  ######
			>>>>A@  >>>>>A
			######  ######
			.B<<<<  B<<<<<
			######  ######`,
	}})
}

func TestPoison(t *testing.T) {
	runTwist(t, "poison", []scene{{
		name: "after a toadstool, each turn goes the other way", moves: ". u r", causes: "playing", scores: []int{0},
		boards: `
			.....@  .....@
			......  ......
			>>At..  ...v..
			......  ..A<..
			......  ......`,
	}})
}

func TestMines(t *testing.T) {
	runTwist(t, "mines", []scene{{
		name: "a head beside a mine lights it", moves: ".", causes: "playing", events: events{engine.FuseLit},
		boards: `
			.......@  .......@
			>>A.....  .>>A....
			....m...  ....m...
			........  ........
			........  ........`,
	}, {
		name: "the blast comes three steps later, and spares a body", moves: ". . . .", causes: "playing", events: events{engine.Exploded},
		boards: `
			.......@  .......@
			>>A.....  ....>>A.
			....m...  ........
			........  ........
			........  ........`,
	}, {
		name: "it kills a head that is still there", moves: ". . . d", causes: "mine", events: events{engine.Exploded, engine.Crashed},
		boards: `
			.......@  .......@
			>>A.....  ....>v..
			....m...  .....A..
			........  ........
			........  ........`,
	}, {
		name: "running into a mine kills", moves: ". .", causes: "mine",
		boards: `
			.....@  .....@
			>>A.m.  .>>Am.
			......  ......
			......  ......
			......  ......`,
	}})
}

func TestStatues(t *testing.T) {
	runTwist(t, "statues", []scene{{
		name: "the cells of a meal turn to stone as the tail leaves", moves: ". d . . . r", causes: "playing",
		boards: `
			>>A@..  SSSS..
			......  ......
			......  ...v..
			......  ...v..
			@.....  @..>A.`,
	}, {
		name: "a head cannot follow a tail that is setting", moves: "l u", causes: "stone",
		boards: `
			>v...  >v...
			@A...  A<...
			.....  .....
			.....  .....
			....@  ....@`,
	}})
}

func TestArrows(t *testing.T) {
	runTwist(t, "arrows", []scene{{
		name: "each turn leaves an arrow", moves: "d r . .", causes: "playing",
		boards: `
			>>A....  ..s....
			.......  ..e>>A.
			.......  .......
			.......  .......
			@......  @......`,
	}, {
		name: "entering one forces its heading, and uses it up", moves: ". r . .", causes: "playing",
		boards: `
			>>As.  .....
			.....  ...v.
			.....  ...v.
			.....  ...A.
			@....  @....`,
	}, {
		name: "entering against one kills", moves: ".", causes: "arrow",
		boards: `
			>>Aw.  >>Aw.
			.....  .....
			.....  .....
			.....  .....
			@....  @....`,
	}})
}

func TestHunger(t *testing.T) {
	// The meter of a 5x5 board lasts 20 steps.
	runTwist(t, "hunger", []scene{{
		name: "nothing is lost while the meter lasts", moves: laps(20), causes: "playing",
		boards: `
			.....  .....
			.>A..  .>A..
			.^<..  .^<..
			.....  .....
			....@  ....@`,
	}, {
		name: "then a cell goes with each step", moves: laps(22), causes: "playing", scores: []int{1}, events: events{engine.Shrank},
		boards: `
			.....  .....
			.>A..  .....
			.^<..  .A<..
			.....  .....
			....@  ....@`,
	}, {
		name: "below two it starves", moves: laps(23), causes: "hunger",
		boards: `
			.....  .....
			.>A..  .A...
			.^<..  .^...
			.....  .....
			....@  ....@`,
	}, {
		name: "an apple at the last moment fills the meter", moves: laps(22) + ". u .", causes: "playing",
		boards: `
			.....  A....
			.>A..  ^....
			@^<..  ^....
			.....  .....
			....@  ....@`,
	}})
}

func TestZen(t *testing.T) {
	runTwist(t, "zen", []scene{{
		name: "a snake that would crash waits", moves: ". . .", causes: "playing", events: events{},
		boards: `
			..>>A  ..>>A
			.....  .....
			.....  .....
			.....  .....
			@....  @....`,
	}, {
		name: "a turn into a wall costs a step, and the other way stays open", moves: "u d", causes: "playing",
		boards: `
			>>A..  .>v..
			.....  ..A..
			.....  .....
			.....  .....
			@....  @....`,
	}, {
		name: "with no way out it shrinks until it has one", moves: ". . .", causes: "playing", scores: []int{3},
		boards: `
			A<...  A<...
			>^...  >^...
			^....  .....
			^....  .....
			....@  ....@`,
	}, {
		name: "in a dead end it shrinks to two cells, and turns round", moves: ". . .", causes: "playing",
		boards: `
			..>>A  ..A<.
			.####  .####
			.....  .....
			.....  .....
			@....  @....`,
	}})
}
