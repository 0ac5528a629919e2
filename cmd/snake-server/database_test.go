//go:build unix

package main

import (
	"context"
	"path/filepath"
	"sync"
	"testing"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/cmd/snake-server/internal/pgtest"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
)

func onEachDatabase(t *testing.T, test func(t *testing.T, flag string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, "--database="+filepath.Join(t.TempDir(), "snake.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, "--database="+pgtest.New(t).Database(t)) })
}

func TestTwoServersShareADatabase(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		t.Helper()
		one, other := start(t, database), start(t, database)
		ann := leaderboard.NewIdentity()
		for n, p := range []*process{one, other} {
			_, err := p.client(ann).Submit(t.Context(), "Ann", gametest.Standard(t, 1, 2+n))
			check(t, err)
		}
		if _, err := other.client(leaderboard.NewIdentity()).Submit(t.Context(), "Eve", gametest.Standard(t, 1, 2)); !leaderboard.Refused(err) {
			t.Errorf("a copy sent to the other server gave %v", err)
		}
		one.expect("GET /api/v1/scores", 200, `"players":1`, `"name":"Ann","score":3`)
	})
}

func TestAKilledServerLosesNoAcknowledgedScore(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		t.Helper()
		const senders, each, killAfter = 4, 20, 20
		p := start(t, database, "--max-per-address=0")
		acknowledged := make(chan leaderboard.Receipt, senders*each)
		// Once the server is dead, its port may be another's.
		alive, dead := context.WithCancel(t.Context())
		defer dead()
		var sending sync.WaitGroup
		for sender := range senders {
			games := map[*leaderboard.Client]*replay.Replay{}
			for n := range each {
				games[p.client(leaderboard.NewIdentity())] = gametest.Standard(t, uint64(sender*each+n), 2)
			}
			sending.Go(func() {
				for c, game := range games {
					if receipt, err := c.Submit(alive, "Ann", game); err == nil {
						acknowledged <- receipt
					}
				}
			})
		}
		go func() {
			sending.Wait()
			close(acknowledged)
		}()
		var receipts []leaderboard.Receipt
		for receipt := range acknowledged {
			if receipts = append(receipts, receipt); len(receipts) == killAfter {
				check(t, p.cmd.Process.Kill())
				dead()
			}
		}

		query := leaderboard.Query{Category: receipts[killAfter-1].Category, Limit: leaderboard.MaxPageSize}
		page, err := start(t, database).client(leaderboard.Identity{}).Page(t.Context(), query)
		check(t, err)
		for _, receipt := range receipts {
			// All the scores tie, so a rank never changes.
			if e := receipt.Entry; e.Rank > len(page.Entries) || page.Entries[e.Rank-1] != e {
				t.Errorf("%+v is lost", e)
			}
		}
	})
}

func TestTheDatabaseGoesAwayAndComesBack(t *testing.T) {
	postgres := pgtest.New(t)
	first, second := postgres.Database(t), postgres.Database(t)
	p := start(t, "--database="+first)
	p.submit("Ann", 1, 5)

	postgres.Stop(t)
	late := start(t, "--database="+second)
	bob, game := leaderboard.NewIdentity(), gametest.Standard(t, 2, 3)
	for _, server := range []*process{p, late} {
		if _, err := server.client(bob).Submit(t.Context(), "Bob", game); err == nil || leaderboard.Refused(err) {
			t.Errorf("without a database, submitting gave %v", err)
		}
		server.expect("GET /api/v1/scores", 503, "unavailable")
		server.expect("GET /healthz", 200, `"database":"down"`)
		server.expect("GET /readyz", 503)
		server.enterRoom()
	}

	postgres.Start(t)
	for server, rank := range map[*process]int{p: 2, late: 1} {
		if receipt, err := server.client(bob).Submit(t.Context(), "Bob", game); err != nil || receipt.Entry.Rank != rank {
			t.Errorf("once it is back, submitting gave %+v, %v", receipt, err)
		}
		server.expect("GET /readyz", 200, `"database":"up"`)
	}
	expectExit(t, 1, "does not exist", "--listen=127.0.0.1:0", "--database="+first+"&dbname=typo")
}
