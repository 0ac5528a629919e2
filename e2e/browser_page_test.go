//go:build linux

package e2e

import (
	"image"
	"slices"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
)

func browserBack(t *testing.T, tab *chromium.Tab, site string) {
	back := func(fromDepth string) {
		tab.Until(`history.state == ` + fromDepth)
		chromium.Eval[bool](tab, `history.back() ?? true`)
	}
	closingAsks := func() bool {
		return chromium.Eval[bool](tab, `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
	}
	tab.Play(site + "?log")
	tab.Choose("Maps", "New map")
	if closingAsks() {
		t.Error("closing the tab asks, with nothing to lose")
	}
	tab.ClickAt(tab.Center(tab.Control("Board")).Add(image.Pt(-100, -100)))
	tab.Until(`!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)

	back("2")
	tab.Wait(rig.Msg("dialog"))
	tab.Choose("Discard*")
	tab.Wait(rig.Screen("maps"))
	back("1")
	tab.Wait(rig.Screen("menu"))

	// Going back within the game, or reloading it, leaves no entries to step through.
	tab.Choose("Settings")
	tab.Until(`history.state == 1`)
	tab.Press("Escape")
	tab.Until(`history.state === null`)
	tab.Choose("Settings")
	tab.Until(`history.state == 1`)
	tab.Reload()
	tab.Until(`splash.hidden && history.state === null`)
}

func browserZoom(_ *testing.T, tab *chromium.Tab, site string) {
	// The page keeps its size in CSS pixels, so that only the text's sharpness could differ.
	showSettings := func(density float64) {
		tab.Imitate(chromium.Phone{Size: image.Pt(320, 400), Density: density})
		tab.Play(site + "?log")
		tab.Choose("Settings")
		tab.Control("Back")
	}
	var last, sharp image.Image
	showSettings(2)
	tab.WaitPicture(func(p image.Image) bool {
		last, sharp = sharp, p
		return last != nil && samePicture(last, sharp)
	})
	showSettings(1)
	tab.Screenshot()
	tab.Imitate(chromium.Phone{Size: image.Pt(320, 400), Density: 2})
	tab.WaitPicture(func(p image.Image) bool { return samePicture(p, sharp) })
}

func samePicture(a, b image.Image) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if a.At(x, y) != b.At(x, y) {
				return false
			}
		}
	}
	return true
}

// Chromium poses as a Safari that refuses persistent storage, on a phone so
// slow that the game is nearly always waiting for a frame.
func browserSafari(t *testing.T, tab *chromium.Tab, site string) {
	tab.Prepare(`{
		Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
		if (navigator.storage) navigator.storage.persist = async () => { window.askedToPersist = true; return false };
		const request = requestAnimationFrame;
		window.requestAnimationFrame = (callback) => (window.slow ? setTimeout(request, 500, callback) : request(callback));
		HTMLInputElement.prototype.click = () => { window.pickedDuring = window.event?.type ?? "no event" };
	}`)
	scoreByKeys(tab, site)
	tab.Press("Escape")
	tab.Wait(rig.Msg("dialog"))
	tab.Choose("OK", "Settings")
	tab.Until(`window.askedToPersist`)

	tab.Reach("Import*")
	chromium.Eval[bool](tab, `window.slow = true`)
	for range 2 { // each toast is a picture to wait for
		tab.Press("KeyM")
		tab.Wait(rig.Notice("Sound"))
		chromium.Eval[bool](tab, `new Promise((done) => setTimeout(done, 50, true))`)
	}
	tab.Press("Enter")
	tab.Until(`window.pickedDuring`)
	if got := chromium.Eval[string](tab, `window.pickedDuring`); got != "keydown" {
		t.Errorf("the file picker was opened during %s, want keydown", got)
	}
}

func browserPhoneHardware(t *testing.T, tab *chromium.Tab, site string) {
	tab.Prepare(`{
		window.locks = 0;
		navigator.vibrate = (pattern) => { window.vibration = pattern };
		if (navigator.wakeLock) navigator.wakeLock.request = async () => { locks++; return {release: () => locks--} };
	}`)
	tab.Imitate(browserPhone)
	tab.Play(site + "?log&play&seed=1")
	tab.Until(`locks == 1`)
	tab.TapAt(image.Pt(160, 300)) // a page may vibrate only after a tap
	tab.Swipe(image.Pt(160, 300), image.Pt(160, 240))
	tab.Wait(rig.Sound("crash"))
	if got := chromium.Eval[[]int](tab, `window.vibration`); !slices.Equal(got, []int{90}) {
		t.Errorf("a crash vibrates for %v ms, want 90", got)
	}
	tab.Tap("Menu")
	tab.Until(`locks == 0`)
}

func browserMusic(t *testing.T, tab *chromium.Tab, site string) {
	// The music's buffers are the long ones. A buffer may follow a gap only if
	// it came too late to be joined on, as it can on a busy machine.
	tab.Prepare(`{
		Object.assign(window, {joined: 0, misplaced: 0});
		let end;
		const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function (when) {
			window.audio = this.context;
			if (this.buffer.duration > 0.05) {
				if (Math.abs(when - end) < 1e-9) joined++;
				else if (when < end || end > audio.currentTime + audio.baseLatency + 0.005) misplaced++;
				end = when + this.buffer.duration;
			}
			start.call(this, when);
		};
	}`)
	tab.Play(site + endlessQuery)
	tab.Press("ArrowUp")
	tab.Until(`joined >= 20`)
	if n := chromium.Eval[int](tab, `misplaced`); n > 0 {
		t.Errorf("%d buffers of music overlap or leave a needless gap", n)
	}
	tab.Press("KeyP")
	tab.Until(`audio.state == "suspended"`)
}
