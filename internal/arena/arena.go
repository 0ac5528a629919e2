// Package arena plays bots against each other, game after game.
package arena

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/rounds"
)

// SoloSteps ends the game of a bot that plays alone.
const SoloSteps = 5000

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
	Missed     []Missed
}

// Missed counts the moves that a bot failed to give.
type Missed struct {
	Count int
	// First says what was wrong with the first of them.
	First error
}

func (m *Missed) add(fault error) {
	if fault != nil {
		m.Count, m.First = m.Count+1, cmp.Or(m.First, fault)
	}
}

// Run plays the games. Every bot moves on by one start each game.
func (c Contest) Run(ctx context.Context) (Result, error) {
	bots := len(c.Entrants)
	result := Result{Wins: make([]int, bots), MeanScores: make([]float64, bots), Missed: make([]Missed, bots)}
	var series rounds.Series
	for number := range c.Games {
		setup := series.Next(c.Setup)
		setup.Seed += uint64(number)
		recorder, err := c.play(ctx, setup, result.Missed)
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

func (c Contest) play(ctx context.Context, setup engine.Setup, missed []Missed) (*replay.Recorder, error) {
	meta, alone := replay.Meta{ID: uuid.New(), StartedUnix: time.Now().Unix(), Kind: replay.Versus}, len(c.Entrants) == 1
	if alone {
		meta.Kind = replay.Autopilot
	}
	for _, entrant := range c.Entrants {
		meta.Players = append(meta.Players, entrant.Name)
	}
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return nil, err
	}
	game, players := recorder.Game(), make([]Player, len(c.Entrants))
	for n, entrant := range c.Entrants {
		players[n] = entrant.New(Seat{meta.ID, meta.Players, n, setup.Seed*engine.MaxSnakes + uint64(n)})
	}
	together(players, func(_ int, p Player) { p.Start(ctx, game) })
	for !game.Over() {
		var turns engine.Turns
		together(players, func(n int, p Player) {
			if game.Snake(n).Alive() {
				var fault error
				turns[n], fault = p.Turn(ctx, game)
				missed[n].add(fault)
			}
		})
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if recorder.Step(turns); alone && game.Tick() == SoloSteps {
			recorder.Quit()
		}
	}
	together(players, func(_ int, p Player) { p.End(ctx, game) })
	return recorder, nil
}

// together asks all the players at once, so that a slow one takes no time from
// the rest. A built-in rival answers sooner than a goroutine starts.
func together(players []Player, ask func(n int, p Player)) {
	var asked sync.WaitGroup
	for n, p := range players {
		if _, builtIn := p.(rival); builtIn {
			ask(n, p)
		} else {
			asked.Go(func() { ask(n, p) })
		}
	}
	asked.Wait()
}
