//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
)

// A challenge is copied in a window, raced in the browser, and sent back.
func browserChallenge(t *testing.T, tab *chromium.Tab, site string) {
	p := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
	score := p.eatAndCrash(p.play("--play", "--server", site, "--name", "Ada")).Score
	starts := p.logged(rig.Msg("start"))
	food := starts[len(starts)-1].Food
	expectRace := func(how string, start rig.Event) {
		t.Helper()
		if start.Best != score || !slices.Equal(start.Food, food) {
			t.Errorf("%s, the race began as %s, want %d to beat and food at %v", how, start, score, food)
		}
	}
	p.Choose("Copy challenge")
	link := p.Wait(rig.Msg("challenge")).Text
	p.Choose("Menu")
	p.Wait(rig.Screen("menu"))
	p.Press("ctrl+v")
	expectRace("pasted in the window", p.Wait(rig.Msg("start")))
	p.quit()

	// The browser fills its clipboard in its own time.
	tab.Prepare(`if (isSecureContext) {
		const write = Clipboard.prototype.writeText;
		Clipboard.prototype.writeText = function (text) { return write.call(this, text).finally(() => window.copied = true) };
	}`)
	tab.Play(link + "&log")
	expectRace("by its link", tab.Wait(rig.Msg("start")))
	tab.Press("ArrowUp")
	theirs := tab.Wait(rig.Msg("over")).Score
	tab.Choose("Copy challenge")
	answer := tab.Wait(rig.Msg("challenge")).Text
	tab.Choose("Menu")
	tab.Until(`window.copied`)
	tab.Paste()
	score = theirs
	expectRace("pasted in the browser", tab.Wait(rig.Msg("start")))
	expectRace("sent back", p.play("--challenge", "> "+answer[:50]+"\n> "+answer[50:]))
	p.quit()

	tab.Play(strings.TrimSuffix(link, "IL") + "&log")
	tab.Wait(rig.Msg("dialog"))
	tab.Choose("OK")
	tab.Control("Multiplayer")
}
