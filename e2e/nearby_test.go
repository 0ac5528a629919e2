//go:build linux

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/netns"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
)

const toolPackage = "github.com/snake/snake/cmd/snake-tool"

func wantNearby(t *testing.T, from *netns.Machine, want string) {
	t.Helper()
	tool, err := rig.Build(toolPackage, rig.Desktop)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := from.Command(tool, "nearby", "--json").CombinedOutput(); strings.TrimSpace(string(got)) != want {
		t.Errorf("snake-tool nearby printed %s (%v), want %s", got, err, want)
	}
}

// This test and the benchmark below are the only ones that use mDNS, on a network of their own.
func TestFriendsJoinAHostedGameWithNothingTyped(t *testing.T) {
	const name = `Añn "\o/" 1.`
	here, there := rigtest.LAN(t)
	game := carrier(t, "github.com/snake/snake")
	host := rigtest.Launch(t, rig.Options{Binary: game, Network: here}, "--host", "--name", name)
	room := awaitNews(host, "room", inState("gathering"))
	if !strings.HasPrefix(room.Link, "http://"+netns.FirstAddress+":") {
		t.Fatalf("the room is at %s", room.Link)
	}
	lengthenBoard(host)
	wantNearby(t, there, `{"games":[{"name":"Añn \"\\o/\" 1.","url":"`+room.Link+`"}]}`)

	guest := rigtest.Launch(t, rig.Options{Network: there}, "--name", "Bo")
	guest.Choose("Multiplayer", "Join a room", name)
	awaitNews(guest, "room", func(news onlineNews) bool { return news.Players == 2 })
	awaitNews(host, "room", func(news onlineNews) bool { return news.Players == 2 })
	guest.Press("Escape")
	guest.Choose("Leave")
	awaitNews(host, "room", func(news onlineNews) bool { return news.Players == 1 })
	guest.Must(guest.Kill())

	tab := chromium.StartOn(t, there)
	tab.Play(room.Link + "?log&name=Cy")
	if chromium.Eval[bool](tab, `isSecureContext`) {
		t.Error("the page should have to do without a secure context")
	}
	leaveAndFindAgain(tab, name)
	playRoundInBrowser(t, host, tab)

	host.Press("Escape")
	host.Choose("Leave")
	host.Wait(rig.Screen("menu"))
	wantNearby(t, there, `{"games":[]}`)
}

// A page cannot search, but lists the game that it came from.
func leaveAndFindAgain(tab *chromium.Tab, host string) {
	tab.Control("Rename")
	tab.Press("Escape")
	tab.Choose("Leave", "Multiplayer", "Join a room", host)
	tab.Control("Rename")
}

// BenchmarkNearby times a hosted game's way into the list, from the opening of Join.
func BenchmarkNearby(b *testing.B) {
	here, there := rigtest.LAN(b)
	host := rigtest.Launch(b, rig.Options{Network: here}, "--host", "--name", "Ann")
	awaitNews(host, "room", inState("gathering"))
	guest := rigtest.Launch(b, rig.Options{Network: there})
	guest.Choose("Multiplayer")
	var slowest time.Duration
	for b.Loop() {
		guest.Choose("Join a room")
		opened := guest.Wait(rig.Screen("join"))
		listed := guest.Wait(func(e rig.Event) bool { _, found := e.Controls.Find("Ann"); return found })
		slowest = max(slowest, listed.Time.Sub(opened.Time))
		guest.Press("Escape")
		guest.Wait(rig.Screen("online"))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-until-listed")
	b.ReportMetric(2000, "ms-target")
}
