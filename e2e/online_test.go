//go:build linux

package e2e

import (
	"encoding/json"
	"net"
	"net/url"
	"slices"
	"strconv"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// onlineNews is what the log says of a room or a submission.
type onlineNews struct {
	State, Link, Reason, Name string
	Players, Rank             int
	Silent                    bool
}

func awaitNews(g rigtest.Game, msg string, match func(onlineNews) bool) (news onlineNews) {
	g.Wait(func(e rig.Event) bool { return e.Msg == msg && json.Unmarshal(e.Line, &news) == nil && match(news) })
	return news
}

func inState(state string) func(onlineNews) bool {
	return func(news onlineNews) bool { return news.State == state }
}

// lengthenBoard has a room's host put the edge ahead so far off that a slow
// window still turns in time.
func lengthenBoard(host rigtest.Game) {
	host.Choose("Change game", "Custom", "Height")
	host.Answer(strconv.Itoa(engine.MaxSide))
	host.Choose("Use this game")
	host.Control("Ready")
}

// playRoundOnline has two players get ready, and the guest steer into the nearest wall.
func playRoundOnline(t *testing.T, host, guest rigtest.Game) {
	t.Helper()
	guest.Control("Ready")
	guest.Press("Return")
	awaitNews(host, "room", func(news onlineNews) bool { return news.Players == 2 })
	host.Choose("Ready")
	hostStart, guestStart := host.Wait(rig.Msg("start")), guest.Wait(rig.Msg("start"))
	if hostStart.Head == guestStart.Head || hostStart.Snakes != 2 || !slices.Equal(hostStart.Food, guestStart.Food) {
		t.Fatalf("the windows began with %v and %v", hostStart, guestStart)
	}

	// Two snakes start on the left and the right, heading up and down.
	key, dir := rig.Key("Left"), "left"
	if guestStart.Head[0] >= guestStart.Width/2 {
		key, dir = "Right", "right"
	}
	guest.Press(key)
	guest.Wait(heading(dir))
	if lost, won := guest.Wait(rig.Msg("over")), host.Wait(rig.Msg("over")); lost.Cause != "wall" || won.Cause != "won" {
		t.Fatalf("the guest ended with %v, and the host with %v", lost, won)
	}
}

func TestTwoWindowsPlayARoundOnAServer(t *testing.T) {
	host := rigtest.Launch(t, rig.Options{}, "--name", "Ann", "--server", runSnakeServer(t).Host)
	host.Choose("Multiplayer", "Private room")
	room := awaitNews(host, "room", inState("gathering"))
	lengthenBoard(host)

	guest := rigtest.Launch(t, rig.Options{}, "--join", room.Link, "--name", "Bo")
	playRoundOnline(t, host, guest)

	guest.Press("Escape")
	guest.Choose("Leave")
	guest.Wait(rig.Screen("menu"))
	host.Choose("Back to the lobby")
	host.Control("Ready")
}

func TestAFriendJoinsAGameHostedInTheApp(t *testing.T) {
	host := rigtest.Launch(t, rig.Options{}, "--listen", "127.0.0.1:0")
	host.Choose("Multiplayer", "Host a game")
	room := awaitNews(host, "room", inState("gathering"))
	lengthenBoard(host)
	link, err := url.Parse(room.Link)
	if err != nil || !net.ParseIP(link.Hostname()).IsLoopback() {
		t.Fatalf("the room is at %q: %v", room.Link, err)
	}

	// Even a host who is alone is asked, since the link may be on its way.
	host.Press("Escape")
	host.Choose("Stay")

	guest := rigtest.Launch(t, rig.Options{})
	guest.Choose("Multiplayer", "Join a room", "Link or code")
	guest.Answer(room.Link)
	awaitNews(guest, "room", inState("gathering"))
	guest.Wait(rig.Msg("dialog"))
	guest.Answer("Bo")
	awaitNews(guest, "room", func(news onlineNews) bool { return news.Name == "Bo" })
	playRoundOnline(t, host, guest)

	host.Press("Escape")
	host.Choose("Leave")
	if news := awaitNews(guest, "room", inState("closed")); news.Reason != "The host has shut the server down." {
		t.Errorf("the guest was told %q", news.Reason)
	}
	guest.Control("Try again")
}

func TestAScoreWaitsForConsentAndThenForTheServer(t *testing.T) {
	gate := newGate(t)
	g := newPlayer(t, desktop, profile.Profile{Options: func(o *storage.Options) {
		smallBoard(o)
		o.Server = gate.url
	}})
	over := g.eatAndCrash(g.play("--play", "--name", "Ann"))
	g.Choose("Submit score", "Do not send", "Submit score")
	g.Control("Agree and send")
	if sent := gate.requests.Load(); sent != 0 {
		t.Fatalf("%d requests were sent before the player agreed", sent)
	}

	g.Choose("Agree and send")
	g.Control("Queued")
	g.quit()

	g.Must(g.Launch())
	awaitNews(g.Game, "submission", inState("queued"))

	gate.server.Store(runSnakeServer(t))
	if news := awaitNews(g.Game, "submission", inState("ranked")); news.Rank != 1 {
		t.Errorf("the only score is ranked %d", news.Rank)
	}
	g.Choose("Multiplayer", "Leaderboard", "1.  Ann")
	if watched := g.Wait(rig.Msg("over")); watched.Score != over.Score {
		t.Errorf("the leaderboard's replay scores %d, not %d", watched.Score, over.Score)
	}
}
