//go:build unix

package store

import (
	"os"
	"strings"
	"testing"
)

func testVersion1(t *testing.T, location Location) {
	s := open(t, location)
	script, err := os.ReadFile("testdata/v1." + string(s.dialect) + ".sql")
	check(t, err)
	_, err = s.writes.ExecContext(t.Context(), string(script))
	check(t, err)

	wantBoard(t, s, "1 Bob 7, 2 Ann 5")
	if data, err := s.Replay(t.Context(), "b"); err != nil || string(data) != "\x00\xffb" {
		t.Errorf("Bob's replay is %q, %v", data, err)
	}
	wantRefusal(t, s, player(3), game("a", 5), ErrDuplicate)
	wantRefusal(t, s, player(3), game("removed", 9), ErrRemoved)
	submit(t, s, 1, "Rude", game("new", 7))
	wantBoard(t, s, "1 Bob 7, 2 Anonymous 7")
}

func testNewerIsLeftAlone(t *testing.T, location Location) {
	s := open(t, location)
	submit(t, s, 1, "Ann", game("a", 5))
	_, err := s.writes.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, true)`)
	check(t, err)
	_, err = open(t, location).Submit(t.Context(), player(2), "Bob", game("b", 7), noon)
	if err == nil || !strings.Contains(err.Error(), "version 99") || IsDown(err) {
		t.Errorf("got %v", err)
	}
	wantBoard(t, s, "1 Ann 5")
}

func TestLocationHidesPasswords(t *testing.T) {
	if got := Location("postgres://ann:hush@db:5/snake?password=hush").String(); got != "postgres://db:5/snake" {
		t.Errorf("got %s", got)
	}
}
