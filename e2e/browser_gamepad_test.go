//go:build linux

package e2e

import (
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
)

// scriptedGamepads stands in for the browser's devices. The game's own polling
// reads them, and each change lasts until it has done so twice.
const scriptedGamepads = `{
	const pads = [null, null];
	let waiting = [];
	navigator.getGamepads = () => {
		waiting.splice(0).forEach((resolve) => resolve(true));
		return pads;
	};
	const poll = () => new Promise((resolve) => waiting.push(resolve));
	const change = async (n, edit) => {
		edit();
		if (pads[n]) pads[n].timestamp++;
		await poll();
		return poll();
	};
	window.plug = (n, mapping, axes) => change(n, () => {
		pads[n] = {connected: true, timestamp: 0, mapping, axes, buttons: Array.from({length: 17}, () => ({pressed: false}))};
	});
	window.unplug = (n) => change(n, () => { pads[n] = null; });
	window.tilt = (n, axes) => change(n, () => { Object.assign(pads[n].axes, axes); });
	window.hold = (n, button, pressed) => change(n, () => { pads[n].buttons[button].pressed = pressed; });
	window.press = async (n, ...buttons) => {
		for (const button of buttons) {
			await hold(n, button, true);
			await hold(n, button, false);
		}
		return true;
	};
	Object.assign(window, {A: 0, B: 1, Start: 9, Up: 12, Right: 15});
}`

func browserGamepads(t *testing.T, tab *chromium.Tab, site string) {
	script := func(calls ...string) {
		for _, call := range calls {
			chromium.Eval[bool](tab, call)
		}
	}
	tab.Prepare(scriptedGamepads)
	tab.Play(site + endlessQuery)
	script(`plug(0, "standard", [0, 0, 0, 0])`, `tilt(0, [0.1, -0.45])`, `tilt(0, [-0.75, -0.7])`, `tilt(0, [-0.68, -0.76])`)
	for step := range 2 {
		if dir := tab.Wait(rig.Msg("step")).Dir; dir != "left" {
			t.Fatalf("after drift and a diagonal, step %d goes %s", step+1, dir)
		}
	}
	script(`tilt(0, [0, 0])`, `hold(0, Start, true)`)
	tab.Wait(rig.Msg("pause"))
	// Were the held button to repeat, the game would not be paused when B leaves it.
	script(`plug(1, "", [0, 0, -1, 0, 0, -1, 0, 0])`, `hold(0, Start, false)`, `press(0, B)`)
	tab.Wait(rig.Screen("menu"))

	tab.Choose("Multiplayer")
	tab.Reach("On this device")
	script(`press(0, A)`)
	tab.Wait(rig.Screen("multiplayer"))
	script(`press(1, A)`)
	tab.WaitValue("People", "2")
	tab.Reach("Names and colors")
	script(`press(0, A, A, A)`, `tilt(1, {6: 1})`, `tilt(1, {6: 0})`, `press(1, A)`)
	tab.Until(`[...document.querySelectorAll("input")].some((input) => input.value === "Ab")`)
	script(`press(0, Start)`)
	tab.WaitValue("Ab", "Gamepad 1")
	script(`press(0, B)`)
	tab.Choose("Start match")
	tab.Wait(rig.Msg("start"))
	script(`press(0, Right)`)
	tab.Wait(heading("right"))
	script(`unplug(1)`)
	tab.Wait(rig.Msg("pause"))
}
