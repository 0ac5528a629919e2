//go:build unix

package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/internal/online/leaderboard"
)

// Blocks of four split and empty many times over in a short test.
const tinyBlock = 4

func testRanksMatchASort(t *testing.T, location Location) {
	s := open(t, location)
	s.blockSize = tinyBlock
	type best struct {
		player int
		Game
	}
	var model []best
	rng := rand.New(rand.NewPCG(1, 2))
	for step := range 120 {
		b := best{rng.IntN(40), game(fmt.Sprint("game", step), 1+rng.IntN(4+step/20))}
		at := slices.IndexFunc(model, func(other best) bool { return other.player == b.player })
		if at >= 0 && step%5 == 0 {
			check(t, s.RemoveEntry(t.Context(), model[at].ID))
			model = slices.Delete(model, at, at+1)
		} else if submit(t, s, b.player, "Ann", b.Game); at < 0 || model[at].Score < b.Score {
			model = append(slices.DeleteFunc(model, func(other best) bool { return other.player == b.player }), b)
			slices.SortStableFunc(model, func(x, y best) int { return y.Score - x.Score })
		}

		offset, asker := rng.IntN(len(model)+1), rng.IntN(len(model))
		p := page(t, s, offset, 7, player(model[asker].player).Player)
		same := func(e leaderboard.Entry, b best) bool { return e.ID == b.ID && model[e.Rank-1].ID == b.ID }
		if p.Players != len(model) || !slices.EqualFunc(p.Entries, model[offset:min(offset+7, len(model))], same) || p.Own.Rank != asker+1 {
			t.Fatalf("step %d, offset %d: got %+v with own %+v, want rank %d in %+v", step, offset, p, p.Own, asker+1, model)
		}
	}
}

func TestAWriteWaitsForALockedFileAsLongAsItsContextLasts(t *testing.T) {
	location := engines["sqlite"](t)(t)
	s := open(t, location)
	submit(t, s, 1, "Ann", game("a", 5))
	_, err := s.writes.ExecContext(t.Context(), `PRAGMA busy_timeout = 1`)
	check(t, err)
	holder, err := open(t, location).writes.BeginTx(t.Context(), nil)
	check(t, err)

	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := s.Submit(ctx, player(2), "Bob", game("b", 7), noon); err == nil || ctx.Err() == nil {
		t.Errorf("it stopped waiting with %v", err)
	}
	check(t, holder.Rollback())
	submit(t, s, 2, "Bob", game("b", 7))
	wantBoard(t, s, "1 Bob 7, 2 Ann 5")
}

// testRacingServers has stores migrate an empty database and fill it, all at once.
func testRacingServers(t *testing.T, location Location) {
	const servers, each = 4, 10
	var copiesAccepted atomic.Int32
	var running sync.WaitGroup
	for server := range servers {
		s := open(t, location)
		s.blockSize = tinyBlock
		running.Go(func() {
			if _, err := s.Submit(t.Context(), player(100+server), "Copy", game("shared", 1), noon); err == nil {
				copiesAccepted.Add(1)
			} else if !errors.Is(err, ErrDuplicate) {
				t.Error(err)
			}
			for n := range each {
				if _, err := s.Submit(t.Context(), player(n), "Ann", game(fmt.Sprint(server, "-", n), 10+server), noon); err != nil {
					t.Error(err)
				}
			}
		})
	}
	running.Wait()
	s := open(t, location)
	p := page(t, s, 0, 100, uuid.Nil)
	if copiesAccepted.Load() != 1 || p.Players != each+1 || len(p.Entries) != each+1 {
		t.Fatalf("%d copies were accepted, and the board is %+v", copiesAccepted.Load(), p)
	}
	for n := range each {
		if own := page(t, s, 0, 1, player(n).Player).Own; own.Score != 10+servers-1 || p.Entries[own.Rank-1] != *own {
			t.Errorf("player %d has %+v", n, own)
		}
	}
}
