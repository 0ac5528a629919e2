package bot_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

func TestStrengthNames(t *testing.T) {
	for strength, name := range []string{"gentle", "sharp", "ruthless", "master"} {
		got, err := bot.ParseStrength(strings.ToUpper(name))
		if err != nil || got != bot.Strength(strength) || got.String() != name {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	const want = `unknown strength "fierce": choose from gentle, sharp, ruthless, master`
	if _, err := bot.ParseStrength("fierce"); err == nil || err.Error() != want {
		t.Errorf("got error %v, want %s", err, want)
	}
	if got := bot.Strength(4).String(); got != "invalid(4)" {
		t.Errorf("got %s, want invalid(4)", got)
	}
}

func FuzzParseStrength(f *testing.F) {
	f.Add("Sharp")
	f.Add("")
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := bot.ParseStrength(text); err == nil && got.String() != strings.ToLower(text) {
			t.Errorf("read %q as %v", text, got)
		}
	})
}

// crowd gives every snake a rival, of each strength in turn.
func crowd(snakes int, seed uint64) enginetest.Driver {
	var bots []bot.Bot
	for n := range snakes {
		bots = append(bots, bot.NewRival(strengths[n%len(strengths)], seed+uint64(n)))
	}
	return drive(bots...)
}

func TestRivalsFollowTheirSeeds(t *testing.T) {
	play := func(seed uint64) []engine.Turns {
		return enginetest.Play(enginetest.New(t, arena(t, maps.Cage, 20, 4)), crowd(4, seed), 100)
	}
	if !slices.Equal(play(1), play(1)) {
		t.Error("one seed gave two games")
	}
	if slices.Equal(play(1), play(2)) {
		t.Error("two seeds gave one game")
	}
}

func TestEightRivalsLastAndEatOnEveryMap(t *testing.T) {
	for _, name := range maps.Names() {
		setup := arena(t, name, 30, engine.MaxSnakes)
		setup.Rules.Mode, setup.Rules.Apples = engine.Arcade, 5
		game := enginetest.New(t, setup)
		enginetest.Play(game, crowd(engine.MaxSnakes, 1), 60)
		apples := 0
		for n := range engine.MaxSnakes {
			apples += game.Snake(n).Apples
		}
		if game.Alive() < engine.MaxSnakes/2 || apples < 5 {
			t.Errorf("%s: %d alive and %d apples eaten:\n%s", name, game.Alive(), apples, enginetest.Draw(game))
		}
	}
}

func TestRivalsNeverCrashWhileAMoveIsSafe(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := engine.Setup{Rules: enginetest.Rules(1).Draw(t, "rules"), Map: enginetest.RoughMap().Draw(t, "map")}
		strength := rapid.SampledFrom(strengths).Draw(t, "strength")
		game, rival := enginetest.New(t, setup), bot.NewRival(strength, 1)
		steps := 400
		if strength == bot.Gentle {
			steps = 100 // after which it may blunder
		}
		for game.Tick() < steps && !game.Over() {
			turn := engine.Turns{rival.Turn(game, 0)}
			for _, d := range engine.Directions() {
				if game.WouldCrash(0, turn) && !game.WouldCrash(0, engine.Turns{d}) {
					t.Fatalf("went %v, though %v is safe:\n%s", turn[0], d, enginetest.Draw(game))
				}
			}
			game.Step(turn)
		}
	})
}

func TestEachRivalBeatsTheNextWeaker(t *testing.T) {
	const games = 20
	for _, strength := range []bot.Strength{bot.Sharp, bot.Ruthless} {
		if wins, _ := duels(t, arena(t, maps.Open, 12, 2), strength, games); wins < games*3/4 {
			t.Errorf("%v won %d of %d", strength, wins, games)
		}
	}
}

func TestGentleLosesToASnakeThatOnlyDodges(t *testing.T) {
	const games = 20
	setup, losses := arena(t, maps.Open, 20, 2), 0
	for seed := range uint64(games) {
		setup.Seed = seed
		game := enginetest.New(t, setup)
		enginetest.Play(game, drive(dodger{}, bot.NewRival(bot.Gentle, seed)), engine.MaxSteps)
		if winner, ok := game.Winner(); ok && winner == 0 {
			losses++
		}
	}
	if losses <= games/2 {
		t.Errorf("lost only %d of %d", losses, games)
	}
}

// dodger ignores food, and turns only at the last moment.
type dodger struct{}

func (dodger) Turn(game *engine.Game, snake int) engine.Direction {
	var turns engine.Turns
	for _, d := range engine.Directions() {
		if game.WouldCrash(snake, turns) {
			turns[snake] = d
		}
	}
	return turns[snake]
}

func TestRivalsAllocateNothingOnceWarm(t *testing.T) {
	setup := arena(t, maps.Progressive, 30, 3)
	setup.Rules.Mode, setup.Rules.Apples = engine.Arcade, 5
	start := enginetest.New(t, setup)
	game := start.Clone()
	// Every run has rivals that have had one turn. AllocsPerRun adds a run of its own.
	crowds := make([]enginetest.Driver, enginetest.AllocationRuns+1)
	for n := range crowds {
		crowds[n] = crowd(3, 1)
		crowds[n](start)
	}
	allocations := testing.AllocsPerRun(enginetest.AllocationRuns, func() {
		game.CopyFrom(start)
		for range 100 {
			game.Step(crowds[0](game))
		}
		crowds = crowds[1:]
	})
	if allocations != 0 || game.Over() {
		t.Errorf("%v allocations; game over: %v", allocations, game.Over())
	}
}
