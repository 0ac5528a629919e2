//go:build unix

package store

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/google/uuid"
	"go.uber.org/goleak"

	"github.com/snake/snake/internal/online/leaderboard"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// TestStore holds SQLite and PostgreSQL to the same cases.
func TestStore(t *testing.T) {
	for engine, start := range engines {
		t.Run(engine, func(t *testing.T) {
			newDatabase := start(t)
			for name, test := range map[string]func(*testing.T, Location){
				"one line each":       testOneLineEach,
				"first copy stands":   testFirstCopyStands,
				"games played alike":  testGamesPlayedAlike,
				"secrets":             testSecrets,
				"remove entry":        testRemoveEntry,
				"names":               testNames,
				"boards":              testBoards,
				"ranks match a sort":  testRanksMatchASort,
				"racing servers":      testRacingServers,
				"version 1":           testVersion1,
				"newer is left alone": testNewerIsLeftAlone,
			} {
				t.Run(name, func(t *testing.T) { test(t, newDatabase(t)) })
			}
		})
	}
}

func wantRefusal(t *testing.T, s *Store, who leaderboard.Identity, g Game, want error) {
	t.Helper()
	if _, err := s.Submit(t.Context(), who, "Mallory", g, noon); !errors.Is(err, want) {
		t.Errorf("submitting %s gave %v, want %v", g.ID, err, want)
	}
}

func testOneLineEach(t *testing.T, location Location) {
	s := open(t, location)
	submit(t, s, 1, "Ann", game("a", 5))
	submit(t, s, 2, "Bob", game("b", 7))
	want := leaderboard.Receipt{
		Board: leaderboard.Board{Category: classic, Players: 2}, Score: 7, Best: true,
		Entry: leaderboard.Entry{ID: "c", Rank: 2, Name: "Ann", Score: 7, Length: 10, Millis: 9000, Submitted: noon},
	}
	for range 2 {
		if got := submit(t, s, 1, "Ann", game("c", 7)); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	for _, g := range []Game{game("equal", 7), game("worse", 6)} {
		if got := submit(t, s, 2, "Bob", g); got.Best || got.Entry.ID != "b" || got.Score != g.Score {
			t.Errorf("the %s game gave %+v", g.ID, got)
		}
	}
	wantBoard(t, s, "1 Bob 7, 2 Ann 7")
	if data, err := s.Replay(t.Context(), "c"); err != nil || !bytes.Equal(data, game("c", 7).Replay) {
		t.Errorf("the entry's replay is %q, %v", data, err)
	}
	if _, err := s.Replay(t.Context(), "a"); !errors.Is(err, ErrNoEntry) {
		t.Errorf("a beaten game's replay gave %v", err)
	}
	if p := page(t, s, 2, 10, player(3).Player); len(p.Entries) != 0 || p.Own != nil || p.Players != 2 {
		t.Errorf("past the end, a stranger sees %+v", p)
	}
}

func testFirstCopyStands(t *testing.T, location Location) {
	s := open(t, location)
	submit(t, s, 1, "Ann", game("a", 5))
	wantRefusal(t, s, player(2), game("a", 5), ErrDuplicate)
	submit(t, s, 1, "Ann", game("b", 6))
	wantRefusal(t, s, player(2), game("a", 5), ErrDuplicate)
	wantBoard(t, s, "1 Ann 6")
}

func testSecrets(t *testing.T, location Location) {
	s := open(t, location)
	submit(t, s, 1, "Ann", game("a", 5))
	wantRefusal(t, s, leaderboard.Identity{Player: player(1).Player, Secret: player(2).Secret}, game("b", 9), ErrWrongSecret)
	wantBoard(t, s, "1 Ann 5")
	var stored []byte
	check(t, s.reads.QueryRowContext(t.Context(), `SELECT secret_hash FROM players`).Scan(&stored))
	if len(stored) != 32 || bytes.Contains(stored, []byte("secret")) {
		t.Errorf("the secret is stored as %q", stored)
	}
}

func testRemoveEntry(t *testing.T, location Location) {
	s := open(t, location)
	submit(t, s, 1, "Ann", game("earlier", 8))
	submit(t, s, 1, "Ann", game("a", 9))
	submit(t, s, 2, "Bob", game("b", 5))
	check(t, s.RemoveEntry(t.Context(), "a"))
	wantRefusal(t, s, player(1), game("a", 9), ErrRemoved)
	wantRefusal(t, s, player(2), game("a", 9), ErrRemoved)
	wantRefusal(t, s, player(1), game("earlier", 8), ErrRemoved)
	wantBoard(t, s, "1 Bob 5")
	_, replayErr := s.Replay(t.Context(), "a")
	if err := s.RemoveEntry(t.Context(), "a"); !errors.Is(err, ErrNoEntry) || !errors.Is(replayErr, ErrNoEntry) {
		t.Errorf("once removed: removing gives %v, its replay %v", err, replayErr)
	}
}

func testNames(t *testing.T, location Location) {
	s := open(t, location)
	submit(t, s, 1, "'); DROP TABLE x;\x00--", game("a", 9))
	submit(t, s, 2, "Rüde", game("b", 8))
	submit(t, s, 3, " ", game("c", 7))
	if n, err := s.RemoveName(t.Context(), "RÜDE"); n != 1 || err != nil {
		t.Errorf("removed %d names: %v", n, err)
	}
	submit(t, s, 4, "r ü d e", game("d", 6))
	wantBoard(t, s, "1 '); DROP TABLE x;-- 9, 2 Anonymous 8, 3 Anonymous 7, 4 Anonymous 6")
	if got := submit(t, s, 2, "蛇", game("b", 8)).Entry.Name; got != "蛇" {
		t.Errorf("a new name became %q", got)
	}
}

func testBoards(t *testing.T, location Location) {
	s := open(t, location)
	today, old := game("today", 1), game("old", 1)
	today.Category, old.Category = leaderboard.Daily(christmas), leaderboard.Daily(christmas.AddDays(-1))
	for n, g := range []Game{today, old, game("a", 1), game("b", 1)} {
		submit(t, s, n, "Ann", g)
	}
	submit(t, s, 3, "Ann", game("c", 2))
	got, err := s.Boards(t.Context(), christmas, 10)
	if want := []leaderboard.Board{{Category: classic, Players: 2}, {Category: today.Category, Players: 1}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if p := page(t, s, 0, 10, uuid.Nil); p.Players != 2 {
		t.Errorf("other categories leak into %+v", p)
	}
}
