//go:build linux

package main

import (
	"errors"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2/test"
	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage"
)

const (
	appID = "io.github.snake.snake"
	// sceneSteps outlasts a sample at Normal speed.
	sceneSteps = 90
)

// prepare edits the game's data before it is launched.
func (s *subject) prepare(edit func(*storage.Store)) {
	place := storage.InFolder(filepath.Join(s.ConfigDir(), "fyne", appID))
	store := storage.Open(storage.Config{Place: place, Preferences: test.NewApp().Preferences()})
	edit(store)
	check(store.Close())
}

// watch launches the game on a replay.
func (s *subject) watch(r *replay.Replay) {
	path := filepath.Join(s.Home, "scene"+replay.Extension)
	check(os.WriteFile(path, r.Encode(), 0o600))
	s.launch("--replay", path)
}

func record(setup engine.Setup, kind replay.Kind) *replay.Recorder {
	return must(replay.Record(setup, replay.Meta{ID: uuid.New(), Kind: kind}))
}

// grownSnake returns a saved game on a square board, whose snake has a clear run ahead.
func grownSnake(side, length int, edges engine.Edges) *replay.Replay {
	setup := enginetest.Open(side, side, 1)
	setup.Rules.Apples, setup.Rules.Edges = 5, edges
	recorder := record(setup, replay.Ranked)
	game := recorder.Game()
	clearRun := func() bool {
		ahead := game.Clone()
		for range sceneSteps {
			ahead.Step(engine.Turns{})
		}
		return !ahead.Over()
	}
	for game.Snake(0).Length < length || !clearRun() {
		if recorder.Step(enginetest.Cycle(game)); game.Over() {
			check(errors.New("the snake never has a clear run"))
		}
	}
	return recorder.Replay()
}

// played returns the opening of a game between bots in which all stay alive.
func played(rules engine.Rules, m engine.Map) *replay.Replay {
	for seed := range uint64(100) {
		recorder := record(engine.Setup{Rules: rules, Map: m, Seed: seed}, replay.Versus)
		game, rival := recorder.Game(), bot.NewRival(bot.Sharp, seed)
		for game.Tick() < sceneSteps && game.Alive() == rules.Snakes {
			var turns engine.Turns
			for n := range rules.Snakes {
				turns[n] = rival.Turn(game, n)
			}
			recorder.Step(turns)
		}
		if game.Alive() == rules.Snakes {
			return recorder.Replay()
		}
	}
	panic(failure{errors.New("the bots crash in every game on " + m.Name)})
}

func soloOn(name maps.Name) *replay.Replay {
	return played(engine.DefaultRules(), must(maps.Generate(name, engine.Size{Width: 20, Height: 20}, 1)))
}

func eightSnakesAndPortals() *replay.Replay {
	rules := engine.DefaultRules()
	rules.Snakes, rules.Apples = engine.MaxSnakes, 5
	m := engine.OpenMap(engine.Size{Width: 30, Height: 30})
	for i := range 4 {
		m.Portals = append(m.Portals, engine.Portal{A: engine.Cell{X: 3 + 7*i, Y: 11}, B: engine.Cell{X: 26 - 7*i, Y: 18}})
	}
	return played(rules, must(maps.Seat(m, rules.Edges, rules.Snakes)))
}

// dearestTwists has ten apples that glide, which touches the most tiles, in the dark among mines.
func dearestTwists() *replay.Replay {
	rules := engine.DefaultRules()
	rules.Apples, rules.Edges = 10, engine.Wrap
	rules.Twists = engine.TwistsOf(engine.Dark, engine.Drift, engine.Mines, engine.Poison, engine.Bricks, engine.Pickups, engine.Statues)
	return played(rules, engine.OpenMap(engine.Size{Width: 20, Height: 20}))
}
