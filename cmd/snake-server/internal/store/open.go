package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// sqliteOptions make a commit outlast a power cut, and make writers in other
// processes wait their turn.
const sqliteOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"

// Location is the path of an SQLite file, or a postgres:// URL.
type Location string

// IsFile reports whether the location is an SQLite file.
func (l Location) IsFile() bool { return !strings.Contains(string(l), "://") }

// String leaves out any password.
func (l Location) String() string {
	if l.IsFile() {
		return string(l)
	}
	u, err := url.Parse(string(l))
	if err != nil {
		return "a database URL"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()
}

// Open checks a location but does not yet connect. It will use at most so many
// connections at once.
func Open(location Location, connections int) (*Store, error) {
	s := &Store{blockSize: blockSize, migrating: make(chan struct{}, 1)}
	open := s.openPostgres
	if location.IsFile() {
		open = s.openSQLite
	}
	if err := open(string(location)); err != nil {
		return nil, err
	}
	s.reads.SetMaxOpenConns(connections)
	s.reads.SetMaxIdleConns(connections)
	return s, nil
}

func (s *Store) openSQLite(path string) (err error) {
	if path == "" {
		return errors.New("give a file or a postgres:// URL")
	}
	s.dialect = goose.DialectSQLite3
	if s.file, err = filepath.Abs(path); err != nil {
		return err
	}
	// As a URL, a path may hold ? and #. One with a drive letter needs the slash.
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.file), "/"), RawQuery: sqliteOptions}
	if s.reads, err = sql.Open("sqlite", source.String()); err != nil {
		return err
	}
	if s.writes, err = sql.Open("sqlite", source.String()); err != nil {
		return err
	}
	// SQLite has one writer at a time, and a queue is fairer than its polling.
	s.writes.SetMaxOpenConns(1)
	return nil
}

func (s *Store) openPostgres(address string) error {
	if scheme, _, _ := strings.Cut(address, "://"); scheme != "postgres" && scheme != "postgresql" {
		return fmt.Errorf("%s:// is not supported: give a file or a postgres:// URL", scheme)
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return err
	}
	s.dialect = goose.DialectPostgres
	s.reads = stdlib.OpenDB(*config)
	s.writes = s.reads
	return nil
}
