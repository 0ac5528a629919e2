//go:build linux

package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/internal/online/leaderboard"
)

// makeRoom returns the link of a new room.
func makeRoom(t *testing.T, server, rules string) string {
	t.Helper()
	response, err := http.Post(server+"/api/v1/rooms", "application/json", strings.NewReader(rules))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var room struct{ URL, Error string }
	if err := json.NewDecoder(response.Body).Decode(&room); err != nil || room.URL == "" {
		t.Fatalf("no room was made: %s, %v", room.Error, err)
	}
	return room.URL
}

// join launches a game into a room.
func (v version) join(t *testing.T, link string) game {
	t.Helper()
	g := v.newPlayer(t)
	g.Must(g.Launch("--join", link, "--name", string(v)))
	g.await("room", func(n news) bool { return n.State == "gathering" })
	return g
}

// playRound has both get ready, and the first steer into the nearest wall. Both
// must see one game, and go on to the next round.
func playRound(t *testing.T, loser, winner game) {
	t.Helper()
	loser.Choose("Ready")
	winner.Choose("Ready")
	start := loser.Wait(rig.Msg("start"))
	loser.Press(map[bool]rig.Key{true: "Right", false: "Left"}[start.Head[0] >= start.Width/2])
	if other := winner.Wait(rig.Msg("start")); other.Head == start.Head || other.Snakes != 2 || !slices.Equal(other.Food, start.Food) {
		t.Fatalf("they began with %v and %v", start, other)
	}
	if lost, won := loser.Wait(rig.Msg("over")), winner.Wait(rig.Msg("over")); lost.Cause != "wall" || won.Cause != "won" {
		t.Fatalf("they ended with %v and %v", lost, won)
	}
	for _, g := range []game{loser, winner} {
		g.await("room", func(n news) bool { return n.Round == 2 })
		// A game that disagrees with the server about a step connects again.
		if slices.ContainsFunc(g.Events(), func(e rig.Event) bool { return strings.Contains(e.String(), `"reconnecting"`) }) {
			t.Error("a game had to reconnect")
		}
	}
}

func TestBothGamesPlayTogetherOnEitherServer(t *testing.T) {
	for server, guest := range map[version]version{today: release, release: today} {
		t.Run(string(server), func(t *testing.T) {
			url, _ := server.serve(t, filepath.Join(t.TempDir(), "scores.db"))
			// The edge ahead is so far off that a slow window still turns in time.
			link := makeRoom(t, url, `{"size": "20x100"}`)
			playRound(t, guest.join(t, link), server.join(t, link))
		})
	}
}

func TestEitherGameJoinsOneThatTheOtherHosts(t *testing.T) {
	for hosting, guest := range map[version]version{today: release, release: today} {
		t.Run(string(hosting), func(t *testing.T) {
			host := hosting.newPlayer(t)
			host.Must(host.Launch("--listen", "127.0.0.1:0"))
			host.Choose("Multiplayer", "Host a game")
			room := host.await("room", func(n news) bool { return n.State == "gathering" })
			playRound(t, guest.join(t, room.Link), host)
		})
	}
}

func TestEitherToolLoadsTheOtherServer(t *testing.T) {
	for server, tool := range map[version]version{today: release, release: today} {
		url, _ := server.serve(t, filepath.Join(t.TempDir(), "scores.db"))
		var report struct{ Frames, Disconnects int }
		if tool.tool(t, &report, "load", "--server", url, "--players", "9", "--duration", "4s"); report.Frames == 0 || report.Disconnects > 0 {
			t.Errorf("the tool of %s reports %+v", tool, report)
		}
	}
}

// submit has a new player score and submit.
func (v version) submit(t *testing.T, server string) (score int) {
	t.Helper()
	g := v.newPlayer(t)
	over := g.score("--server", server, "--name", string(v))
	g.Choose("Submit score", "Agree and send")
	g.await("submission", func(n news) bool { return n.State == "ranked" })
	g.quit()
	return over.Score
}

// watch has a new player find an entry on the leaderboard, and play it to its end.
func (v version) watch(t *testing.T, server string, entry leaderboard.Entry) {
	t.Helper()
	g := v.newPlayer(t)
	g.Must(g.Launch("--server", server))
	g.Choose("Multiplayer", "Leaderboard", fmt.Sprintf("%d.  %s", entry.Rank, entry.Name))
	if over := g.Wait(rig.Msg("over")); over.Score != entry.Score {
		t.Errorf("%s played the replay of %+v to a score of %d", v, entry, over.Score)
	}
	g.quit()
}

func entriesOn(t *testing.T, server string) map[version]leaderboard.Entry {
	t.Helper()
	client, err := leaderboard.NewClient(server, leaderboard.Identity{})
	if err != nil {
		t.Fatal(err)
	}
	boards, err := client.Categories(t.Context())
	if err != nil || len(boards) != 1 {
		t.Fatalf("the categories are %v, %v", boards, err)
	}
	page, err := client.Page(t.Context(), leaderboard.Query{Category: boards[0].Category})
	if err != nil {
		t.Fatal(err)
	}
	entries := map[version]leaderboard.Entry{}
	for _, entry := range page.Entries {
		entries[version(entry.Name)] = entry
	}
	return entries
}

func TestOneLeaderboardOutlastsAnUpdateAndItsUndoing(t *testing.T) {
	database := filepath.Join(t.TempDir(), "scores.db")
	url, stop := release.serve(t, database)
	newScore := today.submit(t, url)
	stop()

	url, stop = today.serve(t, database)
	oldScore := release.submit(t, url)
	entries := entriesOn(t, url)
	if len(entries) != 2 || entries[today].Score != newScore || entries[release].Score != oldScore {
		t.Fatalf("scores of %d and %d are listed as %+v", newScore, oldScore, entries)
	}
	release.watch(t, url, entries[today])
	stop()

	url, _ = release.serve(t, database)
	if again := entriesOn(t, url); again[today] != entries[today] || again[release] != entries[release] {
		t.Errorf("%+v became %+v", entries, again)
	}
	today.watch(t, url, entries[release])
}
