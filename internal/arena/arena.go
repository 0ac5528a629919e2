// Package arena plays bots against each other, game after game.
package arena

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/rounds"
)

// SoloSteps ends the game of a bot that plays alone.
const SoloSteps = 5000

// Entrant is a bot that takes part.
type Entrant struct {
	Name string
	// New returns the bot for one game.
	New func(seed uint64) bot.Bot
}

// Contest is a run of games on consecutive seeds.
type Contest struct {
	// Setup is the first game's. It has a snake and a start for each entrant.
	Setup    engine.Setup
	Entrants []Entrant
	Games    int
	// Played is given each game's number, from 1, and its replay.
	Played func(game int, recorded *replay.Replay) error
}

// Result sums up a contest. Its lists are in the order of the entrants.
type Result struct {
	// Draws counts the games between several bots that nobody won.
	Draws      int
	Wins       []int
	MeanScores []float64
}

// Run plays the games. Every bot moves on by one start each game.
func (c Contest) Run(ctx context.Context) (Result, error) {
	result := Result{Wins: make([]int, len(c.Entrants)), MeanScores: make([]float64, len(c.Entrants))}
	var series rounds.Series
	for number := range c.Games {
		setup := series.Next(c.Setup)
		setup.Seed += uint64(number)
		recorder, err := c.play(ctx, setup)
		if err == nil {
			err = c.Played(number+1, recorder.Replay())
		}
		if err != nil {
			return Result{}, err
		}
		if _, won := series.Finish(recorder.Game()); !won && len(c.Entrants) > 1 {
			result.Draws++
		}
		for n := range c.Entrants {
			result.MeanScores[n] += float64(recorder.Game().Snake(n).Score)
		}
	}
	copy(result.Wins, series.Wins())
	for n := range result.MeanScores {
		result.MeanScores[n] /= float64(c.Games)
	}
	return result, nil
}

func (c Contest) play(ctx context.Context, setup engine.Setup) (*replay.Recorder, error) {
	meta, alone := replay.Meta{ID: uuid.New(), StartedUnix: time.Now().Unix(), Kind: replay.Versus}, len(c.Entrants) == 1
	if alone {
		meta.Kind = replay.Autopilot
	}
	bots := make([]bot.Bot, len(c.Entrants))
	for n, entrant := range c.Entrants {
		bots[n] = entrant.New(setup.Seed*engine.MaxSnakes + uint64(n))
		meta.Players = append(meta.Players, entrant.Name)
	}
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return nil, err
	}
	for game := recorder.Game(); !game.Over(); {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var turns engine.Turns
		for n, b := range bots {
			if game.Snake(n).Alive() {
				turns[n] = b.Turn(game, n)
			}
		}
		if recorder.Step(turns); alone && game.Tick() == SoloSteps {
			recorder.Quit()
		}
	}
	return recorder, nil
}
