// Package gametest records games for the server's tests to submit.
package gametest

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// Eat returns a recorder whose first snake has just eaten so many apples.
func Eat(tb testing.TB, setup engine.Setup, meta replay.Meta, apples int) *replay.Recorder {
	tb.Helper()
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		tb.Fatal(err)
	}
	game, driver := recorder.Game(), bot.NewRival(bot.Sharp, 1)
	for ; game.Snake(0).Apples < apples; recorder.Step(engine.Turns{driver.Turn(game, 0)}) {
		if game.Over() {
			tb.Fatalf("the snake died after %d of %d apples", game.Snake(0).Apples, apples)
		}
	}
	return recorder
}

// Play returns a game that is given up after so many apples.
func Play(tb testing.TB, setup engine.Setup, meta replay.Meta, apples int) *replay.Replay {
	tb.Helper()
	recorder := Eat(tb, setup, meta, apples)
	recorder.Quit()
	return recorder.Replay()
}

// Standard returns a ranked game of the default rules.
func Standard(tb testing.TB, seed uint64, score int) *replay.Replay {
	tb.Helper()
	return Play(tb, enginetest.Open(20, 20, seed), replay.Meta{}, score)
}

// Inflate returns a well-formed file that claims one point more than r earns.
func Inflate(tb testing.TB, r *replay.Replay) []byte {
	tb.Helper()
	honest := r.Encode()
	for at := range len(honest) - crc32.Size {
		forged := slices.Clone(honest[:len(honest)-crc32.Size])
		forged[at]++
		forged = binary.BigEndian.AppendUint32(forged, crc32.ChecksumIEEE(forged))
		if claim, err := replay.Decode(forged); err == nil && claim.Score(0) == r.Score(0)+1 {
			return forged
		}
	}
	tb.Fatal("the score was not found in the file")
	return nil
}
