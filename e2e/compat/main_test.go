//go:build linux

// Package compat has the first release's programs meet today's. `make
// test-compat` builds them from history and names their folder in
// SNAKE_RELEASE_DIR; without it, nothing runs here.
package compat

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

var releaseDir = os.Getenv("SNAKE_RELEASE_DIR")

func TestMain(m *testing.M) {
	if releaseDir != "" {
		rigtest.Main(m)
	}
}

// version is a set of the three programs.
type version string

const (
	release version = "release"
	today   version = "today"
)

// program returns the path of "snake", "snake-server" or "snake-tool".
func (v version) program(t *testing.T, name string) string {
	t.Helper()
	if v == release {
		return filepath.Join(releaseDir, name)
	}
	build := func() (string, error) { return rig.Build("github.com/snake/snake/cmd/"+name, rig.Desktop) }
	if name == "snake" {
		build = func() (string, error) { return rig.GameBinary(rig.Desktop) }
	}
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// serve starts a server, and returns its URL.
func (v version) serve(t *testing.T, database string) (url string, stop func()) {
	t.Helper()
	address, stop := rigtest.Serve(t, v.program(t, "snake-server"), database)
	return address.String(), stop
}

// tool runs snake-tool, and decodes its report into result.
func (v version) tool(t *testing.T, result any, args ...string) {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), v.program(t, "snake-tool"), append(args, "--json")...).CombinedOutput()
	if err != nil || json.Unmarshal(output, result) != nil {
		t.Fatalf("the tool of %s, given %v: %v\n%s", v, args, err, output)
	}
}

// game is a player's machine, with one version of the game on it.
type game struct{ rigtest.Game }

// install returns a game that has no data, and has yet to be launched.
func (v version) install(t *testing.T) game {
	t.Helper()
	return game{rigtest.New(t, rig.Options{Binary: v.program(t, "snake"), Env: []string{"FYNE_SCALE=0.5"}})}
}

// newPlayer is install with options that keep a test short: no animation, and a
// board that is over in three steps and nearly always has an apple in reach.
func (v version) newPlayer(t *testing.T) game {
	t.Helper()
	g := v.install(t)
	g.Must(profile.Profile{Options: func(o *storage.Options) {
		o.ReduceMotion, o.Solo.Size, o.Solo.Rules.Apples = true, engine.Size{Width: 5, Height: 5}, 5
	}}.Write(g.DataDir()))
	return g
}

func (g game) quit() {
	g.Must(g.CloseWindow())
	_, err := g.WaitExit()
	g.Must(err)
}

// score launches a solo game, and restarts it until one key leads over an apple
// to the edge. It returns the game's end.
func (g game) score(flags ...string) rig.Event {
	g.Must(g.Launch(append(flags, "--play")...))
	for ; ; g.Press(rig.PositionR) {
		start := g.Wait(rig.Msg("start"))
		g.Must(g.WaitLayout())
		for _, apple := range start.Food {
			if dx, dy := apple[0]-start.Head[0], apple[1]-start.Head[1]; dx == 0 && dy < 0 {
				g.Press("Up")
				return g.Wait(rig.Msg("over"))
			} else if dy == 0 {
				g.Press(map[bool]rig.Key{true: "Right", false: "Left"}[dx > 0])
				return g.Wait(rig.Msg("over"))
			}
		}
	}
}

// news is what the log says of a room or a submission.
type news struct {
	State, Link, Reason  string
	Players, Rank, Round int
}

func (g game) await(msg string, match func(news) bool) (n news) {
	g.Wait(func(e rig.Event) bool { return e.Msg == msg && json.Unmarshal(e.Line, &n) == nil && match(n) })
	return n
}
