package scores

import (
	"testing"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
)

func dailyGame(t *testing.T, id byte, kind replay.Kind, apples int) []byte {
	t.Helper()
	date := daily.Date{Year: 2026, Month: 12, Day: 25}
	return gametest.Play(t, daily.Setup(date), replay.Meta{ID: [16]byte{id}, Kind: kind, Date: date}, apples).Encode()
}

func TestTwoBeginnersWithOneDailyGameBothRankButAThiefDoesNot(t *testing.T) {
	s := newSite(t, DefaultLimits())
	enter := func(name string, id byte, kind replay.Kind, apples, status int, answer string) {
		t.Helper()
		expect(t, s.do(post(submission(name, dailyGame(t, id, kind, apples)))), status, answer)
	}
	enter("Ann", 1, replay.Daily, 1, 200, `"rank":1`)
	enter("Bob", 2, replay.Daily, 1, 200, `"rank":2`)
	enter("Ann's copy", 1, replay.Daily, 1, 409, "duplicate")
	enter("Bob's copy", 2, replay.Daily, 1, 409, "duplicate")
	enter("Relabelled", 3, replay.Ranked, 1, 409, "duplicate")
	enter("Cy", 4, replay.Daily, 11, 200, `"rank":1`)
	enter("Cy's copy, disguised", 5, replay.Daily, 11, 409, "duplicate")
}

func TestThePageOpensOnTheBusiestCategory(t *testing.T) {
	s := newSite(t, DefaultLimits())
	s.do(post(submission("Ann", dailyGame(t, 1, replay.Daily, 1))))
	expect(t, s.do(get("/leaderboard")), 200, "<h1>Daily · 25 Dec 2026", "Ann")
	s.do(post(submission("Bob", dailyGame(t, 2, replay.Daily, 2))))
	s.do(post(submission("Cy", gametest.Standard(t, 1, 3).Encode())))
	expect(t, s.do(get("/leaderboard")), 200, "2 players", "Bob")
	expect(t, s.do(get("/leaderboard?category=classic.open.20x20.solid.2.1")), 200, "Cy", ">0:05.1<")
	// Scripts rely on the API's default.
	expect(t, s.do(get("/api/v1/scores")), 200, "Cy")
}
