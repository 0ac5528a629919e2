package mapfile_test

import (
	"testing"

	"github.com/snake/snake/internal/mapfile"
)

// fuzzReader checks that whatever is read can be played, and written and read again.
func fuzzReader(f *testing.F, filename string, seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add([]byte(seed))
		f.Add([]byte(waysOfSaving["UTF-16LE"](seed)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if result, err := mapfile.Decode(data, filename); err == nil {
			checkPlayable(t, result.Map)
			same(t, rewrite(t, result.Map), result.Map)
		}
	})
}

func FuzzSnakemap(f *testing.F) { fuzzReader(f, "a.snakemap", sample(f, "v1.snakemap")) }

func FuzzLevel(f *testing.F) {
	fuzzReader(f, "a.snakemap", sample(f, "v2.snakemap"), level("goal = duel 3\nrival = sharp\nmatch = feast\ntwists = warp, keys", "@.*..@", "^....^"))
}

func FuzzNSnake(f *testing.F) { fuzzReader(f, "a.nsnake", sample(f, "yard.nsnake")) }

func FuzzNibbles(f *testing.F) {
	fuzzReader(f, "a.gnl", "┏━━..━━┓\n.+R...s.\n...▶....\naaanaaaa\n.S..Q.R.\nbccaaccl")
}

func FuzzUnfinished(f *testing.F) {
	f.Add([]byte(sample(f, "v1.snakemap")))
	f.Add([]byte(sample(f, "v2.snakemap")))
	f.Add([]byte(own("C...>", "#####", "A.3.A", "^^...", ".....")))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := mapfile.DecodeUnfinished(data)
		if err != nil {
			return
		}
		data, err = first.Encode()
		same(t, err, nil)
		second, err := mapfile.DecodeUnfinished(data)
		same(t, err, nil)
		same(t, second, first)
	})
}
