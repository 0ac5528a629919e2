package match

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

const (
	up, right, down, left = engine.Up, engine.Right, engine.Down, engine.Left
)

func TestWaitsForAnyDirectionButAReversal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		local.Steer(0, down)
		time.Sleep(time.Minute)
		want(t, "phase", s.last().Phase, Waiting)
		local.Steer(0, up)
		wantHeadings(t, s, up)
	})
}

func TestTwoQuickKeysTurnOnConsecutiveSteps(t *testing.T) {
	for phase := time.Duration(0); phase < normalStep; phase += time.Millisecond {
		synctest.Test(t, func(t *testing.T) {
			local, s := solo(t, engine.Solid)
			local.Steer(0, right)
			time.Sleep(phase + time.Microsecond)
			local.Steer(0, up)
			time.Sleep(5 * time.Millisecond)
			local.Steer(0, left)
			time.Sleep(2*normalStep - phase)
			wantHeadings(t, s, right, up, left)
		})
	}
}

func TestABurstOfKeysMakesThreeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		local.Steer(0, right)
		for range 5 {
			local.Steer(0, up)
			local.Steer(0, right)
		}
		time.Sleep(5 * normalStep)
		wantHeadings(t, s, right, up, right, up, up, up)
	})
}

func TestEyesAnswerBeforeTheStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		local.Steer(0, right)
		local.Steer(0, down)
		want(t, "gaze", s.last().Gaze[0], down)
		want(t, "tick", s.last().Game.Tick(), 1)
	})
}

func TestStepsDoNotDrift(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Wrap)
		began := time.Now()
		local.Steer(0, right)
		for range 400 {
			// Each of these holds up the step that falls due meanwhile.
			time.Sleep(normalStep - 5*time.Millisecond)
			local.do(func() { time.Sleep(9 * time.Millisecond) })
			time.Sleep(5 * time.Millisecond)
		}
		time.Sleep(normalStep / 2)
		want(t, "time of step 401", s.last().At.Sub(began), 400*normalStep)
	})
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Wrap)
		local.Steer(0, right)
		local.do(func() { time.Sleep(10 * time.Second) })
		time.Sleep(10*time.Second + normalStep - time.Millisecond)
		want(t, "steps", len(s.steps()), 2)
	})
}

func TestPlayWaitsForAStuckScreenAndLosesNoStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		s.freeze(true)
		local.Steer(0, right)
		time.Sleep(100*normalStep + time.Millisecond)
		s.freeze(false)
		wantHeadings(t, s, right)
		time.Sleep(normalStep)
		wantHeadings(t, s, right, right)
	})
}

func TestAFatalStepWaitsForATurn(t *testing.T) {
	const toTheWall = 10 * normalStep
	for _, tc := range []struct {
		late  time.Duration
		cause engine.Cause
	}{{grace - time.Millisecond, engine.Playing}, {grace + time.Millisecond, engine.HitWall}} {
		synctest.Test(t, func(t *testing.T) {
			local, s := solo(t, engine.Solid)
			local.Steer(0, up)
			time.Sleep(toTheWall + tc.late)
			local.Steer(0, left)
			want(t, "tick", s.last().Game.Tick(), 11)
			want(t, "cause", s.last().Game.Snake(0).Cause, tc.cause)
		})
	}
}

func TestPauseForgetsTurnsAndIgnoresSteering(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		local.Steer(0, right)
		local.Steer(0, up)
		local.Pause()
		local.Steer(0, down)
		time.Sleep(10 * time.Second)
		want(t, "phase", s.last().Phase, Paused)
		local.Resume()
		time.Sleep(countFrom * resumeCountStep)
		wantHeadings(t, s, right, right)
	})
}

func TestTurnsQueueDuringTheCountIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		local.Steer(0, right)
		local.Pause()
		local.Resume()
		local.Steer(0, down)
		want(t, "count", s.last().Count, 3)
		time.Sleep(countFrom * resumeCountStep)
		wantHeadings(t, s, right, down)
	})
}

func TestAGamePausedBeforeItsFirstMoveWaitsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		local.Pause()
		local.Resume()
		time.Sleep(time.Minute)
		want(t, "phase", s.last().Phase, Waiting)
	})
}

func TestCloseDeliversTheLastFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, s := solo(t, engine.Solid)
		s.freeze(true)
		local.Steer(0, right)
		local.Quit()
		local.Close()
		local.Steer(0, up)
		last := s.last()
		want(t, "cause", last.Game.Snake(0).Cause, engine.Quit)
		want(t, "replay ended", last.Replay.Ended(), true)
	})
}

func TestAFullBoardIsAWin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := enginetest.Open(6, 6, 1)
		pilot, err := bot.NewAutopilot(setup)
		if err != nil {
			t.Fatal(err)
		}
		_, s := begin(t, Config{Recorder: record(t, setup), Bots: [engine.MaxSnakes]bot.Bot{pilot}, Opening: Running})
		time.Sleep(time.Hour)
		want(t, "cause", s.last().Game.Snake(0).Cause, engine.Won)
		want(t, "score", s.last().Replay.Score(0), 33)
	})
}

func TestTwoPeopleTurnInTheSameStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := enginetest.Open(20, 20, 1)
		setup.Rules.Snakes = 2
		setup.Map, _ = maps.Generate(maps.Open, setup.Map.Size, 2)
		local, s := begin(t, Config{Recorder: record(t, setup), Opening: Counting})
		var turns engine.Turns
		for n, start := range setup.Map.Starts {
			turns[n] = start.Heading%4 + 1
			local.Steer(n, turns[n])
		}
		time.Sleep(countFrom * openingCountStep)
		game := s.last().Game
		want(t, "tick", game.Tick(), 1)
		want(t, "headings", engine.Turns{game.Snake(0).Heading, game.Snake(1).Heading}, turns)
	})
}

func TestAGhostKeepsPaceAndLeavesWhenItsReplayEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := enginetest.Open(20, 20, 1)
		rival := record(t, setup)
		rival.Step(engine.Turns{left})
		rival.Step(engine.Turns{})
		ghost, err := replay.NewPlayer(rival.Replay())
		if err != nil {
			t.Fatal(err)
		}
		local, s := begin(t, Config{Recorder: record(t, setup), Ghost: ghost})
		local.Steer(0, right)
		time.Sleep(normalStep)
		want(t, "ghost's head", s.last().Ghost.Snake(0).Head, engine.Cell{X: 8, Y: 10})
		time.Sleep(normalStep)
		want(t, "ghost", s.last().Ghost, nil)
	})
}
