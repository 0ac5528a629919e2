package scores

import (
	"net/url"
	"testing"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

func twistedGame(t *testing.T, twists ...engine.Twist) []byte {
	t.Helper()
	setup := enginetest.Open(20, 20, 1)
	setup.Rules.Twists = engine.TwistsOf(twists...)
	return gametest.Play(t, setup, replay.Meta{}, 3).Encode()
}

func TestTwistsAreRankedInACategoryOfTheirOwn(t *testing.T) {
	const key, plainKey = "classic.open.20x20.solid.2.1.twists=bricks,dark", "classic.open.20x20.solid.2.1"
	s := newSite(t, DefaultLimits())
	expect(t, s.do(post(submission("Ann", twistedGame(t, engine.Bricks, engine.Dark)))), 200, `"category":"`+key+`"`, `"score":3`, `"rank":1`)
	expect(t, s.do(post(submission("Bo", gametest.Standard(t, 1, 2).Encode()))), 200, `"rank":1`)
	expect(t, s.do(get("/api/v1/scores?category="+url.QueryEscape(key))), 200, `"players":1`, "Ann")
	expect(t, s.do(get("/leaderboard?category="+url.QueryEscape(key))), 200, "Ann", "Bricks", "Dark", "twists%3dbricks%2cdark")

	expect(t, s.do(get("/api/v1/categories?rules=2")), 200, key)
	expect(t, s.do(get("/api/v1/categories")), 200, `{"categories":[{"category":"`+plainKey+`","players":1}]}`)
}

func TestZenIsRefusedInWords(t *testing.T) {
	expect(t, newSite(t, DefaultLimits()).do(post(submission("Ann", twistedGame(t, engine.Zen)))), 422, "not_rankable", "Zen games")
}
