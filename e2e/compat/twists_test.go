//go:build linux

package compat

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

const newer = "newer version"

func TestTheReleaseIsToldToUpdateForARoomWithTwists(t *testing.T) {
	url, _ := today.serve(t, filepath.Join(t.TempDir(), "scores.db"))
	link := makeRoom(t, url, `{"twists": "bricks"}`)
	host, old := today.join(t, link), release.newPlayer(t)
	old.Must(old.Launch("--join", link, "--name", "Old"))
	if refusal := old.await("room", func(n news) bool { return n.State == "closed" }); !strings.Contains(refusal.Reason, "Update the game") {
		t.Errorf("the release was told %q", refusal.Reason)
	}
	host.Wait(rig.Notice("Old needs a newer Snake"))
}

func TestTheReleaseCallsTwistsNewerAndLosesNothing(t *testing.T) {
	first := release.newPlayer(t)
	plain := first.score("--name", "Old")
	now := first.handOver(t, today)
	twisted := now.score("--name", "New", "--twists", "dark")
	back := now.handOver(t, release)

	output, err := exec.CommandContext(t.Context(), release.program(t, "snake-tool"), "replay", "verify", twisted.Replay).CombinedOutput()
	if err == nil || !strings.Contains(string(output), newer) {
		t.Errorf("the release's tool said %s, %v", output, err)
	}

	back.Must(back.Launch())
	back.Wait(func(e rig.Event) bool { return e.Msg == "storage" && strings.Contains(e.String(), newer) })
	back.Choose("OK", "Scores")
	back.WaitValue("1.  Old", strconv.Itoa(plain.Score))
	back.expectNothingSetAside(t)

	again := back.handOver(t, today)
	again.Must(again.Launch("--play", "--twists", "dark"))
	if start := again.Wait(rig.Msg("start")); start.Best != twisted.Score {
		t.Errorf("after a score of %d and a visit to the release: %v", twisted.Score, start)
	}
	again.expectNoComplaint(t)

	other, name := release.newPlayer(t), "twists"+storage.ExportExtension
	other.Must(os.WriteFile(filepath.Join(other.Home, name), now.export(), 0o600))
	other.Must(other.Launch())
	other.Choose("Settings", "Import", name)
	other.Wait(rig.Msg("dialog")) // Its refusal, whose words it does not log.
	other.expectNothingSetAside(t)
}

// The game hides that leaderboard when it gets this answer.
func TestTheReleasesServerIsKnownToLackTheTwistOfTheDay(t *testing.T) {
	query := leaderboard.Query{Category: leaderboard.ChallengeCategory(daily.Challenge{Date: daily.Date{Year: 2026, Month: 3, Day: 14}, Twisted: true})}
	for server, outdated := range map[version]bool{release: true, today: false} {
		url, _ := server.serve(t, filepath.Join(t.TempDir(), "scores.db"))
		client, err := leaderboard.NewClient(url, leaderboard.Identity{})
		if err != nil {
			t.Fatal(err)
		}
		_, err = client.Page(t.Context(), query)
		if refusal, refused := errors.AsType[*leaderboard.Error](err); refused != outdated || refused && refusal.Code != leaderboard.ServerOutdated {
			t.Errorf("%s: %v", server, err)
		}
	}
}
