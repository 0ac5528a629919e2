package replay

import (
	"bytes"
	"embed"
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
)

// Embedded, so that the test also runs where there are no files.
//
//go:embed testdata/*.snakereplay
var testdata embed.FS

type ending struct {
	steps, score int
	cause        string
	hash         uint64
}

// These must never change: they stand for the files that players already have.
var fixtures = []struct {
	file string
	want ending
}{
	{"v1-portals.snakereplay", ending{67, 100, "won", 0xe48179e8db7381e7}},
	{"v1-won.snakereplay", ending{1084, 61, "won", 0x341c6eeed5fa240c}},
	{"v1-progressive.snakereplay", ending{300, 250, "self", 0xf2f14871b9b7fb0c}},
	{"v1-eight.snakereplay", ending{355, 11, "self", 0xf43b53e153b6d22c}},
	{"v1-saved-daily.snakereplay", ending{60, 1, "playing", 0x659203d72942c21d}},
	{"v1-quit.snakereplay", ending{80, 4000, "quit", 0x088d3ab1d76ce00d}},
	{"v2-bricks.snakereplay", ending{354, 23, "brick", 0xf14d36464594c636}},
	{"v2-warp.snakereplay", ending{444, 370, "wall", 0xba66f81d21144671}},
	{"v2-flip.snakereplay", ending{640, 37000, "self", 0x67479ef9622c01c1}},
	{"v2-drift.snakereplay", ending{725, 20, "self", 0x95272c7ad9b53b11}},
	{"v2-magnet.snakereplay", ending{478, 210, "self", 0xd7e635c31a78e36e}},
	{"v2-mirror.snakereplay", ending{519, 20000, "twin", 0xb9392827ad0ee788}},
	{"v2-keys.snakereplay", ending{768, 24, "lock", 0xda1d6a1e329e080b}},
	{"v2-crates.snakereplay", ending{1414, 260, "self", 0xf99a9a6c6229deb1}},
	{"v2-poison.snakereplay", ending{1057, 21000, "self", 0x8885c0b6a1c85229}},
	{"v2-mines.snakereplay", ending{494, 20, "mine", 0x9d4b7f1416e65aca}},
	{"v2-statues.snakereplay", ending{273, 200, "stone", 0x2b25e89fa9587ed9}},
	{"v2-dark.snakereplay", ending{300, 23000, "self", 0x7d0e25e65758bc1c}},
	{"v2-shields.snakereplay", ending{518, 21, "bar", 0xde07ca9629d2e982}},
	{"v2-arrows.snakereplay", ending{145, 80, "arrow", 0xc7dad5fc518ecbc3}},
	{"v2-order.snakereplay", ending{566, 26000, "order", 0x144379410469b007}},
	{"v2-pickups.snakereplay", ending{371, 32, "self", 0x12c7918a6e97d441}},
	{"v2-hunger.snakereplay", ending{420, 200, "hunger", 0x791bdbc3003aa905}},
	{"v2-zen.snakereplay", ending{1500, 56000, "quit", 0x5d1e5636f358b8de}},
	{"v2-feast.snakereplay", ending{2028, 2010, "time", 0xc4365e963710512d}},
	{"v2-teams.snakereplay", ending{143, 16, "won", 0xdaecdabe9926a338}},
	{"v2-mix.snakereplay", ending{1583, 390, "time", 0xe033b00420963fe1}},
	{"v2-level.snakereplay", ending{178, 14, "goal", 0x82acba2d0ffe91b5}},
	{"v2-duel.snakereplay", ending{187, 8, "goal", 0xfc1586698c629985}},
}

func TestRecordedGamesEndAsTheyAlwaysHave(t *testing.T) {
	for _, c := range fixtures {
		data := must(testdata.ReadFile("testdata/" + c.file))
		r := must(Decode(data))
		g := must(r.Verify())
		if got := (ending{g.Tick(), g.Snake(0).Score, g.Snake(0).Cause.String(), g.Hash()}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.file, got, c.want)
		}
		if resumed := must(Resume(r)).Replay(); !strings.HasPrefix(c.file, fmt.Sprintf("v%d-", r.setup.Version())) || !bytes.Equal(resumed.Encode(), data) {
			t.Errorf("%s is read as version %d, or changes when it is resumed", c.file, r.setup.Version())
		}
		if !bytes.Equal(r.Encode(), data) {
			t.Errorf("%s is now written differently", c.file)
		}
	}
}

func TestEveryTwistHasARecordedGame(t *testing.T) {
	for _, twist := range engine.AllTwists() {
		data, err := testdata.ReadFile("testdata/v2-" + twist.String() + ".snakereplay")
		if err != nil || must(Decode(data)).Setup().Rules.Twists != engine.TwistsOf(twist) {
			t.Errorf("%v has none: %v", twist, err)
		}
	}
}
