package load

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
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
		case r.BytesPerPlayerSecond < 50 || r.BytesPerPlayerSecond > 200:
			t.Error("a player should be sent about 100 bytes a second")
		case r.AliveShare < 0.75 || r.AliveShare > 1:
			t.Error("too few snakes stayed alive")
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
		line := onlinetest.Serve(t, room.Config{Limits: room.DefaultLimits()}).Line(0, 0)
		_, err := Run(t.Context(), config(line, 40))
		if err == nil || !strings.Contains(err.Error(), "player 33") || !strings.Contains(err.Error(), "--max-per-address 0") {
			t.Errorf("got %v", err)
		}
	})
}
