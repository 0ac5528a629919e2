package engine_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

const propertySteps = 400

// anySetup draws a rough or a built-in map, with as many snakes as it can seat.
func anySetup(t *rapid.T, fewest int) engine.Setup {
	m := enginetest.RoughMap().Draw(t, "map")
	if rapid.IntRange(0, 3).Draw(t, "kind of map") == 3 {
		var err error
		if m, err = maps.Generate(rapid.SampledFrom(maps.Names()).Draw(t, "name"), engine.Size{Width: 14, Height: 12}, 1); err != nil {
			t.Fatal(err)
		}
	}
	rules := enginetest.Rules(rapid.IntRange(fewest, engine.MaxSnakes).Draw(t, "snakes")).Draw(t, "rules")
	for ; ; rules.Snakes-- {
		seated, err := maps.Seat(m, rules.Edges, rules.Snakes)
		if err == nil {
			return engine.Setup{Rules: rules, Map: seated, Seed: rapid.Uint64().Draw(t, "seed")}
		}
		if _, noRoom := errors.AsType[*maps.NoRoomError](err); !noRoom {
			t.Fatal(err)
		}
	}
}

// anyDriver mostly plays safe, with the odd blunder to bring about crashes.
func anyDriver(t *rapid.T) enginetest.Driver {
	wander := enginetest.Wander(rapid.Uint64().Draw(t, "driver"))
	period := rapid.SampledFrom([]int{propertySteps, 40, 7}).Draw(t, "steps between blunders")
	return func(game *engine.Game) engine.Turns {
		turns := wander(game)
		if tick := game.Tick() + 1; tick%period == 0 {
			turns[tick/period%game.Rules().Snakes] = engine.Direction(tick % 6)
		}
		return turns
	}
}

