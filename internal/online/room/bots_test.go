package room

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine"
)

type countingBot struct{ turns *int }

func (b countingBot) Turn(*engine.Game, int) engine.Direction {
	*b.turns++
	return engine.Straight
}

func TestMastersShareABudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		master, ruthless, anybody := 0, 0, false
		b := rationedMaster{countingBot{&master}, countingBot{&ruthless}, NewHub(Config{}).masterTurns, func() bool { return anybody }}
		if b.Turn(nil, 0); master != 0 {
			t.Error("a Master searched with nobody to play against")
		}
		anybody = true
		for range 10_000 {
			time.Sleep(time.Millisecond)
			b.Turn(nil, 0)
		}
		if master < 10*masterTurnsPerSecond || master > 11*masterTurnsPerSecond || master+ruthless != 10_001 {
			t.Errorf("in 10 s there were %d turns of Master and %d of Ruthless", master, ruthless)
		}
	})
}
