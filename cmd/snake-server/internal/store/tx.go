package store

import (
	"context"
	"database/sql"
)

// tx is a transaction together with the context that bounds it.
type tx struct {
	ctx context.Context
	sql *sql.Tx
}

func (t tx) exec(query string, args ...any) error {
	_, err := t.sql.ExecContext(t.ctx, query, args...)
	return err
}

// change returns how many rows the query changed.
func (t tx) change(query string, args ...any) (int64, error) {
	result, err := t.sql.ExecContext(t.ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (t tx) row(query string, args ...any) *sql.Row {
	return t.sql.QueryRowContext(t.ctx, query, args...)
}

// collect reads each row into a T, through the pointers that fields gives.
func collect[T any](t tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := t.sql.QueryContext(t.ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var all []T
	var item T
	for targets := fields(&item); rows.Next(); all = append(all, item) {
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
	}
	return all, rows.Err()
}
