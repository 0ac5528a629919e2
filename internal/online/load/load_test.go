package load

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func config(line *onlinetest.Line, players int) Config {
	return Config{Server: onlinetest.URL, Players: players, Duration: time.Minute, HTTP: line.HTTP}
}

func TestRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := onlinetest.Serve(t, room.Config{})
		r, err := Run(t.Context(), config(server.Line(20*time.Millisecond, 5*time.Millisecond), 31))
		t.Log(r, server.Stats())
		switch {
		case err != nil:
			t.Fatal(err)
		case r.Players != 31 || r.Rooms != 4 || r.Disconnects != 0 || r.Frames < 31*350:
			t.Error("not everybody played throughout")
		case r.LateP99 < 8 || r.LateP99 > 11:
			t.Error("the lateness should be the line's 10 ms of jitter")
		case r.MissedSteps != 0 || r.LateMax < r.LateP99 || r.LateMax > 20:
			t.Error("a sound server misses no step, and is never later than a ping's jitter")
		case server.Stats().Rooms != 0:
			t.Error("rooms were left behind")
		case r.BytesPerPlayerSecond < 50 || r.BytesPerPlayerSecond > 200:
			t.Error("a player should be sent about 100 bytes a second")
		case r.AliveShare < 0.75 || r.AliveShare > 1:
			t.Error("too few snakes stayed alive")
		}
	})
}

func TestSomeRoomsHaveTwists(t *testing.T) {
	twists := map[engine.Twists]int{}
	for n := range 100 {
		twists[Config{Twisted: 10}.rulesOf(n).Twists]++
	}
	if twists[0] != 90 || len(twists) != 11 {
		t.Errorf("the rooms have %v", twists)
	}
	synctest.Test(t, func(t *testing.T) {
		c := config(onlinetest.Serve(t, room.Config{}).Line(0, 0), 24)
		c.Twisted, c.Duration = 100, 10*time.Second
		if r, err := Run(t.Context(), c); err != nil || r.Disconnects != 0 || r.AliveShare < 0.75 {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

func TestRunCountsDisconnects(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line := onlinetest.Serve(t, room.Config{}).Line(0, 0)
		time.AfterFunc(10*time.Second, line.Cut)
		if r, err := Run(t.Context(), config(line, 9)); err != nil || r.Disconnects != 9 {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

func TestRunSaysHowToLiftLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := room.DefaultLimits()
		limits.ConnectionsPerAddress = 35
		server := onlinetest.Serve(t, room.Config{Limits: limits})
		_, err := Run(t.Context(), config(server.Line(0, 0), 40))
		if rooms := server.Stats().Rooms; rooms != 0 {
			t.Errorf("%d rooms were left behind", rooms)
		}
		if err == nil || !strings.Contains(err.Error(), "player 36") || !strings.Contains(err.Error(), "--max-per-address 0") {
			t.Errorf("got %v", err)
		}
	})
}

func TestRunFailsIfItMeasuredNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		short := config(onlinetest.Serve(t, room.Config{}).Line(0, 0), 8)
		short.Duration = time.Second
		if r, err := Run(t.Context(), short); err == nil || !strings.Contains(err.Error(), "nothing was measured") {
			t.Errorf("a run that ended in the count-in gave %+v, %v", r, err)
		}
	})
}

func TestAStallThatOutlastsTheRunShows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line := onlinetest.Serve(t, room.Config{}).Line(0, 0)
		time.AfterFunc(4*time.Second, line.Freeze)
		frozen := config(line, 2)
		frozen.Duration = 8 * time.Second
		// The last step came at 3,918 ms, and the 28 after the next were due by the end.
		if r, err := Run(t.Context(), frozen); err != nil || r.LateMax != 3944 || r.MissedSteps != 2*28 || r.LateP99 < 3500 {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

func TestStepsThatAStalledServerSkipsAreMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const span = 100 * time.Millisecond
		r := &run{epoch: time.Now()}
		r.totals.period.Store(&period{0, time.Minute})
		p := &player{run: r, pace: wire.Pace{Next: span, Span: span}}
		for step := range 560 {
			if time.Sleep(span); step == 100 {
				time.Sleep(4 * time.Second)
			}
			p.tick(&wire.Tick{Pace: wire.Pace{Next: r.now() + span, Span: span}})
		}
		got := r.totals.report(Config{Players: 1, Duration: time.Minute}, 1)
		if got.Frames != 560 || got.MissedSteps != 40 || got.LateMax != 4000 || got.LateP99 != 3400 {
			t.Errorf("got %+v", got)
		}
	})
}
