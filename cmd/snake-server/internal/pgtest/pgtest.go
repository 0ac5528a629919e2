//go:build unix

// Package pgtest runs a throwaway PostgreSQL for tests, on a private socket.
package pgtest

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snake/snake/internal/testenv"
)

// Server is a cluster that lasts as long as the test that made it.
type Server struct {
	programs, dir string
	owner         *syscall.Credential
	running       bool
	databases     int
}

// New makes and starts a cluster.
func New(tb testing.TB) *Server {
	tb.Helper()
	s := &Server{programs: findPrograms(tb)}
	var err error
	//nolint:usetesting // A socket's path must be short, and its folders open to another user.
	if s.dir, err = os.MkdirTemp("", "snake-pg-"); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		defer func() { _ = os.RemoveAll(s.dir) }()
		if s.running {
			s.Stop(tb)
		}
	})
	if os.Geteuid() == 0 {
		s.handOver(tb)
	}
	s.run(tb, "initdb", "--username=snake", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	s.Start(tb)
	return s
}

func findPrograms(tb testing.TB) string {
	tb.Helper()
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path)
	}
	// Debian keeps them off the PATH.
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(found) == 0 {
		testenv.Missing(tb, "the PostgreSQL server is not installed")
	}
	return filepath.Dir(found[len(found)-1])
}

// handOver gives the cluster to the postgres user, as it will not run as root.
func (s *Server) handOver(tb testing.TB) {
	tb.Helper()
	account, err := user.Lookup("postgres")
	if err != nil {
		testenv.Missing(tb, "there is no postgres user: %v", err)
	}
	uid, _ := strconv.Atoi(account.Uid)
	gid, _ := strconv.Atoi(account.Gid)
	s.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	if err := os.Chown(s.dir, uid, gid); err != nil {
		tb.Fatal(err)
	}
}

// Start returns once the server takes connections.
func (s *Server) Start(tb testing.TB) {
	tb.Helper()
	s.running = true
	// Without fsync, only a crash of the machine could lose data.
	options := fmt.Sprintf("-c listen_addresses='' -c fsync=off -k '%s'", s.dir)
	s.run(tb, "pg_ctl", "start", "--wait", "--log=log", "--options="+options)
}

// Stop ends the server as a crash would, with no goodbye to its clients.
func (s *Server) Stop(tb testing.TB) {
	tb.Helper()
	s.running = false
	s.run(tb, "pg_ctl", "stop", "--wait", "--mode=immediate")
}

// Database makes an empty database and returns its URL.
func (s *Server) Database(tb testing.TB) string {
	tb.Helper()
	s.databases++
	name := fmt.Sprintf("test%d", s.databases)
	conn, err := pgx.Connect(tb.Context(), s.url("postgres"))
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = conn.Close(tb.Context()) }()
	if _, err := conn.Exec(tb.Context(), "CREATE DATABASE "+name); err != nil {
		tb.Fatal(err)
	}
	return s.url(name)
}

func (s *Server) url(database string) string {
	return "postgres://snake@/" + database + "?port=5432&host=" + url.QueryEscape(s.dir)
}

func (s *Server) run(tb testing.TB, program string, args ...string) {
	tb.Helper()
	// The test's own context has ended by the time of its cleanup.
	cmd := exec.CommandContext(context.WithoutCancel(tb.Context()), filepath.Join(s.programs, program), args...)
	cmd.Dir = s.dir
	cmd.Env = append(os.Environ(), "PGPORT=5432", "PGDATA="+filepath.Join(s.dir, "data"))
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.owner}
	if output, err := cmd.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(s.dir, "log"))
		tb.Fatalf("%s: %v\n%s%s", program, err, output, log)
	}
}
