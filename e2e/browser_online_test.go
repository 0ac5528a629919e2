//go:build linux

package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
)

func browserRoom(t *testing.T, tab *chromium.Tab, site string) {
	desktop := rigtest.Launch(t, rig.Options{}, "--server", site, "--name", "Desk")
	desktop.Choose("Multiplayer", "Private room")
	room := awaitNews(desktop, "room", inState("gathering"))
	lengthenBoard(desktop)
	tab.Play(room.Link + "?log&name=Tab")
	playRoundInBrowser(t, desktop, tab)
}

// playRoundInBrowser has a window and a page that share a room play a round.
func playRoundInBrowser(t *testing.T, desktop rigtest.Game, tab *chromium.Tab) {
	t.Helper()
	tab.Choose("Ready")
	desktop.Choose("Ready")

	// Two snakes start on the left and the right. The browser's turns into its wall.
	start := tab.Wait(rig.Msg("start"))
	key, dir := "ArrowLeft", "left"
	if start.Head[0] >= start.Width/2 {
		key, dir = "ArrowRight", "right"
	}
	tab.Press(key)
	tab.Wait(heading(dir))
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
		tab.Choose("Join a room", "Link or code")
		tab.Until(`document.activeElement == editor`)
		tab.Paste()
		link := chromium.Eval[string](tab, `editor.value`)
		if !strings.HasPrefix(link, site+"r/") || link == last {
			t.Errorf("pasted %q, want a new room's link on %s", link, site)
		}
		last = link
	}
}

func browserLeaderboard(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Imitate(browserPhone)
	scoreByTouch(tab, site)
	tab.Tap("Submit score")
	tab.Until(`document.activeElement == editor`)
	tab.Type("Ann")
	tab.Press("Enter")
	tab.Tap("Agree and send")
	tab.Wait(func(e rig.Event) bool {
		var news onlineNews
		return json.Unmarshal(e.Line, &news) == nil && news.Rank == 1
	})
}
