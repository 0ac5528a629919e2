package explain

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/msg"
)

func errorOf[T any](_ T, err error) error { return err }

func spoiledSetup(spoil func(*engine.Setup)) error {
	setup := enginetest.Open(8, 8, 1)
	spoil(&setup)
	return errorOf(replay.Record(setup, replay.Meta{}))
}

func TestTheEnginesErrorsHaveWordsForPlayers(t *testing.T) {
	recorder, err := replay.Record(enginetest.Open(8, 8, 1), replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	file := recorder.Replay().Encode()
	for _, c := range []struct {
		err  error
		want msg.Text
	}{
		{errorOf(replay.Decode([]byte("Dear diary"))), msg.EngineNotReplay()},
		{errorOf(replay.Decode(file[:20])), msg.EngineReplayCutShort()},
		{errorOf(replay.Decode(append(file, 0))), msg.EngineReplayDamaged()},
		{errorOf(replay.Decode([]byte("SNAKERPL\x09"))), msg.EngineReplayNewer()},
		{fmt.Errorf("%w: %w", replay.ErrTooLarge, engine.Size{}.Validate()), msg.EngineReplayTooLarge()},
		{spoiledSetup(func(s *engine.Setup) { s.Rules.Apples = 2 }), msg.EngineBadRules()},
		{spoiledSetup(func(s *engine.Setup) { s.Map.Walls = []engine.Cell{{X: 9}} }), msg.EngineBadMap()},
		{spoiledSetup(func(s *engine.Setup) { s.Rules.Snakes = 2 }), msg.EngineBadStart()},
		{spoiledSetup(func(s *engine.Setup) { s.Map.Starts[0].Head.Y = 0 }), msg.EngineBadStart()},
		{spoiledSetup(func(s *engine.Setup) { s.Map.Starts = append(s.Map.Starts, engine.Start{Heading: 9}) }), msg.EngineBadStart()},
		{errorOf(bot.NewAutopilot(enginetest.Open(7, 8, 1))), msg.EngineAutopilotUnfit()},
		{errorOf(engine.ParseTwists("crates,keys")), msg.Verbatim("Keys and Crates do not mix: each decides how an apple arrives.")},
		{engine.Rules{Apples: 1, Snakes: 2, Twists: engine.TwistsOf(engine.Zen)}.Validate(), msg.Verbatim("Zen is for playing alone.")},
		{errorOf(engine.ParseSize("4x4")), msg.Verbatim("Each side of a board must be from 5 to 100 cells.")},
		{errorOf(maps.Seat(engine.OpenMap(engine.Size{Width: 5, Height: 5}), engine.Solid, 8)), msg.Verbatim("The map has no room for 8 snakes to start.")},
		{
			errorOf(maps.Generate(maps.Grid, engine.Size{Width: 20, Height: 6}, 1)),
			msg.Verbatim("A 20×6 board is too small for this map. The nearest size that fits is 20×12."),
		},
	} {
		if got := Error(fmt.Errorf("starting: %w", c.err)); got.String() != c.want.String() {
			t.Errorf("%v: got %q, want %q", c.err, got, c.want)
		}
	}
}

func TestEveryRefusalOfATwistHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{msg.EngineBadRules().String(): true}
	for reason := engine.Refusal(0); !strings.HasPrefix(reason.String(), "invalid"); reason++ {
		text := Error(&engine.TwistError{Twist: engine.Warp, Other: engine.Zen, Reason: reason}).String()
		if seen[text] || !strings.HasPrefix(text, "Warp ") {
			t.Errorf("%q is shown as %q", reason, text)
		}
		seen[text] = true
	}
}
