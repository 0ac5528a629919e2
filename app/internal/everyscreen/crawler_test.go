package everyscreen_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/online/onlinetest"
)

// A control is reached by tapping a path of others, from the main menu.
type path []kit.ControlID

// crawler tries every control that taps can reach, once on each screen and dialog.
type crawler struct {
	*apptest.Player
	// data is a copy of the player's data, from which every path starts.
	data  apptest.Backup
	queue []path
	seen  map[string]bool
}

// tryFunc works the last control of a path, which lies at a place, and then calls discover.
type tryFunc func(c *crawler, p path, at fyne.Position)

func crawl(t *testing.T, size fyne.Size, browserGame fs.FS, try tryFunc) {
	t.Setenv("HOME", t.TempDir()) // for exports, and for the file picker
	t.Setenv("USERPROFILE", os.Getenv("HOME"))
	writeAnotherDevicesExport(t, filepath.Join(os.Getenv("HOME"), "another.snakedata"))
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		c := &crawler{Player: g.Player, seen: map[string]bool{}}
		c.BrowserGame = browserGame
		c.makeHistory()
		c.data = c.Backup()
		c.restart(size)
		for c.discover(nil); len(c.queue) > 0; c.queue = c.queue[1:] {
			c.restart(size)
			c.follow(c.queue[0], try)
		}
		for _, screen := range everyScreen {
			if !c.seen[screen] {
				t.Errorf("no tap led to the screen %q", screen)
			}
		}
		t.Logf("%d screens and controls", len(c.seen))
	})
}

var everyScreen = []string{
	"menu", "setup", "play", "daily", "online", "multiplayer", "lobby", "room-rules", "leaderboard",
	"scores", "stats", "achievements", "settings", "looks", "keys", "help", "maps", "map", "editor", "files",
	"journey", "twists", "key-test", "language", "import",
}

func writeAnotherDevicesExport(t *testing.T, name string) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Score()
		p.Keys("M")
		var export bytes.Buffer
		if err := p.Profile.ExportTo(p.T.Context(), &export, nil); err != nil {
			p.T.Fatal(err)
		}
		if err := os.WriteFile(name, export.Bytes(), 0o600); err != nil {
			p.T.Fatal(err)
		}
	})
}

// makeHistory gives the player everything that a slip could destroy.
func (c *crawler) makeHistory() {
	c.Drop("yard.snakemap", "snakemap 1\nname = Yard\n\n"+strings.Repeat("............\n", 11)+"...........#\n")
	c.Host.Open(route.Editor{From: engine.OpenMap(engine.Size{Width: 12, Height: 12})})
	c.Keys("Left", "Space")
	c.Relaunch("--play")
	c.Score()
	c.Keys("Return")
	c.Eat(1)
	c.Keys("Escape")
}

func (c *crawler) restart(size fyne.Size) {
	c.NewServer(0) // The last one keeps the seat of the last path.
	c.Restore(c.data, "--name Ann --server "+onlinetest.URL)
	c.Resize(size.Width, size.Height)
}

func (c *crawler) follow(p path, try tryFunc) {
	for _, id := range p[:len(p)-1] {
		if at, found := c.place(id); found {
			c.TapAt(at)
			c.rest()
		}
	}
	at, found := c.place(p[len(p)-1])
	if !found {
		c.T.Errorf("%v: the control has gone", p)
		return
	}
	try(c, p, at)
}

// rest waits until taps count again. It draws no frames, which only cost time.
func (c *crawler) rest() {
	time.Sleep(time.Second)
	c.App.Settle()
}

// discover queues the controls on show that this screen has not offered before.
func (c *crawler) discover(p path) {
	screen := c.Last("screen").Name
	c.seen[screen] = true
	controls := kit.ListControls(c.Root())
	// Cancel and its like are new controls in each dialog, which its first control tells apart.
	var dialog kit.ControlID
	if len(controls) > 0 && len(kittest.Find[*kit.Scrim](c.Root())) > 0 {
		dialog = controls[0].ID
	}
	for _, control := range controls {
		if control.ID == "" {
			c.T.Errorf("%v: %q has no ID", p, control.Label)
		}
		// A fake clock cannot wait for a real socket.
		hosts := strings.Contains(strings.ToLower(control.Label.English()), "host a game")
		if key := fmt.Sprint(screen, dialog, control.ID); !c.seen[key] && !hosts {
			c.seen[key] = true
			c.queue = append(c.queue, append(slices.Clip(p), control.ID))
		}
	}
}

// place scrolls to a control, and returns where to tap it.
func (c *crawler) place(id kit.ControlID) (fyne.Position, bool) {
	c.ScrollTo(string(id))
	for _, control := range kit.ListControls(c.Root()) {
		if control.ID == id {
			return control.Box.Center(), true
		}
	}
	return fyne.Position{}, false
}
