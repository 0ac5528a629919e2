package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

const (
	maxGames  = 100_000
	seedUsage = "the first game's seed, a whole number `N` from 0; each further game adds 1"
)

func checkGames(games int) error {
	if games < 1 || games > maxGames {
		return usagef("%d games are not allowed: choose from 1 to %d", games, maxGames)
	}
	return nil
}

func newAutopilotCommand() *cobra.Command {
	var (
		size string
		s    series
	)
	cmd := &cobra.Command{
		Use:   "autopilot",
		Short: "Let the autopilot fill an open board, and count its steps",
		Args:  operands(0),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if s.size, err = engine.ParseSize(size); err != nil {
				return usageError{err}
			}
			if err := checkGames(s.games); err != nil {
				return err
			}
			if _, err := bot.NewAutopilot(s.setup(0)); err != nil {
				return usageError{err}
			}
			s.bar = newProgress(cmd, "Playing", s.games*(s.size.Area()-engine.StartLength))
			result, err := s.play(cmd.Context())
			s.bar.close()
			if err != nil {
				return err
			}
			return report(cmd, result)
		},
	}
	cmd.Flags().StringVar(&size, sizeFlag, defaultSize, "the board as `WxH`, with even sides from 6 to 100")
	cmd.Flags().IntVar(&s.games, "games", 1, fmt.Sprintf("play `N` games, from 1 to %d", maxGames))
	cmd.Flags().Uint64Var(&s.seed, "seed", 1, seedUsage)
	return cmd
}

// series is a run of the autopilot's games on consecutive seeds.
type series struct {
	size  engine.Size
	games int
	seed  uint64
	bar   progress // counts apples

	begun, won, steps atomic.Int64
}

func (s *series) setup(game int64) engine.Setup {
	return engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(s.size), Seed: s.seed + uint64(game)}
}

// play shares the games among the processors, which does not affect the result.
func (s *series) play(ctx context.Context) (seriesResult, error) {
	var workers sync.WaitGroup
	errs := make([]error, min(runtime.GOMAXPROCS(0), s.games))
	for n := range errs {
		workers.Go(func() {
			for errs[n] == nil {
				game := s.begun.Add(1) - 1
				if game >= int64(s.games) {
					return
				}
				errs[n] = s.playGame(ctx, s.setup(game))
			}
		})
	}
	workers.Wait()
	return seriesResult{s.games, int(s.won.Load()), float64(s.steps.Load()) / float64(s.games)}, errors.Join(errs...)
}

func (s *series) playGame(ctx context.Context, setup engine.Setup) error {
	game, err := engine.New(setup)
	if err != nil {
		return err
	}
	pilot, err := bot.NewAutopilot(setup)
	if err != nil {
		return err
	}
	for !game.Over() {
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, event := range game.Step(engine.Turns{pilot.Turn(game, 0)}) {
			if event.Kind == engine.AteApple {
				s.bar.add(1)
			}
		}
	}
	if _, won := game.Winner(); won {
		s.won.Add(1)
	}
	s.steps.Add(int64(game.Tick()))
	return nil
}

type seriesResult struct {
	Games     int     `json:"games"`
	Won       int     `json:"won"`
	MeanSteps float64 `json:"mean_steps"`
}

func (r seriesResult) String() string {
	return fmt.Sprintf("Won %d of %s, in a mean of %.1f steps.", r.Won, counted(r.Games, "game"), r.MeanSteps)
}
