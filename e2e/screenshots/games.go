//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
)

// record lets bots play a game with a fixed seed. Past a score, the first
// snake goes straight on. The game stops early if enough says so.
func record(setup engine.Setup, meta replay.Meta, score int, enough func(*engine.Game) bool) *replay.Replay {
	var bots []bot.Bot
	for n := range setup.Rules.Snakes {
		bots = append(bots, bot.NewRival(bot.Sharp, setup.Seed+uint64(n)))
	}
	meta.ID = uuid.NewSHA1(uuid.Nil, fmt.Append(nil, setup, meta, score))
	return must(profile.Record(setup, meta, func(game *engine.Game) (turns engine.Turns) {
		for n, rival := range bots {
			if game.Snake(n).Alive() && (n > 0 || game.Snake(0).Score < score) {
				turns[n] = rival.Turn(game, n)
			}
		}
		return turns
	}, enough))
}

// must is for games that are written down here, and so cannot be invalid.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// cached makes each device's games once.
func cached[T any](play func(board engine.Size) T) func(engine.Size) T {
	games := map[engine.Size]func() T{}
	for _, d := range devices {
		games[d.board] = sync.OnceValue(func() T { return play(d.board) })
	}
	return func(board engine.Size) T { return games[board]() }
}

func setupOf(mode engine.Mode, name maps.Name, board engine.Size, snakes int, seed uint64) engine.Setup {
	rules := engine.DefaultRules()
	rules.Mode, rules.Snakes = mode, snakes
	return engine.Setup{Rules: rules, Map: must(maps.Generate(name, board, snakes)), Seed: seed}
}

// midGame returns the first game that reaches a position worth a picture, with
// room to run straight on.
func midGame(setup engine.Setup, worthy func(*engine.Game) bool) *replay.Replay {
	giveUp := map[engine.Mode]int{engine.Classic: 40, engine.Arcade: 500}[setup.Rules.Mode]
	for ; ; setup.Seed++ {
		game := record(setup, replay.Meta{}, giveUp, func(game *engine.Game) bool {
			if !worthy(game) || !offTheEdges(game) {
				return false
			}
			ahead := game.Clone()
			for range 2 * runUp {
				if ahead.Step(engine.Turns{}); ahead.Over() {
					return false
				}
			}
			return worthy(ahead)
		})
		if !game.Ended() {
			return game
		}
	}
}

// offTheEdges reports whether most of the snake, and its head, lie in the open.
func offTheEdges(game *engine.Game) bool {
	size, open := game.Size(), 0
	inside := func(c engine.Cell) bool { return c.X > 1 && c.Y > 1 && c.X < size.Width-2 && c.Y < size.Height-2 }
	for cell := range game.Body(0) {
		if inside(cell) {
			open++
		}
	}
	return inside(game.Snake(0).Head) && 4*open >= 3*game.Snake(0).Length
}

func bends(game *engine.Game) (count int) {
	body := slices.Collect(game.Body(0))
	for i := 2; i < len(body); i++ {
		if body[i].X != body[i-2].X && body[i].Y != body[i-2].Y {
			count++
		}
	}
	return count
}

var classicGame = cached(func(board engine.Size) *replay.Replay {
	return midGame(setupOf(engine.Classic, maps.Open, board, 1, 1), func(game *engine.Game) bool { return game.Snake(0).Score >= 27 && bends(game) >= 6 })
})

var arcadeGame = cached(func(board engine.Size) *replay.Replay {
	return midGame(setupOf(engine.Arcade, maps.Pillars, board, 1, 1), func(game *engine.Game) bool {
		_, star := game.Star()
		return star && game.Snake(0).Length >= 23 && game.Snake(0).Length < 33 && bends(game) >= 6
	})
})

// twistGame returns a game with some twists, once they have put things on the board.
func twistGame(twists ...engine.Twist) func(engine.Size) *replay.Replay {
	return func(board engine.Size) *replay.Replay {
		setup := setupOf(engine.Classic, maps.Open, board, 1, 1)
		setup.Rules.Twists, setup.Rules.Apples = engine.TwistsOf(twists...), 3
		return midGame(setup, func(game *engine.Game) bool { return game.Snake(0).Score >= 10 && bends(game) >= 3 })
	}
}

// largeGame has cells too small to show whole, so that the view follows the snake.
func largeGame(engine.Size) *replay.Replay {
	return midGame(setupOf(engine.Classic, maps.Labyrinth, engine.Size{Width: 70, Height: 70}, 1, 1), func(game *engine.Game) bool {
		return game.Snake(0).Score >= 12 && bends(game) >= 2
	})
}

func finishedGame(board engine.Size) *replay.Replay {
	return record(setupOf(engine.Classic, maps.Open, board, 1, 2), replay.Meta{}, 40, (*engine.Game).Over)
}

func rivalsGame(board engine.Size) *replay.Replay {
	for seed := uint64(1); ; seed++ {
		setup := setupOf(engine.Classic, maps.Open, board, 4, seed)
		setup.Rules.Apples = 5
		meta := replay.Meta{Kind: replay.Versus, Players: []string{"Player 1", "Player 2"}}
		game := record(setup, meta, math.MaxInt, func(game *engine.Game) bool { return game.Alive() < 4 })
		if game.Steps() > 110 {
			return game
		}
	}
}

var players = []string{"Ada", "Kenji", "Zoë", "Женя", "Ada", "Mateo", "Priya"}

// history is the player's past: some days of challenges, and a month of slowly getting better.
var history = cached(func(board engine.Size) (games []*replay.Replay) {
	daysAgo := func(days int) time.Time { return time.Now().UTC().AddDate(0, 0, -days) }
	for day := 4; day >= 0; day-- {
		year, month, date := daysAgo(day).Date()
		meta := replay.Meta{Kind: replay.Daily, Date: daily.Date{Year: year, Month: int(month), Day: date}, StartedUnix: daysAgo(day).Unix()}
		setup, target := daily.Setup(meta.Date), daily.Challenge{Date: meta.Date}.Targets()[daily.Bronze+daily.Medal((day+1)%3)]
		recorder := must(replay.Resume(record(setup, meta, math.MaxInt, func(game *engine.Game) bool { return game.Snake(0).Score >= target })))
		recorder.Quit()
		games = append(games, recorder.Replay())
	}
	const count = 24
	for n := range count {
		meta := replay.Meta{StartedUnix: daysAgo(count - 1 - n).Unix(), Players: []string{players[n%len(players)]}}
		games = append(games, record(setupOf(engine.Classic, maps.Open, board, 1, uint64(n)), meta, 4+n+n*n%17, (*engine.Game).Over))
	}
	return games
})
