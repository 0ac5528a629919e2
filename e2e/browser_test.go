//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/internal/testenv"
)

// endlessQuery starts a game that goes on however late a key comes.
const endlessQuery = "?log&play&walls=wrap&speed=0"

func TestBrowser(t *testing.T) {
	testenv.NeedPrograms(t, "chromium")
	build := webBuild(t).Site()
	static, served := staticSite(t, build), runSnakeServer(t, "--web", build).String()+"/"
	for _, c := range []struct {
		name, site string
		test       func(t *testing.T, tab *chromium.Tab, site string)
	}{
		{"keys", static, browserKeys},
		{"gamepads", static, browserGamepads},
		{"sound", static, browserSound},
		{"music", static, browserMusic},
		{"scores", served, browserScores},
		{"tabs", static, browserTabs},
		{"files", static, browserFiles},
		{"full screen", static, browserFullScreen},
		{"back", static, browserBack},
		{"zoom", static, browserZoom},
		{"safari", static, browserSafari},
		{"phone hardware", static, browserPhoneHardware},
		{"offline", "", browserOffline},
		{"languages", "", browserLanguages},
		{"faults", static, browserFaults},
		{"no storage", static, browserWithoutStorage},
		{"leaderboard", served, browserLeaderboard},
		{"swipes", static, browserSwipes},
		{"first board", static, browserFirstBoard},
		{"pads", static, browserPads},
		{"phone menus", static, browserPhoneMenus},
		{"timeline", static, browserTimeline},
		{"editor", static, browserEditor},
		{"room", served, browserRoom},
		{"seat", served, browserSeat},
		{"link", served, browserLink},
		{"challenge", served, browserChallenge},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := chromium.Start(t)
			if c.site == static { // storing the game would take time from each of these
				tab.Prepare(`delete Navigator.prototype.serviceWorker`)
			}
			c.test(t, tab, c.site)
		})
	}
}

func browserKeys(t *testing.T, tab *chromium.Tab, site string) {
	tab.Play(site + endlessQuery + "&seed=1&utm_source=a-friend")
	for _, key := range []struct{ code, types, dir string }{
		{"ArrowLeft", "ArrowLeft", "left"},
		{"KeyS", "s", "down"},
		{"KeyD", "в", "right"}, // a Russian layout
		{"KeyW", "z", "up"},    // AZERTY
	} {
		tab.PressOnLayout(key.code, key.types)
		tab.Wait(heading(key.dir))
	}
	tab.PressOnLayout("KeyR", "p") // Dvorak
	tab.Wait(rig.Msg("pause"))
	tab.Press("Escape")
	tab.Wait(rig.Screen("menu"))

	tab.Press("Escape", "Escape")
	tab.Choose("Settings")
	tab.Reach("Volume")
	volume, _ := strconv.Atoi(tab.Control("Volume").Value)
	tab.Hold("ArrowLeft", 2)
	tab.WaitValue("Volume", strconv.Itoa(volume-3))

	const cancelled = `!document.body.dispatchEvent(new KeyboardEvent("keydown", {%s, bubbles: true, cancelable: true}))`
	for event, want := range map[string]bool{
		`code: "Space"`: true, `code: "ArrowDown"`: true, `code: "F5"`: false, `code: "KeyL", key: "l", ctrlKey: true`: false,
	} {
		if got := chromium.Eval[bool](tab, fmt.Sprintf(cancelled, event)); got != want {
			t.Errorf("{%s} is kept from the browser: %t, want %t", event, got, want)
		}
	}
}

func browserSound(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Prepare(`{
		const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function (when) {
			const loud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
			this.onended = () => { window.heard ||= loud; };
			start.call(this, when);
		};
	}`)
	tab.Play(site + "?log&play&speed=0")
	tab.Press("ArrowUp")
	tab.Wait(rig.Sound("crash"))
	tab.Until(`window.heard`)
}

// crashUntilScored plays ranked games of one move, up, until one of them ends
// with a score, which it returns.
func crashUntilScored(tab *chromium.Tab, site string, up, again func()) int {
	tab.Play(site + "?log&play&size=5x5&apples=5&speed=0")
	for {
		up()
		if score := tab.Wait(rig.Msg("over")).Score; score > 0 {
			return score
		}
		again()
		tab.Wait(rig.Msg("start"))
	}
}

func scoreByKeys(tab *chromium.Tab, site string) string {
	return strconv.Itoa(crashUntilScored(tab, site, func() { tab.Press("ArrowUp") }, func() { tab.Press("KeyR") }))
}

func browserScores(_ *testing.T, tab *chromium.Tab, site string) {
	score := scoreByKeys(tab, site)
	tab.Press("Escape")
	tab.Choose("Settings", "Reduce motion")

	tab.Play(site + "?log")
	tab.ClickAt(tab.Center(tab.Control("menu.records")))
	tab.WaitValue("1. *", score)
	tab.Choose("1. *")
	tab.Wait(rig.Msg("step"))
	tab.Press("Escape", "Escape")
	tab.Choose("Settings")
	tab.WaitValue("Reduce motion", "On")
}

