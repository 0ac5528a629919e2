//go:build linux

package e2e

import (
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/storage"
)

// toLocalMatch leads from the main menu to the setup of a match on this device.
var toLocalMatch = []string{"Multiplayer", "On this device"}

// A walker gets about by one means alone.
type walker struct {
	player
	hasKeys bool
	// work chooses a control, and back leaves a screen.
	work func(label string) error
	back func()
	// cancel leaves a prompt.
	cancel func()
	// steer starts a game to the right, and more opens the menu in the corner of the board.
	steer func()
	more  func(label string)
}

func TestEveryScreenByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{Options: func(o *storage.Options) { o.ReduceMotion = false }})
	p.Must(p.Launch("--server", newGate(t).url))
	w := walker{
		player: p, hasKeys: true, work: p.Game.Game.Choose,
		back: func() { p.Press("Escape") },
		cancel: func() {
			p.Must(p.WaitPrompt())
			p.Press("Escape")
		},
		steer: func() { p.Press("Right") },
		more:  func(label string) { p.Press(map[string]rig.Key{"Pause": "space", "More": "Return"}[label]) },
	}
	w.walk()
	w.enter("menu.records", "scores")
	w.visit("Open a replay", "files")
	w.leave()
	p.Press("Escape")
	p.expectExit()
}

func TestEveryScreenByTouchAlone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, phone, profile.Profile{})
	p.Must(p.Launch("--server", newGate(t).url))
	smallest := rig.PhonePixels(320, 568)
	p.Must(p.Resize(smallest))
	walker{
		player: p, work: p.Game.Game.Tap,
		back:   func() { p.Tap("Back") },
		cancel: func() { p.Tap("Cancel") },
		steer:  func() { p.Drag(smallest.Div(2), smallest.Div(2).Add(strokes["right"])) },
		more:   func(label string) { p.Tap(label) },
	}.walk()
}

func (w walker) walk() {
	w.Wait(rig.Screen("menu"))
	w.settings()
	w.soloGame()
	w.enter("menu.records", "scores")
	w.enter("Statistics", "stats")
	w.choose("Rush")
	w.enter("Achievements", "achievements")
	w.leave()
	w.enter("menu.daily", "daily")
	w.choose("daily.twist")
	w.WaitValue("daily.twist", "On")
	w.leave()

	w.enter("How to play", "help")
	w.enter("Watch the autopilot", "play")
	w.steps(1)
	w.more("Pause")
	w.Control("Resume") // until then, the only Close is the one under the board
	w.enter("Close", "help")
	w.leave()

	w.gallery()
	w.online()
	w.match()
}

func (w walker) settings() {
	w.enter("menu.looks", "looks")
	for _, tile := range []string{"Daylight", "Pink", "Mouse"} {
		w.choose(tile)
		w.WaitValue(tile, "On")
	}
	w.leave()

	w.enter("menu.settings", "settings")
	if w.hasKeys {
		w.enter("Keys", "keys")
		w.choose("Back to the defaults")
		w.leave()
	}
	w.choose("Server")
	w.cancel()
	w.Control("Server")
	w.leave()
}

func (w walker) soloGame() {
	w.enter("Change game", "setup")
	w.visit("Twists", "twists")
	w.choose("Custom")
	w.choose("Width")
	w.cancel()
	w.choose("Small")
	w.enter("Play", "play")
	if start := w.Wait(rig.Msg("start")); start.Width != 12 {
		w.t.Errorf("a small board is %v", start)
	}
	w.Control("Pause")
	w.more("Pause")
	w.choose("Resume")
	w.Wait(rig.Msg("resume"))
	w.steer()
	w.Wait(rig.Msg("over"))
	w.enter("Replay", "play")
	w.Wait(rig.Msg("over"))
	w.more("More")
	w.Control("Watch on")
	w.enter("Close", "play")
	w.enter("Menu", "menu")
}

func (w walker) gallery() {
	w.enter("Maps", "maps")
	w.enter("Cage", "map")
	w.visit("Edit a copy", "editor")
	w.leave()
	w.leave()
}

func (w walker) online() {
	w.enter("Multiplayer", "online")
	w.visit("Leaderboard", "leaderboard")
	w.visit("Join a room", "join")
	w.enter("Host a game", "lobby")
	w.visit("Change game", "room-rules")
	w.back()
	w.enter("Leave", "online")
	w.leave()
}

func (w walker) match() {
	w.choose(toLocalMatch...)
	w.Wait(rig.Screen("multiplayer"))
	w.enter("Names and colors", "players")
	if w.hasKeys {
		w.visit("Try your keys", "key-test")
	}
	w.enter("Done", "multiplayer")
	w.enter("Start match", "play")
	w.Wait(rig.Msg("over"))
	w.choose("Menu")
	w.enter("End match", "menu")
}

func (w walker) choose(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		w.Must(w.work(label))
	}
}

// enter chooses a control that leads to a screen.
func (w walker) enter(label, screen string) {
	w.t.Helper()
	w.choose(label)
	if shown := w.Wait(rig.Msg("screen")); shown.Name != screen {
		w.t.Fatalf("%s leads to %s, want %s", label, shown.Name, screen)
	}
}

func (w walker) leave() {
	w.t.Helper()
	w.back()
	w.Wait(rig.Msg("screen"))
}

func (w walker) visit(label, screen string) {
	w.t.Helper()
	w.enter(label, screen)
	w.leave()
}
