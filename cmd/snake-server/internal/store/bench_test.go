//go:build unix

package store

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/snake/snake/internal/online/leaderboard"
)

const million = 1_000_000

// BenchmarkMillionScores has them all in one category, which is the worst case.
func BenchmarkMillionScores(b *testing.B) {
	for _, engine := range []string{"sqlite", "postgres"} {
		b.Run(engine, func(b *testing.B) {
			s := open(b, engines[engine](b)(b))
			fill(b, s)
			rng := rand.New(rand.NewPCG(1, 2))
			b.Run("page_and_rank", func(b *testing.B) {
				for b.Loop() {
					q := leaderboard.Query{Category: classic, Offset: rng.IntN(million - 50), Limit: 50}
					n := 1 + rng.IntN(million)
					p, err := s.Page(b.Context(), q, player(n).Player)
					if err != nil || len(p.Entries) != q.Limit || p.Own.Rank != rankOf(n) {
						b.Fatalf("player %d got %+v: %v", n, p.Own, err)
					}
				}
			})
			b.Run("baseline_rank_by_counting", func(b *testing.B) {
				for b.Loop() {
					n, rank := 1+rng.IntN(million), 0
					row := s.reads.QueryRowContext(b.Context(),
						`SELECT count(*) FROM entries WHERE category = $1 AND place <= $2`, classic.String(), placeOf(1+n%scores, int64(n)))
					if err := row.Scan(&rank); err != nil || rank != rankOf(n) {
						b.Fatalf("player %d has rank %d: %v", n, rank, err)
					}
				}
			})
			newcomer := million
			b.Run("submit", func(b *testing.B) {
				for b.Loop() {
					newcomer++
					_, err := s.Submit(b.Context(), player(newcomer), "Ann", game(fmt.Sprint(newcomer), 1+rng.IntN(scores)), noon)
					check(b, err)
				}
			})
		})
	}
}

// Player n arrives n-th and scores 1 + n % scores, so ties are thousands long.
const scores = 100

func rankOf(n int) int { return (scores-1-n%scores)*(million/scores) + (n-1)/scores + 1 }

// fill writes in bulk what a million submissions would, with the blocks as
// small, and so as many, as splitting makes them.
func fill(b *testing.B, s *Store) {
	b.Helper()
	check(b, s.Migrate(b.Context()))
	_, err := s.writes.ExecContext(b.Context(), fmt.Sprintf(`
		CREATE TABLE seed AS
			WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %[2]d)
			SELECT n, '00000000-0000-4000-8000-' || substr(CAST(1000000000000 + n AS TEXT), 2) AS id, 1 + n %% %[3]d AS score FROM numbers;
		INSERT INTO players SELECT id, '', 'Player ' || n, 'player' || n FROM seed;
		INSERT INTO games SELECT id, id, '' FROM seed;
		INSERT INTO entries SELECT '%[1]v', n - score * 4294967296, id, id, score, score + 3, 9000, 0 FROM seed;
		INSERT INTO categories VALUES ('%[1]v', '', %[2]d, %[2]d);
		INSERT INTO blocks
			SELECT '%[1]v', CASE WHEN block = 0 THEN %[5]d ELSE min(place) END, count(*)
			FROM (SELECT place, (row_number() OVER (ORDER BY place) - 1) / %[4]d AS block FROM entries) AS numbered GROUP BY block;
		DROP TABLE seed`, classic, million, scores, blockSize/2, topPlace))
	check(b, err)
	if s.dialect == goose.DialectPostgres {
		// Autovacuum would have come by long before the millionth.
		_, err := s.writes.ExecContext(b.Context(), `VACUUM ANALYZE`)
		check(b, err)
	}
}
