// Package store keeps the leaderboard in SQLite or PostgreSQL. Any number of
// servers can share one database.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Anonymous stands in for a name that is blank or has been removed.
const Anonymous = "Anonymous"

// The reasons for a refusal. Any other error is trouble with the database.
var (
	ErrWrongSecret = errors.New("the secret is not this player's")
	ErrDuplicate   = errors.New("another player has entered this game")
	ErrRemoved     = errors.New("this game has been removed")
	ErrNoEntry     = errors.New("there is no such entry")
)

// Store is safe for concurrent use.
type Store struct {
	reads, writes *sql.DB
	blockSize     int

	dialect goose.Dialect
	// file is empty for PostgreSQL.
	file string
	// migrating is a mutex whose wait can be cancelled.
	migrating chan struct{}
	migrated  atomic.Bool
}

// Close releases the connections.
func (s *Store) Close() error { return errors.Join(s.reads.Close(), s.writes.Close()) }

// Ping checks that the leaderboard can be read.
func (s *Store) Ping(ctx context.Context) error {
	return s.read(ctx, func(t tx) error { return t.exec(`SELECT 1 FROM categories LIMIT 1`) })
}

// read gives work one snapshot, so that ranks and entries agree.
func (s *Store) read(ctx context.Context, work func(tx) error) error {
	return s.transact(ctx, s.reads, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}, work)
}

// write returns nil only when the work is safely on disk.
func (s *Store) write(ctx context.Context, work func(tx) error) error {
	return s.transact(ctx, s.writes, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, work)
}

func (s *Store) transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(tx) error) error {
	if err := s.Migrate(ctx); err != nil {
		return err
	}
	t, err := begin(ctx, db, options)
	if err != nil {
		return err
	}
	defer func() { _ = t.Rollback() }()
	if err := work(tx{ctx, t}); err != nil {
		return err
	}
	return t.Commit()
}

// begin outlasts SQLite's own wait for other processes, so that only ctx limits it.
func begin(ctx context.Context, db *sql.DB, options *sql.TxOptions) (*sql.Tx, error) {
	for {
		t, err := db.BeginTx(ctx, options)
		if refusal, ok := errors.AsType[*sqlite.Error](err); !ok || refusal.Code() != sqlite3.SQLITE_BUSY {
			return t, err
		}
	}
}
