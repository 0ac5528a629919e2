package verify

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/online/leaderboard"
)

var today = daily.Date{Year: 2026, Month: 12, Day: 25}

func accept(t *testing.T, r *replay.Replay) store.Game {
	t.Helper()
	game, err := New(1000, 1).Check(t.Context(), r.Encode(), today)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// circle returns a game that goes round an open board for so many steps.
func circle(tb testing.TB, side, steps int) *replay.Replay {
	tb.Helper()
	recorder := gametest.Eat(tb, enginetest.Open(side, side, 1), replay.Meta{}, 0)
	for range steps {
		recorder.Step(enginetest.Cycle(recorder.Game()))
	}
	recorder.Quit()
	return recorder.Replay()
}

func dailyOf(date daily.Date) replay.Meta { return replay.Meta{Kind: replay.Daily, Date: date} }

func TestAGameEarnsItsScore(t *testing.T) {
	r := gametest.Standard(t, 1, 5)
	game := accept(t, r)
	if game.Score != 5 || game.Length != 8 || game.Millis != int64(r.Steps())*138 || !bytes.Equal(game.Replay, r.Encode()) {
		t.Errorf("got %+v", game)
	}
}

// Databases hold these IDs: were they to change, old games could be copied.
func TestIDsArePinned(t *testing.T) {
	if game := accept(t, circle(t, 20, 1000)); game.ID != "d2e63dd777b54fe99fd183339ce2c591" || game.Category.String() != "classic.open.20x20.solid.2.1" {
		t.Errorf("the game is %s in %v", game.ID, game.Category)
	}
}

func TestRefusals(t *testing.T) {
	open := enginetest.Open(20, 20, 1)
	play := func(setup engine.Setup, meta replay.Meta) []byte { return gametest.Play(t, setup, meta, 1).Encode() }
	otherSeed, otherEdges, pair, teams := daily.Setup(today), daily.Setup(today), open, open
	teams.Rules.Teams = engine.Pairs
	otherSeed.Seed++
	otherEdges.Rules.Edges ^= 1
	pair.Rules.Snakes = 2
	pair.Map, _ = maps.Generate(maps.Open, pair.Map.Size, 2)
	newer := play(open, replay.Meta{})
	newer[len("SNAKERPL")]++

	for name, c := range map[string]struct {
		file []byte
		code leaderboard.Code
		says string
	}{
		"unearned score":  {gametest.Inflate(t, gametest.Standard(t, 1, 5)), leaderboard.BadReplay, "claims 6 points"},
		"not a replay":    {[]byte("hello"), leaderboard.BadReplay, "not a Snake replay"},
		"newer":           {newer, leaderboard.ServerOutdated, "update"},
		"too many steps":  {circle(t, 20, 1001).Encode(), leaderboard.TooLarge, "at most 1000"},
		"chosen seed":     {play(open, replay.Meta{Kind: replay.Seeded}), leaderboard.NotRankable, "seeded"},
		"autopilot":       {play(open, replay.Meta{Kind: replay.Autopilot}), leaderboard.NotRankable, "autopilot"},
		"two snakes":      {gametest.Play(t, pair, replay.Meta{}, 0).Encode(), leaderboard.NotRankable, "solo"},
		"a team of one":   {play(teams, replay.Meta{}), leaderboard.NotRankable, "solo"},
		"saved game":      {gametest.Eat(t, open, replay.Meta{}, 1).Replay().Encode(), leaderboard.NotRankable, "not ended"},
		"no points":       {gametest.Standard(t, 1, 0).Encode(), leaderboard.NotRankable, "one point"},
		"tomorrow":        {play(daily.Setup(today.AddDays(1)), dailyOf(today.AddDays(1))), leaderboard.NotRankable, "not begun"},
		"daily, own seed": {play(otherSeed, dailyOf(today)), leaderboard.NotRankable, "not the daily"},
		"daily, own rule": {play(otherEdges, dailyOf(today)), leaderboard.NotRankable, "not the daily"},
		"daily, no date":  {play(daily.Setup(daily.Date{}), dailyOf(daily.Date{})), leaderboard.NotRankable, "not the daily"},
	} {
		_, err := New(1000, 1).Check(t.Context(), c.file, today)
		if e, ok := errors.AsType[*leaderboard.Error](err); !ok || e.Code != c.code || !strings.Contains(e.Message, c.says) {
			t.Errorf("%s: got %#v", name, err)
		}
	}
}

func TestTheTwistOfTheDayRanksOnItsOwn(t *testing.T) {
	setup := daily.Challenge{Date: today, Twisted: true}.Setup()
	game := accept(t, gametest.Play(t, setup, dailyOf(today), 1))
	if parsed, err := leaderboard.ParseCategory("twist.2026-12-25"); err != nil || parsed != game.Category || parsed.String() != "twist.2026-12-25" {
		t.Errorf("it ranks in %v, and the key gives %v, %v", game.Category, parsed, err)
	}
	easier := daily.Setup(today)
	easier.Rules.Twists = engine.TwistsOf(engine.Magnet)
	if _, err := New(1000, 1).Check(t.Context(), gametest.Play(t, easier, dailyOf(today), 1).Encode(), today); err == nil || !strings.Contains(err.Error(), "not the daily") {
		t.Errorf("a daily game with a twist of its own: %v", err)
	}
}

func TestCopiesAreOneGame(t *testing.T) {
	original := accept(t, gametest.Standard(t, 1, 3))
	for _, d := range engine.Directions() {
		copied := gametest.Eat(t, enginetest.Open(20, 20, 1), replay.Meta{ID: [16]byte{9}, StartedUnix: 9}, 3)
		copied.Step(engine.Turns{d})
		copied.Quit()
		if got := accept(t, copied.Replay()); got.ID != original.ID {
			t.Errorf("a last turn %v made another game", d)
		}
	}
	if accept(t, gametest.Standard(t, 1, 4)).ID == original.ID || accept(t, gametest.Standard(t, 2, 3)).ID == original.ID {
		t.Error("another apple or another seed made the same game")
	}

	yesterday := today.AddDays(-1)
	challenge := accept(t, gametest.Play(t, daily.Setup(yesterday), dailyOf(yesterday), 1))
	relabelled := accept(t, gametest.Play(t, daily.Setup(yesterday), replay.Meta{Date: yesterday}, 1))
	if challenge.Category != leaderboard.Daily(yesterday) || !relabelled.Category.Date.IsZero() || relabelled.ID != challenge.ID {
		t.Errorf("a daily game is %s in %v, and relabelled %s in %v", challenge.ID, challenge.Category, relabelled.ID, relabelled.Category)
	}
}

func TestAMapIsKnownByContentAndNoTextIsKept(t *testing.T) {
	setup := enginetest.Open(20, 20, 1)
	setup.Map.Name = string(maps.Labyrinth)
	game := accept(t, gametest.Play(t, setup, replay.Meta{Players: []string{"Rude"}}, 2))
	if _, builtIn := game.Category.Map.BuiltIn(); builtIn || bytes.Contains(game.Replay, []byte("Rude")) || bytes.Contains(game.Replay, []byte("labyrinth")) {
		t.Errorf("it is ranked in %v as %q", game.Category, game.Replay)
	}
}

func TestABusyRefereeSaysTryLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := New(1000, 1)
		r.slots <- struct{}{}
		if _, err := r.Check(t.Context(), gametest.Standard(t, 1, 1).Encode(), today); err == nil || leaderboard.Refused(err) {
			t.Errorf("got %v", err)
		}
	})
}

// FuzzJudge mends each file's checksum, so that changes reach the game.
func FuzzJudge(f *testing.F) {
	for _, r := range []*replay.Replay{gametest.Standard(f, 1, 3), gametest.Play(f, daily.Setup(today), dailyOf(today), 1)} {
		file := r.Encode()
		f.Add(file[:len(file)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		r := New(1000, 1)
		game, err := r.Check(t.Context(), binary.BigEndian.AppendUint32(bytes.Clone(content), crc32.ChecksumIEEE(content)), today)
		if _, refused := errors.AsType[*leaderboard.Error](err); refused {
			return
		}
		if again, err := r.Check(t.Context(), game.Replay, today); err != nil || again.ID != game.ID || again.Score != game.Score {
			t.Errorf("%+v was stored as %+v, %v", game, again, err)
		}
	})
}

func BenchmarkJudgeMillionSteps(b *testing.B) {
	const steps = 1_000_000
	file, r := circle(b, 100, steps).Encode(), New(steps, 1)
	for b.Loop() {
		if _, err := r.Check(b.Context(), file, today); err != nil {
			b.Fatal(err)
		}
	}
}
