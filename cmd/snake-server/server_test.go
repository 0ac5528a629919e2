//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/snake/snake/cmd/snake-server/internal/gametest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/leaderboard"
)

func TestItStartsWithNoSetUp(t *testing.T) {
	p := start(t)
	p.expect("GET /healthz", 200, `"status":"ok"`)
	p.expect("GET /", 200, "No scores yet")
	p.expect("POST /api/v1/rooms", 201, `"url":"`+p.url()+"/r/")
	p.expect("GET /r/bcdfgh", 200, "snake --join "+p.url()+"/r/BCDFGH")
	p.expect("GET /r/nonsense", 404, "whole link")
	p.submit("Ann", 1, 1)
	p.expect("GET /metrics", 200, "snake_rooms 1", "snake_database_up 1", `snake_submissions_total{outcome="ranked"} 1`)
	if header := p.expect("OPTIONS /api/v1/scores", 204); header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("a build hosted elsewhere gets %v", header)
	}
}

func TestItServesTheBrowserBuild(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "index.html"), []byte("the page"), 0o644))
	check(t, os.WriteFile(filepath.Join(dir, "snake.wasm"), []byte("the game"), 0o644))
	p := start(t, "--web", dir, "--public-url", "https://snake.example/")
	p.expect("GET /", 200, "the page")
	p.expect("GET /r/BCDFGH", 200, "the page")
	p.expect("GET /r/snake.wasm", 200, "the game")
	p.expect("GET /leaderboard", 200, ">Play<")
	p.expect("POST /api/v1/rooms", 201, "https://snake.example/r/")
}

func TestZeroLiftsEveryPerAddressLimit(t *testing.T) {
	limits := []string{"--max-reads-per-minute=1", "--max-rooms-per-address=1"}
	limited, lifted := start(t, limits...), start(t, append(limits, "--max-per-address=0")...)
	for request, status := range map[string]int{"GET /api/v1/scores": 200, "POST /api/v1/rooms": 201} {
		limited.expect(request, status)
		limited.expect(request, 429)
		lifted.expect(request, status)
		lifted.expect(request, status)
	}
}

func TestAPlayerSubmitsReadsAndWatches(t *testing.T) {
	p := start(t, "--max-submission-bytes=2000")
	p.submit("Bob", 2, 9)
	ann, game := p.client(leaderboard.NewIdentity()), gametest.Standard(t, 1, 4)
	receipt, err := ann.Submit(t.Context(), "Ann", game)
	check(t, err)
	page, err := ann.Page(t.Context(), leaderboard.Query{Category: receipt.Category, Limit: 1})
	check(t, err)
	if len(page.Entries) != 1 || page.Entries[0].Name != "Bob" || *page.Own != receipt.Entry || page.Own.Rank != 2 {
		t.Errorf("after %+v the page is %+v", receipt, page)
	}
	if boards, err := ann.Categories(t.Context()); err != nil || len(boards) != 1 || boards[0] != page.Board {
		t.Errorf("the categories are %v, %v", boards, err)
	}
	if watched, err := ann.Replay(t.Context(), receipt.Entry.ID); err != nil || !bytes.Equal(watched.Encode(), game.Encode()) {
		t.Errorf("the fetched replay differs: %v", err)
	}

	inflated, err := replay.Decode(gametest.Inflate(t, gametest.Standard(t, 3, 9)))
	check(t, err)
	copied := gametest.Eat(t, enginetest.Open(20, 20, 1), replay.Meta{}, 4)
	copied.Step(engine.Turns{copied.Game().Snake(0).Heading%engine.Left + 1})
	copied.Quit()
	bulky := enginetest.Open(20, 20, 4)
	bulky.Map.Name = strings.Repeat("x", 1000)
	for want, r := range map[leaderboard.Code]*replay.Replay{
		leaderboard.BadReplay: inflated,
		leaderboard.Duplicate: copied.Replay(),
		leaderboard.TooLarge:  gametest.Play(t, bulky, replay.Meta{Players: []string{bulky.Map.Name}}, 1),
	} {
		_, err := p.client(leaderboard.NewIdentity()).Submit(t.Context(), "Eve", r)
		if e, _ := errors.AsType[*leaderboard.Error](err); !leaderboard.Refused(err) || e.Code != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	p.expect("GET /api/v1/scores", 200, `"players":2`)
}

func TestTheOperatorRemovesFromARunningServer(t *testing.T) {
	database := "--database=" + filepath.Join(t.TempDir(), "snake.db")
	p := start(t, database)
	cheat := p.submit("Eve", 1, 5).Entry
	p.submit("Rude", 2, 3)
	link := p.url() + leaderboard.ReplaysPath + string(cheat.ID)
	expectExit(t, 0, "Removed entry "+string(cheat.ID), "remove", "entry", link, database)
	expectExit(t, 1, "no such entry", "remove", "entry", string(cheat.ID), database)
	expectExit(t, 0, "Players who had the name: 1.", "remove", "name", "rude", database)
	p.expect("GET /api/v1/scores", 200, `"players":1`, `"rank":1,"name":"Anonymous","score":3`)
}

func TestShutdownFinishesRequestsAndTellsRooms(t *testing.T) {
	p := start(t)
	lobbies := p.enterRoom()
	who := leaderboard.NewIdentity()
	body, err := json.Marshal(leaderboard.Submission{Player: who.Player, Secret: who.Secret, Replay: gametest.Standard(t, 1, 1).Encode()})
	check(t, err)
	conn, err := net.Dial("tcp", strings.TrimPrefix(p.url(), "http://"))
	check(t, err)
	defer func() { _ = conn.Close() }()
	answers := bufio.NewReader(conn)
	send := func(text string, want int) {
		_, err := conn.Write([]byte(text))
		check(t, err)
		response, err := http.ReadResponse(answers, nil)
		check(t, err)
		if _ = response.Body.Close(); response.StatusCode != want {
			t.Fatalf("got %s, want %d", response.Status, want)
		}
	}
	send(fmt.Sprintf("POST /api/v1/scores HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body)), 100)

	check(t, p.cmd.Process.Signal(syscall.SIGTERM))
	if l := <-lobbies; l.Status != client.Closed || !strings.Contains(l.Reason.String(), "shut") {
		t.Errorf("the player was told %v: %s", l.Status, l.Reason)
	}
	send(string(body), 200)
	check(t, p.wait())
}

func TestARenameReachesEveryLineAndMovesNone(t *testing.T) {
	p := start(t)
	ann := p.client(leaderboard.NewIdentity())
	first, err := ann.Submit(t.Context(), "Player 1", gametest.Standard(t, 1, 4))
	check(t, err)
	p.submit("Bob", 2, 4)
	renamed, err := ann.Rename(t.Context(), "Ann", first.Entry.ID)
	check(t, err)
	if first.Entry.Name = "Ann"; renamed.Entry != first.Entry || renamed.Players != 2 {
		t.Errorf("%+v became %+v", first, renamed)
	}
}
