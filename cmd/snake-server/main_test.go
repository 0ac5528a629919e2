package main

import (
	"bytes"
	"context"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"
)

// longWait replaces the server's timeouts, which a busy machine could pass.
const longWait = time.Minute

var timeouts = []string{"SNAKE_DATABASE_TIMEOUT", "SNAKE_HEALTH_TIMEOUT", "SNAKE_REQUEST_TIMEOUT", "SNAKE_SHUTDOWN_TIMEOUT"}

func expectExit(t *testing.T, status int, says string, args ...string) {
	t.Helper()
	for _, name := range timeouts {
		t.Setenv(name, longWait.String())
	}
	ctx, cancel := context.WithTimeout(t.Context(), longWait)
	defer cancel()
	var output bytes.Buffer
	got := run(ctx, append([]string{}, args...), &output, &output)
	if got != status || !strings.Contains(output.String(), says) || strings.Contains(output.String(), "hush") {
		t.Errorf("%q exited with %d: %s\nwant %d with %q", args, got, &output, status, says)
	}
}

func TestExitStatuses(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SNAKE_LISTEN", "127.0.0.1:0")
	const notes = "These notes are not a database, and must not be touched."
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || os.WriteFile("notes.txt", []byte(notes), 0o644) != nil {
		t.Fatal("setting up failed", err)
	}
	defer func() { _ = taken.Close() }()

	expectExit(t, 0, "snake-server 1.", "--version")
	expectExit(t, 0, "SNAKE_PUBLIC_URL", "--help")
	expectExit(t, 2, "--listen HOST:PORT", "--port=1")
	expectExit(t, 2, "remove", "delete")
	expectExit(t, 2, "an entry or a name", "remove")
	expectExit(t, 2, "give HOST:PORT", "--listen=7777")
	expectExit(t, 2, "give an http:// or https:// URL", "--public-url=example.org")
	expectExit(t, 2, "a whole number of at least 0", "--max-per-address=-1")
	expectExit(t, 2, "such as 30s", "--idle-timeout=5")
	expectExit(t, 2, "debug, info, warn, error", "--log-level=loud")
	expectExit(t, 2, "10.0.0.0/8", "--trusted-proxies=nginx")
	expectExit(t, 2, "a file or a postgres:// URL", "--database=mysql://ann:hush@127.0.0.1/snake")
	expectExit(t, 2, "sslmode", "--database=postgres://ann:hush@127.0.0.1/snake?sslmode=maybe")
	expectExit(t, 1, "notes.txt: failed to initialize: file is not a database", "--database=notes.txt")
	expectExit(t, 1, "database nowhere/snake.db", "--database=nowhere/snake.db")
	expectExit(t, 1, "typo.db", "remove", "name", "Ann", "--database=typo.db")
	expectExit(t, 1, "nowhere does not hold a browser build", "--web=nowhere")
	expectExit(t, 1, taken.Addr().String(), "--listen="+taken.Addr().String())

	t.Setenv("SNAKE_MAX_ROOMS", "many")
	expectExit(t, 2, `"many" for SNAKE_MAX_ROOMS`)
	expectExit(t, 1, "browser build", "--max-rooms=5", "--web=nowhere")
	if left, _ := os.ReadFile("notes.txt"); string(left) != notes {
		t.Errorf("the notes became %q", left)
	}
}

func TestTheManualListsEveryFlagWithItsDefault(t *testing.T) {
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	newCommand().LocalFlags().VisitAll(func(f *pflag.Flag) {
		row := "| `--" + f.Name + "` |"
		if value := strings.Replace(strings.Trim(f.DefValue, "[]"), "m0s", "m", 1); value != "" {
			row += " `" + value + "` |"
		}
		if !bytes.Contains(manual, []byte(row)) {
			t.Errorf("docs/hosting.md lacks the row %s", row)
		}
	})
}
