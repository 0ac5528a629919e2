package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/online/leaderboard"
)

// entryRow is an entry as a query gives it.
type entryRow struct {
	leaderboard.Entry
	place     place
	submitted int64
}

const entryColumns = `game, (SELECT name FROM players WHERE id = player), score, length, millis, place, submitted`

func (l *entryRow) fields() []any {
	return []any{&l.ID, &l.Name, &l.Score, &l.Length, &l.Millis, &l.place, &l.submitted}
}

func (l *entryRow) ranked(rank int) leaderboard.Entry {
	entry := l.Entry
	entry.Rank, entry.Submitted = rank, time.Unix(l.submitted, 0).UTC()
	return entry
}

// Page returns a run of entries, and the player's own unless that is [uuid.Nil].
func (s *Store) Page(ctx context.Context, q leaderboard.Query, player uuid.UUID) (leaderboard.Page, error) {
	category := q.Category.String()
	page := leaderboard.Page{Board: leaderboard.Board{Category: q.Category}, Entries: []leaderboard.Entry{}}
	err := s.read(ctx, func(t tx) error {
		all, err := t.blocks(category)
		if err == nil && player != uuid.Nil {
			page.Own, err = t.playerEntry(category, all, player.String())
		}
		if page.Players = all.total(); err != nil || q.Offset >= page.Players {
			return err
		}
		from, skip := all.seek(q.Offset)
		// The inner query skips along the index alone, without fetching rows or names.
		rows, err := collect(t, (*entryRow).fields, `
			SELECT `+entryColumns+` FROM entries
			WHERE category = $1 AND place >= (
				SELECT place FROM entries WHERE category = $1 AND place >= $2 ORDER BY place LIMIT 1 OFFSET $3)
			ORDER BY place LIMIT $4`, category, from, skip, q.Limit)
		for n, l := range rows {
			page.Entries = append(page.Entries, l.ranked(q.Offset+n+1))
		}
		return err
	})
	return page, err
}

// playerEntry returns the player's line, or nil.
func (t tx) playerEntry(category string, all blocks, player string) (*leaderboard.Entry, error) {
	rows, err := collect(t, (*entryRow).fields, `SELECT `+entryColumns+` FROM entries WHERE player = $1 AND category = $2`, player, category)
	if len(rows) == 0 {
		return nil, err
	}
	rank, err := t.rank(category, all, rows[0].place)
	return new(rows[0].ranked(rank)), err
}

// Boards lists at most so many categories, those with the most players first.
// It leaves out daily challenges before a date.
func (s *Store) Boards(ctx context.Context, since daily.Date, most int) ([]leaderboard.Board, error) {
	type row struct {
		key     string
		players int
	}
	var rows []row
	err := s.read(ctx, func(t tx) (err error) {
		rows, err = collect(t, func(r *row) []any { return []any{&r.key, &r.players} }, `
			SELECT category, players FROM categories WHERE players > 0 AND (day = '' OR day >= $1)
			ORDER BY players DESC, category LIMIT $2`, since.String(), most)
		return err
	})
	boards := []leaderboard.Board{}
	for _, r := range rows {
		// A newer server on the same database may know categories that this one does not.
		if category, err := leaderboard.ParseCategory(r.key); err == nil {
			boards = append(boards, leaderboard.Board{Category: category, Players: r.players})
		}
	}
	return boards, err
}

// Replay returns the file of an entry's game.
func (s *Store) Replay(ctx context.Context, id leaderboard.EntryID) (data []byte, err error) {
	err = s.read(ctx, func(t tx) error {
		return orNoEntry(t.row(`SELECT replay FROM games WHERE id = $1 AND replay IS NOT NULL`, id).Scan(&data))
	})
	return data, err
}
