package apptest

import (
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/journey"
)

func (p *Player) proofOf(number int) *replay.Replay {
	p.T.Helper()
	level, _ := journey.LevelAt(number)
	proof, err := level.Proof()
	if err != nil {
		p.T.Fatal(err)
	}
	return proof
}

// AddLevels stores a finish of the journey's first levels, with so many stars each. One with none is skipped.
func (p *Player) AddLevels(stars ...int) {
	for n, earned := range stars {
		if earned == 0 {
			p.Profile.SkipLevel(n + 1)
		} else {
			p.Profile.FinishLevel(n+1, earned, p.proofOf(n+1))
		}
	}
}

// Solve plays the level that waits on the board as its proof does, and returns at its end.
func (p *Player) Solve(number int, slowed bool) {
	p.T.Helper()
	proof, err := replay.NewPlayer(p.proofOf(number))
	if err != nil {
		p.T.Fatal(err)
	}
	for ; !proof.Done(); proof.Step() {
		game, turn := proof.Game(), proof.NextTurns()[0]
		if turn == engine.Straight && game.Tick() == 0 {
			turn = game.Snake(0).Heading
		}
		if turn != engine.Straight {
			p.Handle(input.Command{Direction: turn})
			p.App.Settle()
		}
		step := time.Duration(game.StepMillis()) * time.Millisecond
		if slowed {
			step += step / 2
		}
		if game.Tick() == 0 {
			step = time.Millisecond // the first key makes the first step
		}
		p.Wait(step)
	}
}