func browserTabs(t *testing.T, first *chromium.Tab, site string) {
	first.Play(site + endlessQuery)
	first.Press("ArrowUp")
	first.Wait(rig.Msg("step"))
	chromium.Eval[bool](first, `dispatchEvent(new Event("blur"))`)
	first.Wait(rig.Msg("pause"))
	first.ClickAt(first.Center(first.Control("Resume")))
	first.Wait(rig.Msg("resume"))
	last := first.Wait(rig.Msg("step")).Tick

	second := first.NewTab()
	first.Wait(func(e rig.Event) bool {
		last = max(last, e.Tick)
		return e.Msg == "pause"
	})

	second.Play(site + "?log&resume")
	if tick := second.Wait(rig.Msg("start")).Tick; tick != last {
		t.Errorf("the hidden game was saved at step %d, want %d", tick, last)
	}
	score := scoreByKeys(second, site)
	first.Show()
	first.Press("Escape")
	first.Choose("menu.records")
	first.WaitValue("1. *", score)

	// Leaving the page in the middle of a game saves it too.
	first.Play(site + endlessQuery)
	first.Press("ArrowUp")
	first.Wait(func(e rig.Event) bool { return e.Tick == 3 })
	first.Play(site + "?log&resume")
	if tick := first.Wait(rig.Msg("start")).Tick; tick < 3 {
		t.Errorf("the game that was left was saved at step %d, want 3 or more", tick)
	}
}

func browserFiles(t *testing.T, tab *chromium.Tab, site string) {
	score := scoreByKeys(tab, site)
	tab.Press("Escape")
	tab.Choose("Settings")
	export := tab.Download(func() { tab.Choose("Export") })
	wrong := filepath.Join(t.TempDir(), "wrong"+filepath.Ext(export))
	if err := os.WriteFile(wrong, []byte("a shopping list"), 0o600); err != nil {
		t.Fatal(err)
	}

	other := chromium.Start(t)
	other.Play(site + "?log")
	other.Choose("Settings")
	other.Upload(wrong, func() { other.Choose("Import") })
	other.Choose("OK")
	other.Upload(export, func() { other.Choose("Import") })
	other.Wait(rig.Screen("import"))
	other.Choose("Import")
	other.Wait(rig.Notice("1 new game"))
	other.Choose("OK")
	other.Press("Escape")
	other.Choose("menu.records")
	other.WaitValue("1. *", score)
}

func browserFullScreen(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Play(site + endlessQuery)
	tab.Press("F11")
	tab.Until(`document.fullscreenElement && document.querySelector("canvas").width == screen.width`)
	tab.Press("ArrowUp")
	tab.Wait(rig.Msg("step"))
	chromium.Eval[bool](tab, `document.exitFullscreen().then(() => true)`)
	tab.Wait(rig.Msg("pause"))
	tab.Press("Escape")
	tab.Choose("Settings")
	tab.WaitValue("Full screen", "Off")
	// The driver frees its textures outside a frame when the theme changes.
	tab.Press("Escape")
	tab.Choose("menu.looks", "Pocket LCD")
	tab.Press("Escape")
	tab.Wait(rig.Screen("menu"))
}

func browserFaults(t *testing.T, tab *chromium.Tab, site string) {
	// Each script stays for the cases after it, and is noticed earlier than the last.
	for _, c := range []struct{ script, query, want string }{
		{"", "?speed=11", "cannot be used.\n\nspeed: choose a speed from 0 to 10"},
		{"", "?join=<b>x</b>y", `"b>x</b>y" is not a room's link`},
		{`fetch = async () => new Response("", {status: 404})`, "", "could not be loaded.\n\nthe server answered 404"},
		{`HTMLCanvasElement.prototype.getContext = () => null`, "", "needs WebGL"},
		{`delete window.WebAssembly`, "", "needs WebAssembly"},
	} {
		tab.Prepare(c.script)
		tab.Visit(site + c.query)
		tab.Until(`progress.hidden`)
		if got := chromium.Eval[string](tab, `splash.innerText`); !strings.Contains(got, c.want) {
			t.Errorf("the page says %q, want %q", got, c.want)
		}
	}
}

func browserWithoutStorage(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Prepare(`if (location.hash == "#forbidden") {
		Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("denied", "SecurityError") }});
	}`)
	tab.Play(site + endlessQuery + "#forbidden")
	tab.Press("ArrowUp")
	tab.Wait(rig.Msg("step"))
	tab.Press("Space")
	tab.Wait(rig.Msg("storage"))
	tab.Choose("Resume")
	tab.Wait(rig.Msg("step"))

	tab.Prepare(`Storage.prototype.setItem = () => { throw new DOMException("no room", "QuotaExceededError") }`)
	tab.Play(site + "?log&play")
	tab.Press("ArrowUp")
	tab.Wait(func(e rig.Event) bool { return strings.Contains(e.String(), "storage for this site is full") })
}
