//go:build linux

package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
)

func newRoomAt(t *testing.T, site string) (link string) {
	t.Helper()
	response, err := http.Post(site+"api/v1/rooms", "application/json", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var room struct{ URL string }
	if err := json.NewDecoder(response.Body).Decode(&room); err != nil {
		t.Fatal(err)
	}
	return room.URL
}

func browserRoom(t *testing.T, tab *chromium.Tab, site string) {
	desktop := rigtest.New(t, rig.Options{})
	link := newRoomAt(t, site)
	desktop.Must(desktop.Launch("--join", link, "--name", "Desk"))
	tab.Play(link + "?log")
	tab.Choose("Ready")
	os.WriteFile("/tmp/shots/b-lobby.png", tab.Screenshot(), 0o644)
	desktop.Choose("Ready")

	// The browser turns towards its nearest wall, and so loses to a desktop that does nothing.
	start := tab.Wait(rig.Msg("start"))
	key, dir := "ArrowUp", "up"
	switch upright := start.Dir == "up" || start.Dir == "down"; {
	case upright && start.Head[0] < start.Width/2:
		key, dir = "ArrowLeft", "left"
	case upright:
		key, dir = "ArrowRight", "right"
	case start.Head[1] >= start.Height/2:
		key, dir = "ArrowDown", "down"
	}
	tab.Press(key)
	tab.Wait(stepsTowards(dir))
	if cause := tab.Wait(rig.Msg("over")).Cause; cause != "wall" {
		t.Errorf("the browser's round ended with %q, want wall", cause)
	}
	if snakes := desktop.Wait(rig.Msg("start")).Snakes; snakes != 2 {
		t.Errorf("the desktop saw %d snakes, want 2", snakes)
	}
	if cause := desktop.Wait(rig.Msg("over")).Cause; cause != "won" {
		t.Errorf("the desktop's round ended with %q, want won", cause)
	}
}

// A room is made on the page's own server, and its link is copied and pasted.
func browserLink(t *testing.T, tab *chromium.Tab, site string) {
	var last string
	// The second time, the page has no clipboard of its own, as on plain HTTP.
	for _, script := range []string{"", `delete Navigator.prototype.clipboard`} {
		tab.Prepare(script)
		tab.Play(site + "?log")
		tab.Choose("Multiplayer", "Private room", "Copy link")
		tab.Press("Escape")
		tab.Choose("Join a room")
		tab.Until(`document.activeElement == editor`)
		tab.Paste()
		link := chromium.Eval[string](tab, `editor.value`)
		if !strings.HasPrefix(link, site+"r/") || link == last {
			t.Errorf("pasted %q, want a new room's link on %s", link, site)
		}
		last = link
	}
}
