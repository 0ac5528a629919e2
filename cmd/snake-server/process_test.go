//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/leaderboard"
)

// asServer makes the test binary be the server, so that it can be killed.
const asServer = "SNAKE_TEST_AS_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		time.AfterFunc(5*longWait, func() { os.Exit(3) }) // in case the test dies first
		main()
	}
	os.Exit(m.Run())
}

type process struct {
	*testing.T
	cmd *exec.Cmd
	// url waits for the server to listen, and wait for it to end.
	url  func() string
	wait func() error
}

// start runs a server in an empty folder, on a free port.
func start(t *testing.T, args ...string) *process {
	t.Helper()
	program, err := os.Executable()
	check(t, err)
	p := &process{T: t, cmd: exec.CommandContext(t.Context(), program, args...)}
	p.cmd.Dir = t.TempDir()
	p.cmd.Env = []string{asServer + "=1", "SNAKE_LISTEN=127.0.0.1:0", "GORACE=atexit_sleep_ms=0 halt_on_error=1"}
	for _, name := range timeouts {
		p.cmd.Env = append(p.cmd.Env, name+"="+longWait.String())
	}
	log, err := p.cmd.StderrPipe()
	check(t, err)
	check(t, p.cmd.Start())
	listening, ended := make(chan string, 1), make(chan struct{})
	go func() {
		defer close(ended)
		defer close(listening)
		for lines := bufio.NewScanner(log); lines.Scan(); {
			var line struct{ Msg, URL string }
			if json.Unmarshal(lines.Bytes(), &line) != nil {
				t.Errorf("the log has a line that is not JSON: %s", lines.Text())
			} else if line.Msg == "listening" {
				listening <- line.URL
			}
		}
	}()
	p.url = sync.OnceValue(func() string { return <-listening })
	p.wait = sync.OnceValue(func() error {
		<-ended
		return p.cmd.Wait()
	})
	t.Cleanup(func() { _ = p.wait() })
	return p
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p *process) client(who leaderboard.Identity) *leaderboard.Client {
	p.Helper()
	c, err := leaderboard.NewClient(p.url(), who)
	check(p.T, err)
	return c
}

// submit enters a new player's game.
func (p *process) submit(name string, seed uint64, score int) leaderboard.Receipt {
	p.Helper()
	receipt, err := p.client(leaderboard.NewIdentity()).Submit(p.Context(), name, gametest.Standard(p, seed, score))
	check(p.T, err)
	return receipt
}

// expect makes a request such as "GET /healthz", and returns the answer's header.
func (p *process) expect(request string, status int, parts ...string) http.Header {
	p.Helper()
	method, path, _ := strings.Cut(request, " ")
	ctx, cancel := context.WithTimeout(p.Context(), longWait)
	defer cancel()
	r, err := http.NewRequestWithContext(ctx, method, p.url()+path, nil)
	check(p.T, err)
	response, err := http.DefaultClient.Do(r)
	check(p.T, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	check(p.T, err)
	for _, part := range append(parts, "") {
		if response.StatusCode != status || !strings.Contains(string(body), part) {
			p.Fatalf("%s gave %s %s\nwant %d with %q", request, response.Status, body, status, part)
		}
	}
	return response.Header
}

// enterRoom waits until a player is in a new room, and returns each later
// change of their status.
func (p *process) enterRoom() <-chan client.Lobby {
	p.Helper()
	lobbies, status := make(chan client.Lobby, 100), client.Connecting
	config := client.Config{Name: "Ann", Post: func(f func()) { f() }, OnLobby: func(l client.Lobby) {
		if l.Status != status {
			status = l.Status
			lobbies <- l
		}
	}}
	player, err := client.Create(config, p.url(), client.DefaultRules())
	check(p.T, err)
	p.Cleanup(func() {
		player.Leave()
		<-player.Done()
	})
	if l := <-lobbies; l.Status != client.Connected {
		p.Fatalf("the room was not entered: %s", l.Reason)
	}
	return lobbies
}
