//go:build unix

package store

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/cmd/snake-server/internal/pgtest"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/online/leaderboard"
)

var (
	classic   = leaderboard.CategoryOf(enginetest.Open(20, 20, 0), replay.Meta{})
	christmas = daily.Date{Year: 2026, Month: 12, Day: 25}
	noon      = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
)

// maker returns the location of a new, empty database.
type maker func(testing.TB) Location

// engines start each kind of database.
var engines = map[string]func(testing.TB) maker{
	"sqlite": func(testing.TB) maker {
		return func(tb testing.TB) Location {
			tb.Helper()
			return Location(filepath.Join(tb.TempDir(), "scores #1?é%20.db"))
		}
	},
	"postgres": func(tb testing.TB) maker {
		tb.Helper()
		server := pgtest.New(tb)
		return func(tb testing.TB) Location {
			tb.Helper()
			return Location(server.Database(tb))
		}
	},
}

func open(tb testing.TB, location Location) *Store {
	tb.Helper()
	s, err := Open(location, 4)
	check(tb, err)
	tb.Cleanup(func() { check(tb, s.Close()) })
	return s
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func player(n int) leaderboard.Identity {
	return leaderboard.Identity{
		Player: uuid.MustParse(fmt.Sprintf("00000000-0000-4000-8000-%012d", n)),
		Secret: leaderboard.Secret(fmt.Sprintf("the secret of player %d", n)),
	}
}

func game(id string, score int) Game {
	return Game{ID: leaderboard.EntryID(id), Category: classic, Score: score, Length: score + 3, Millis: 9000, Replay: []byte("\x00\xff" + id)}
}

func submit(t *testing.T, s *Store, n int, name string, g Game) leaderboard.Receipt {
	t.Helper()
	receipt, err := s.Submit(t.Context(), player(n), name, g, noon)
	check(t, err)
	return receipt
}

func page(t *testing.T, s *Store, offset, limit int, asker uuid.UUID) leaderboard.Page {
	t.Helper()
	p, err := s.Page(t.Context(), leaderboard.Query{Category: classic, Offset: offset, Limit: limit}, asker)
	check(t, err)
	return p
}

func wantBoard(t *testing.T, s *Store, want string) {
	t.Helper()
	var lines []string
	for _, e := range page(t, s, 0, 100, uuid.Nil).Entries {
		lines = append(lines, fmt.Sprintf("%d %s %d", e.Rank, e.Name, e.Score))
	}
	if got := strings.Join(lines, ", "); got != want {
		t.Errorf("the board is %q, want %q", got, want)
	}
}
