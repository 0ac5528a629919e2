package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/leaderboard"
)

// RemoveEntry takes a line off the leaderboard. Its game cannot be entered again.
func (s *Store) RemoveEntry(ctx context.Context, id leaderboard.EntryID) error {
	return s.write(ctx, func(t tx) error {
		const lock = `UPDATE categories SET arrivals = arrivals WHERE category = (SELECT category FROM entries WHERE game = $1)`
		if err := t.exec(lock, id); err != nil {
			return err
		}
		if err := t.deleteEntry(id); err != nil {
			return err
		}
		return t.exec(`UPDATE games SET player = NULL WHERE id = $1`, id)
	})
}

// RemoveName turns a name into [Anonymous], now and whenever it is submitted,
// however it is spaced or cased. It returns how many players had it.
func (s *Store) RemoveName(ctx context.Context, name string) (players int64, err error) {
	key := names.Key(name)
	err = s.write(ctx, func(t tx) error {
		if err := t.exec(`INSERT INTO removed_names (name_key) VALUES ($1) ON CONFLICT DO NOTHING`, key); err != nil {
			return err
		}
		players, err = t.change(`UPDATE players SET name = $2, name_key = $3 WHERE name_key = $1`, key, Anonymous, names.Key(Anonymous))
		return err
	})
	return players, err
}

// deleteEntry deletes an entry and its replay. Its category must be locked.
func (t tx) deleteEntry(id leaderboard.EntryID) error {
	var category string
	var p place
	if err := t.row(`DELETE FROM entries WHERE game = $1 RETURNING category, place`, id).Scan(&category, &p); err != nil {
		return orNoEntry(err)
	}
	if _, err := t.count(category, p, -1); err != nil {
		return err
	}
	return t.exec(`UPDATE games SET replay = NULL WHERE id = $1`, id)
}

func orNoEntry(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoEntry
	}
	return err
}
