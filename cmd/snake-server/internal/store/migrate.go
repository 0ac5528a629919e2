package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrationLock is the key of a PostgreSQL advisory lock: "snake" in ASCII.
const migrationLock = 0x736e616b65

// Migrate brings the schema up to date, and refuses one from a newer version.
// Every other method calls it first, so a database may turn up late.
func (s *Store) Migrate(ctx context.Context) error {
	if s.migrated.Load() {
		return nil
	}
	select {
	case s.migrating <- struct{}{}:
		defer func() { <-s.migrating }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// goose's own lock covers neither SQLite nor the making of its version table.
	lock := s.lockPostgres
	if s.file != "" {
		lock = s.lockFile
	}
	unlock, err := lock(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = unlock() }()
	if err := s.upgrade(ctx); err != nil {
		return err
	}
	s.migrated.Store(true)
	return nil
}

func (s *Store) upgrade(ctx context.Context) error {
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(s.dialect, s.writes, scripts)
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return fmt.Errorf("its schema is version %d, and this server knows up to %d: update snake-server", current, latest)
	}
	_, err = provider.Up(ctx)
	return err
}

func (s *Store) lockFile(ctx context.Context) (unlock func() error, err error) {
	lock := flock.New(s.file + "-lock")
	_, err = lock.TryLockContext(ctx, 10*time.Millisecond)
	return lock.Close, err
}

func (s *Store) lockPostgres(ctx context.Context) (unlock func() error, err error) {
	holder, err := s.writes.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	if _, err := holder.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
		return nil, errors.Join(err, holder.Rollback())
	}
	return holder.Rollback, nil
}

// IsDown reports whether err means that the database is down or starting, as
// opposed to set up wrongly.
func IsDown(err error) bool {
	const cannotConnectNow = "57P03"
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		return answer.Code == cannotConnectNow
	}
	_, network := errors.AsType[*net.OpError](err)
	_, lookup := errors.AsType[*net.DNSError](err)
	return network || lookup || errors.Is(err, context.DeadlineExceeded)
}
