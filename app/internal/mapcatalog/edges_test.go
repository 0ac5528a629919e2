package mapcatalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
)

// doors has a gap on each side, straight ahead of its snake.
const doors = `snakemap 1
name = Doors

########
#......#
...>....
#......#
########
`

func TestWhichMapsAlwaysWrap(t *testing.T) {
	catalog := mapcatalog.New(nil)
	for name, c := range map[string]struct {
		grid string
		want bool
	}{
		"gaps that face each other": {"######## #......# ...>.... #......# ########", true},
		"a gap that faces a wall":   {"######## #......# #..>.... #......# ########", false},
		"no gap":                    {"######## #......# #..>...# #......# ########", false},
		"a room across the edge":    {"........ ######## ...>.... ........ ........", true},
		"a sealed room":             {"###..... #.#..... ###..... ...>.... ........", false},
		"walls on two edges":        {"#......# #......# #..>...# #......# #......#", false},
	} {
		read, err := mapfile.Decode([]byte("snakemap 1\n"+strings.ReplaceAll(c.grid, " ", "\n")), "")
		if err != nil || catalog.AlwaysWraps(mapcatalog.Entry{Map: read.Map}) != c.want {
			t.Errorf("%s: want %v (%v)", name, c.want, err)
		}
	}
	for _, name := range maps.Names() {
		if m, err := maps.Generate(name, engine.Size{Width: 20, Height: 20}, 1); err != nil || catalog.AlwaysWraps(mapcatalog.Entry{Map: m}) {
			t.Errorf("a copy of %s always wraps (%v)", name, err)
		}
	}
}

func survivesTheEdge(p *apptest.Player) bool {
	games := len(p.Logged("over"))
	p.Keys("Right")
	p.App.Pass(2 * time.Second)
	return len(p.Logged("over")) == games && len(p.Logged("step")) > 5
}

func TestAMapThatNeedsWrappingIsPlayedWithIt(t *testing.T) {
	for way, start := range map[string]func(*apptest.Player){
		"its card": func(p *apptest.Player) {
			p.MustSee("edges always wrap")
			p.Tap("Play")
		},
		"setup": func(p *apptest.Player) {
			p.Host.Home()
			p.Tap("Change game", "Doors", "Hard")
			p.MustSee("edges always wrap")
			p.Tap("Play")
		},
		"the editor": func(p *apptest.Player) {
			p.Tap("Edit")
			p.MustSee("edges always wrap")
			p.Keys("T")
		},
	} {
		apptest.Run(t, "", func(p *apptest.Player) {
			p.Drop("doors.snakemap", doors)
			start(p)
			apptest.Want(p, "wrapping from "+way, survivesTheEdge(p), true)
			apptest.Want(p, "the edges for other maps", p.Profile.Options().Solo.Rules.Edges, engine.Solid)
		})
	}
}

func TestOnlyTheFlagForEdgesOverrulesAMap(t *testing.T) {
	path := filepath.Join(t.TempDir(), "doors.snakemap")
	if err := os.WriteFile(path, []byte(doors), 0o600); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]bool{"": true, "--difficulty normal": true, "--walls solid": false} {
		apptest.Run(t, "--play --map "+path+" "+flags, func(p *apptest.Player) {
			apptest.Want(p, "the screen says so with "+flags, p.Sees("edges wrap"), want)
			apptest.Want(p, "wrapping with "+flags, survivesTheEdge(p), want)
		})
	}
}
