package match

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

const watchedSteps = 100

func watch(t *testing.T) (*Playback, *screen, uint64) {
	t.Helper()
	recorder := record(t, enginetest.Open(20, 20, 1))
	for range watchedSteps {
		recorder.Step(enginetest.Cycle(recorder.Game()))
	}
	player, err := replay.NewPlayer(recorder.Replay())
	if err != nil {
		t.Fatal(err)
	}
	s := new(screen)
	playback := Watch(player, s.mailbox())
	t.Cleanup(playback.Close)
	return playback, s, recorder.Game().Hash()
}

func TestAReplayPlaysToItsEndAtTheChosenRate(t *testing.T) {
	for _, rate := range []Rate{50, 100, 800} {
		synctest.Test(t, func(t *testing.T) {
			playback, s, hash := watch(t)
			began := time.Now()
			playback.SetRate(rate)
			time.Sleep(time.Hour)
			last := s.last()
			want(t, "phase", last.Phase, Over)
			want(t, "position", last.Game.Hash(), hash)
			want(t, "time taken", last.At.Sub(began), leadIn+(watchedSteps-1)*normalStep*100/time.Duration(rate))
		})
	}
}

func TestTransportControls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		playback, s, _ := watch(t)
		for _, tc := range []struct {
			name  string
			do    func()
			tick  int
			phase Phase
		}{
			{"seek while running", func() { playback.Seek(40) }, 40, Running},
			{"step forward", playback.StepForward, 41, Paused},
			{"step back", playback.StepBack, 40, Paused},
			{"skip before the start", func() { playback.Skip(-99) }, 0, Paused},
			{"resume", playback.Resume, 1, Running},
			{"pause", playback.Pause, 1, Paused},
			{"seek past the end", func() { playback.Seek(999) }, watchedSteps, Over},
			{"step at the end", playback.StepForward, watchedSteps, Over},
			{"resume at the end", playback.Resume, 0, Running},
		} {
			tc.do()
			want(t, tc.name+": tick", s.last().Game.Tick(), tc.tick)
			want(t, tc.name+": phase", s.last().Phase, tc.phase)
		}
	})
}
