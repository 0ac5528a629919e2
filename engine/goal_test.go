package engine_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// corridor returns a level on a board of nine by five. Snakes start at the
// left of rows 1 and 3, and marks gives the six cells ahead of each: @ for an
// apple, ! for the golden star and u for the burrow.
func corridor(tb testing.TB, goal engine.Goal, twistNames, marks string) engine.Setup {
	tb.Helper()
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.Map{Size: engine.Size{Width: 9, Height: 5}}}
	setup.Rules.Snakes, setup.Rules.Twists = goal.Kind.Snakes(), twists(tb, twistNames)
	for n, row := range strings.Fields(marks) {
		setup.Map.Starts = append(setup.Map.Starts, engine.Start{Head: cell(2, 1+2*n), Heading: engine.Right})
		for x, mark := range row {
			switch at := cell(3+x, 1+2*n); mark {
			case '@':
				goal.Apples = append(goal.Apples, at)
			case '!':
				goal.Star = &at
			case 'u':
				goal.Burrow = &at
			}
		}
	}
	setup.Goal = goal
	return setup
}

func TestGoals(t *testing.T) {
	all, none := engine.Stars{Finished: true, Golden: true, Par: true}, engine.Stars{}
	eat := func(count, par int) engine.Goal { return engine.Goal{Kind: engine.Eat, Count: count, Par: par} }
	collect, race := engine.Goal{Kind: engine.Collect}, engine.Goal{Kind: engine.Duel, Count: 2}
	for _, c := range []struct {
		name                 string
		goal                 engine.Goal
		twists, marks, moves string
		cause                engine.Cause
		stars                engine.Stars
	}{
		{"eating is not enough with a burrow", eat(2, 0), "", "@@..u.", ". . .", engine.Playing, none},
		{"the open burrow finishes, on the step of par", eat(2, 4), "", "@@!u..", ". . . .", engine.ReachedGoal, all},
		{"a step over par", eat(2, 3), "", "@@!u..", ". . . .", engine.ReachedGoal, engine.Stars{Finished: true, Golden: true}},
		{"the star is left", eat(2, 0), "", "@@u!..", ". . .", engine.ReachedGoal, engine.Stars{Finished: true, Par: true}},
		{"a closed burrow is floor", eat(2, 0), "", "u@@...", ". . .", engine.Playing, none},
		{"a crash earns nothing", eat(2, 0), "", "u@@!..", ". . . . u u", engine.HitWall, none},
		{"a burrow alone is open at once", eat(0, 0), "", ".u....", ". .", engine.ReachedGoal, all},
		{"the last placed apple finishes", collect, "", "@.@...", ". . .", engine.ReachedGoal, all},
		{"placed apples take their turns", collect, "order", "@@@@@@", ". . . . . .", engine.ReachedGoal, all},
		{"a pair is one apple", collect, "warp", "@...@.", ".", engine.ReachedGoal, all},
		{"surviving with enough apples", engine.Goal{Kind: engine.Survive, Count: 3, Par: 2}, "", "@@....", ". . .", engine.ReachedGoal, all},
		{"surviving with too few", engine.Goal{Kind: engine.Survive, Count: 2, Par: 2}, "", "@.@...", ". .", engine.ReachedGoal, engine.Stars{Finished: true, Golden: true}},
		{"a crash on the last step", engine.Goal{Kind: engine.Survive, Count: 2}, "", "......", "u .", engine.HitWall, none},
		{"the rival crashes", engine.Goal{Kind: engine.Duel}, "", "...... ......", ".d ..", engine.ReachedGoal, all},
		{"both crash", engine.Goal{Kind: engine.Duel}, "", "...... ......", "ud ..", engine.HitWall, none},
		{"the rival is first to the count", race, "", "@....@ @@....", ".. ..", engine.Limit, none},
		{"a tie goes on", race, "", "@@@... @@...@", ".. .. ..", engine.ReachedGoal, all},
		{"the rival cannot take the star", race, "", "@@...@ !.....", ".. ..", engine.ReachedGoal, engine.Stars{Finished: true, Par: true}},
	} {
		game := enginetest.New(t, corridor(t, c.goal, c.twists, c.marks))
		play(game, c.moves)
		if cause, stars := game.Snake(0).Cause, game.Progress().Stars; cause != c.cause || stars != c.stars || game.Tick() != len(strings.Fields(c.moves)) {
			t.Errorf("%s: %v with %+v after %d steps\n%s", c.name, cause, stars, game.Tick(), enginetest.Draw(game))
		}
	}
}

func TestFillingTheRoomReachesTheGoal(t *testing.T) {
	setup := enginetest.Open(6, 6, 1)
	setup.Goal = engine.Goal{Kind: engine.Fill, Star: new(cell(0, 0))}
	game := enginetest.New(t, setup)
	enginetest.Play(game, enginetest.Cycle, 2000)
	if p := game.Progress(); p.Stars.Count() != 3 || p.Done != 36 || p.Needed != 36 {
		t.Errorf("%+v\n%s", p, enginetest.Draw(game))
	}
}

func TestASnakeStretchesToItsLengthBesideWhatItEats(t *testing.T) {
	game := enginetest.New(t, corridor(t, engine.Goal{Kind: engine.Collect, Length: 5}, "", "@....@"))
	for step, want := range []int{4, 5, 6, 6} {
		if play(game, "."); game.Snake(0).Length != want {
			t.Errorf("%d long after step %d, want %d", game.Snake(0).Length, step+1, want)
		}
	}
}

