//go:build unix

package store

import (
	"testing"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/online/leaderboard"
)

func testGamesPlayedAlike(t *testing.T, location Location) {
	s := open(t, location)
	recording := func(id string, n byte) Game {
		g := game(id, 1)
		g.RecordingID = leaderboard.EntryID(id + string('0'+n))
		g.Replay = gametest.Play(t, enginetest.Open(20, 20, 1), replay.Meta{ID: [16]byte{n}}, 1).Encode()
		return g
	}
	for range 2 {
		submit(t, s, 1, "Ann", recording("a", 1))
		if receipt := submit(t, s, 2, "Bob", recording("a", 2)); !receipt.Best {
			t.Errorf("got %+v", receipt)
		}
	}
	wantBoard(t, s, "1 Ann 1, 2 Bob 1")
	wantRefusal(t, s, player(9), recording("a", 2), ErrDuplicate)
	submit(t, s, 1, "Ann", game("better", 5)) // which drops the replay of her first
	wantRefusal(t, s, player(9), recording("a", 1), ErrDuplicate)

	// As the first release entered it.
	old := recording("b", 3)
	old.RecordingID = ""
	submit(t, s, 3, "Cy", old)
	wantRefusal(t, s, player(9), recording("b", 3), ErrDuplicate)
	submit(t, s, 3, "Cyd", recording("b", 3))
	submit(t, s, 4, "Di", recording("b", 4))
	wantBoard(t, s, "1 Ann 5, 2 Bob 1, 3 Cyd 1, 4 Di 1")

	// Removing one of them is for good, and bars nobody else.
	submit(t, s, 5, "Ed", recording("c", 5))
	check(t, s.RemoveEntry(t.Context(), "c"))
	wantRefusal(t, s, player(5), recording("c", 5), ErrRemoved)
	submit(t, s, 6, "Flo", recording("c", 6))
	wantBoard(t, s, "1 Ann 5, 2 Bob 1, 3 Cyd 1, 4 Di 1, 5 Flo 1")
}