// distances gives the moves from the nearest source to each cell, or -1.
func distances(game *engine.Game, sources []engine.Cell, passable func(engine.Cell) bool) []int {
	size := game.Size()
	moves := slices.Repeat([]int{-1}, size.Area())
	for _, c := range sources {
		moves[size.Index(c)] = 0
	}
	for queue := slices.Clone(sources); len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Directions() {
			if next, ok := game.Next(queue[0], d); ok && passable(next) && moves[size.Index(next)] < 0 {
				moves[size.Index(next)] = moves[size.Index(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

func food(game *engine.Game) []engine.Cell {
	cells := slices.Collect(game.Apples())
	if star, ok := game.Star(); ok {
		cells = append(cells, star.Cell)
	}
	return cells
}

// checkPosition demands that snakes are whole, and that they and the food each
// have their cells to themselves, connected to a start.
func checkPosition(t *rapid.T, game *engine.Game) {
	var starts []engine.Cell
	for _, start := range game.Setup().Map.Starts {
		starts = append(starts, start.Head)
	}
	reach := distances(game, starts, func(c engine.Cell) bool { return game.Ground(c) != engine.WallGround })
	used := food(game)
	for n := range game.Rules().Snakes {
		s, body := game.Snake(n), slices.Collect(game.Body(n))
		if len(body) == 0 && !s.Alive() {
			continue
		}
		if len(body) != s.Length || s.Length != engine.StartLength+s.Apples || body[0] != s.Head || body[len(body)-1] != s.Tail {
			t.Fatalf("snake %d is %+v, with the body %v", n, s, body)
		}
		used = append(used, body...)
	}
	seen := make([]bool, len(reach))
	for _, c := range used {
		i := game.Size().Index(c)
		if seen[i] || reach[i] < 0 {
			t.Fatalf("%v is used twice, or out of reach\n%s", c, enginetest.Draw(game))
		}
		seen[i] = true
	}
	short := len(slices.Collect(game.Apples())) < game.Rules().Apples && !game.Over()
	for i, moves := range distances(game, starts, func(c engine.Cell) bool { return game.Ground(c) == engine.FloorGround }) {
		if _, body := game.Segment(game.Size().Cell(i)); !seen[i] && (body || short && moves >= 0) {
			t.Fatalf("%v has a stray segment, or lacks an apple\n%s", game.Size().Cell(i), enginetest.Draw(game))
		}
	}
}

func checkNoAmbush(t *rapid.T, before, after *engine.Game, tier []engine.Cell) {
	var heads []engine.Cell
	for n := range after.Rules().Snakes {
		if s := after.Snake(n); s.Alive() {
			heads = append(heads, s.Head)
		}
	}
	moves := distances(after, heads, func(c engine.Cell) bool { return before.Ground(c) != engine.WallGround })
	for _, c := range tier {
		away := moves[after.Size().Index(c)]
		if away >= 0 && away <= 3 || before.Ground(c) != engine.ComingGround || after.Ground(c) != engine.WallGround {
			t.Fatalf("%v hardened %d moves from a head\n%s", c, away, enginetest.Draw(after))
		}
	}
}

func TestInvariantsHoldAtEveryStep(t *testing.T) {
	met := map[engine.EventKind]int{}
	enginetest.Check(t, func(t *rapid.T) {
		setup := anySetup(t, 1)
		game, drive := enginetest.New(t, setup), anyDriver(t)
		var before engine.Game
		var announcedAt []int
		for hardened := 0; !game.Over() && game.Tick() < propertySteps; {
			before.CopyFrom(game)
			turns := drive(game)
			for _, e := range game.Step(turns) {
				met[e.Kind]++
				switch e.Kind {
				case engine.TierAnnounced:
					announcedAt = append(announcedAt, game.Tick())
				case engine.TierHardened:
					if warning := game.Tick() - announcedAt[hardened]; warning < 15 {
						t.Fatalf("a tier hardened after %d steps", warning)
					}
					checkNoAmbush(t, &before, game, setup.Map.Tiers[hardened])
					hardened++
				}
			}
			checkPosition(t, game)
			for _, c := range food(game) {
				if !slices.Contains(food(&before), c) && game.Ground(c) != engine.FloorGround {
					t.Fatalf("food appeared off the floor, at %v", c)
				}
			}
			for n := range setup.Rules.Snakes {
				if crashed := before.Snake(n).Alive() && !game.Snake(n).Alive(); crashed != before.WouldCrash(n, turns) {
					t.Fatalf("WouldCrash did not foresee snake %d: %+v", n, game.Snake(n))
				}
			}
		}
	})
	for kind := engine.AteApple; kind <= engine.TierHardened; kind++ {
		if met[kind] == 0 {
			t.Errorf("no game had an event of kind %d", kind)
		}
	}
}

func TestSameSetupAndTurnsGiveTheSameGame(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := anySetup(t, 1)
		first, second, drive := enginetest.New(t, setup), enginetest.New(t, setup), anyDriver(t)
		for !first.Over() && first.Tick() < propertySteps {
			turns := drive(first)
			if !slices.Equal(first.Step(turns), second.Step(turns)) || first.Hash() != second.Hash() {
				t.Fatalf("the games part at step %d", first.Tick())
			}
		}
	})
}

func TestOrderOfSnakesNeverMatters(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := anySetup(t, 2)
		order := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7}[:setup.Rules.Snakes]).Draw(t, "order")
		shuffled := setup
		shuffled.Map.Starts = nil
		for _, n := range order {
			shuffled.Map.Starts = append(shuffled.Map.Starts, setup.Map.Starts[n])
		}
		game, twin, drive := enginetest.New(t, setup), enginetest.New(t, shuffled), anyDriver(t)
		for !game.Over() && game.Tick() < propertySteps {
			turns, twinTurns := drive(game), engine.Turns{}
			for at, n := range order {
				twinTurns[at] = turns[n]
			}
			game.Step(turns)
			twin.Step(twinTurns)
			for at, n := range order {
				if game.Snake(n) != twin.Snake(at) || !slices.Equal(food(game), food(twin)) {
					t.Fatalf("the games part:\n%s\n%s", enginetest.Draw(game), enginetest.Draw(twin))
				}
			}
		}
	})
}

func TestCopiesAreIndependentAndHaveTheSameFuture(t *testing.T) {
	// One Game is refilled throughout, from boards of all sizes.
	var refilled engine.Game
	enginetest.Check(t, func(t *rapid.T) {
		game, drive := enginetest.New(t, anySetup(t, 1)), anyDriver(t)
		enginetest.Play(game, drive, rapid.IntRange(0, 100).Draw(t, "steps"))
		clone, hash := game.Clone(), game.Hash()
		refilled.CopyFrom(game)

		played := enginetest.Play(game, drive, propertySteps)
		for _, duplicate := range []*engine.Game{clone, &refilled} {
			if duplicate.Hash() != hash {
				t.Fatal("playing one game changed its copy")
			}
			for _, turns := range played {
				duplicate.Step(turns)
			}
			if duplicate.Hash() != game.Hash() || duplicate.ElapsedMillis() != game.ElapsedMillis() {
				t.Fatal("the copy had another future")
			}
		}
	})
}