func TestASlowedLevelEarnsOneStarAndItsReplaySaysSo(t *testing.T) {
	setup := corridor(t, engine.Goal{Kind: engine.Collect}, "", "!@....")
	usual := enginetest.New(t, setup).StepMillis()
	setup.Slowed = true
	game := replayed(t, setup, func(*engine.Game) engine.Turns { return engine.Turns{} })
	if stars := game.Progress().Stars; stars != (engine.Stars{Finished: true}) || game.StepMillis() != usual*3/2 {
		t.Errorf("%+v at %d ms a step", stars, game.StepMillis())
	}
}

// replayed plays a level, checking each step, and returns it as its file gives it.
func replayed(t enginetest.T, setup engine.Setup, drive enginetest.Driver) *engine.Game {
	t.Helper()
	recorder, err := replay.Record(setup, replay.Meta{Kind: replay.Level})
	if err != nil {
		t.Fatalf("%v", err)
	}
	game := recorder.Game()
	for !game.Over() && game.Tick() < twistSteps {
		recorder.Step(drive(game))
		if fault := game.Audit() + burrowStays(game); fault != "" {
			t.Fatalf("%s\n%s", fault, enginetest.Draw(game))
		}
	}
	file := recorder.Replay().Encode()
	read, err := replay.Decode(file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	again, err := read.Verify()
	if err != nil || again.Hash() != game.Hash() || again.Progress() != game.Progress() || !bytes.Equal(read.Encode(), file) || read.Setup().Version() != 2 {
		t.Fatalf("the replay differs: %v", err)
	}
	return again
}

func burrowStays(game *engine.Game) string {
	if at := game.Setup().Goal.Burrow; at != nil {
		if item, _ := game.Item(*at); item.Kind != engine.BurrowItem && item.Kind != engine.OpenBurrowItem {
			return "the burrow is gone"
		}
	}
	return ""
}

func TestAnyLevelIsRefusedWithAReasonOrPlaysSoundly(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(engine.GoalKinds()).Draw(t, "kind")
		setup := twistedSetup(t, enginetest.Twists(kind != engine.Duel).Draw(t, "twists")&^engine.GoalClashes(kind))
		setup.Rules.Snakes, setup.Rules.Teams = kind.Snakes(), engine.NoTeams
		if kind != engine.Duel {
			setup.Rules.Match = engine.LastAlive
		}
		empty, err := engine.New(setup)
		if err != nil {
			return // the map has no room for the rival
		}
		var floor []engine.Cell
		for i := range setup.Map.Size.Area() {
			c := setup.Map.Size.Cell(i)
			if _, snake := empty.Segment(c); !snake && empty.Ground(c) == engine.FloorGround {
				floor = append(floor, c)
			}
		}
		cells := rapid.Permutation(floor).Draw(t, "cells")
		apples := 2 * rapid.IntRange(0, min(engine.MaxPlacedApples, len(cells)-2)/2).Draw(t, "pairs")
		setup.Goal = engine.Goal{Kind: kind, Length: rapid.IntRange(0, 6).Draw(t, "length"), Star: &cells[0], Apples: cells[2:][:apples]}
		if kind.Counts() {
			setup.Goal.Count = rapid.IntRange(1, 9).Draw(t, "count")
		}
		if kind != engine.Fill && kind != engine.Duel {
			setup.Goal.Burrow = &cells[1]
		}
		if _, err := engine.New(setup); !errors.As(err, new(*engine.GoalError)) {
			replayed(t, setup, enginetest.Wander(setup.Seed))
		}
	})
}

func TestGoalsThatCannotBePlayedAreRefused(t *testing.T) {
	for want, spoil := range map[engine.GoalFault]func(*engine.Setup){
		engine.BadGoalNumber:  func(s *engine.Setup) { s.Goal.Kind = engine.NoGoal },
		engine.NothingToDo:    func(s *engine.Setup) { s.Goal.Apples = nil },
		engine.WrongSnakes:    func(s *engine.Setup) { s.Rules.Snakes = 2 },
		engine.NeedlessBurrow: func(s *engine.Setup) { s.Goal.Kind = engine.Fill },
		engine.TooManyApples:  func(s *engine.Setup) { s.Goal.Apples = make([]engine.Cell, engine.MaxPlacedApples+1) },
		engine.UnpairedApple:  func(s *engine.Setup) { s.Rules.Twists = engine.TwistsOf(engine.Warp) },
		engine.TooLittleFloor: func(s *engine.Setup) { s.Goal.Length = 45 },
		engine.OutOfReach:     func(s *engine.Setup) { s.Goal.Star = new(cell(-1, 0)) },
		engine.CellInUse:      func(s *engine.Setup) { s.Goal.Star = s.Goal.Burrow },
	} {
		setup := corridor(t, engine.Goal{Kind: engine.Collect}, "", "@u.... ......")
		spoil(&setup)
		_, err := engine.New(setup)
		if refused, ok := errors.AsType[*engine.GoalError](err); !ok || refused.Fault != want || !errors.Is(err, engine.ErrRules) {
			t.Errorf("got %v, want %v", err, &engine.GoalError{Fault: want})
		}
	}
}

func TestALevelIsCopiedAndSteppedWithoutAllocating(t *testing.T) {
	start := enginetest.New(t, corridor(t, engine.Goal{Kind: engine.Collect}, "", "@!@u.."))
	game := start.Clone()
	allocations := testing.AllocsPerRun(10, func() {
		for game.CopyFrom(start); !game.Over(); {
			game.Step(engine.Turns{})
		}
	})
	if allocations != 0 || game.Progress().Stars.Count() != 3 {
		t.Errorf("%v allocations, and %+v", allocations, game.Progress())
	}
}
