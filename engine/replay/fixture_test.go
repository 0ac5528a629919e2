package replay

import (
	"bytes"
	"embed"
	"testing"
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
}

func TestRecordedGamesEndAsTheyAlwaysHave(t *testing.T) {
	for _, c := range fixtures {
		data := must(testdata.ReadFile("testdata/" + c.file))
		r := must(Decode(data))
		g := must(r.Verify())
		if got := (ending{g.Tick(), g.Snake(0).Score, g.Snake(0).Cause.String(), g.Hash()}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.file, got, c.want)
		}
		if resumed := must(Resume(r)).Replay(); r.Version() != 1 || !bytes.Equal(resumed.Encode(), data) {
			t.Errorf("%s is read as version %d, or changes when it is resumed", c.file, r.Version())
		}
		if !bytes.Equal(r.Encode(), data) {
			t.Errorf("%s is now written differently", c.file)
		}
	}
}
