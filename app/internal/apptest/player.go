// Package apptest plays the whole game without a display, on a fake clock, for
// the tests of every screen.
package apptest

import (
	"bytes"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/snake/snake/app/internal/eventlog"
	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/shell"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Player is someone at the game.
type Player struct {
	*shell.Shell
	T   *testing.T
	App *kittest.App
	// Folder holds the player's data.
	Folder  string
	Speaker *Speaker
	// Gamepads are those that the game finds when it polls.
	Gamepads []*gamepad.Reading
	// Nearby stands in for the local network, which no test may reach.
	Nearby *Nearby
	// These describe the device, from the next launch.
	SystemLanguage msg.Language
	BrowserGame    fs.FS
	ScreenReaders  bool

	events bytes.Buffer
	seeds  rand.Source
}

// Run starts the game with some flags, for a new player.
func Run(t *testing.T, flags string, body func(*Player)) {
	t.Helper()
	folder := t.TempDir()
	cryptotest.SetGlobalRandom(t, 1) // for IDs, and for rooms' codes and food
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		p := &Player{T: t, App: app, Folder: folder, Speaker: new(Speaker), Nearby: new(Nearby), SystemLanguage: msg.English, seeds: rand.NewPCG(1, 0)}
		p.start(flags)
		defer p.stop()
		body(p)
	})
}

func (p *Player) start(flags string) {
	p.T.Helper()
	p.events.Reset()
	err := launch.Execute(strings.Fields(flags), io.Discard, func(request launch.Request) (err error) {
		request.Listen = loopback
		p.Shell, err = shell.Open(shell.Config{
			App: p.App, Place: storage.InFolder(p.Folder), Speaker: p.Speaker, Gamepads: p.readGamepads, Request: request, Seeds: p.seeds,
			Nearby: p.Nearby, Log: eventlog.New(&p.events), CheckDisplay: func() error { return nil },
			Language: p.SystemLanguage, BrowserGame: p.BrowserGame, ScreenReaders: p.ScreenReaders,
		})
		return err
	})
	if err != nil {
		p.T.Fatal(err)
	}
	p.App.Settle()
}

func (p *Player) stop() {
	if err := p.Close(); err != nil {
		p.T.Error(err)
	}
	p.App.Settle()
	msg.Use(msg.English)
	p.Window.Close() // or it would contend with the next for the app's zoom
}

// Relaunch closes the game and starts it again, on the same data.
func (p *Player) Relaunch(flags string) {
	p.T.Helper()
	p.stop()
	p.start(flags)
}

// Backup is a copy of a player's data.
type Backup struct{ folder, preferences string }

// preferencesKey is where the game keeps its one document in Preferences.
const preferencesKey = "snake"

// Backup closes the game, copies its data, and starts it again with no flags.
func (p *Player) Backup() Backup {
	p.T.Helper()
	p.stop()
	backup := Backup{p.copyOf(p.Folder), p.App.Preferences().String(preferencesKey)}
	p.start("")
	return backup
}

// Restore is [Player.Relaunch] on the data of a backup.
func (p *Player) Restore(backup Backup, flags string) {
	p.T.Helper()
	p.stop()
	p.Folder = p.copyOf(backup.folder)
	p.App.Preferences().SetString(preferencesKey, backup.preferences)
	p.start(flags)
}

func (p *Player) copyOf(folder string) string {
	p.T.Helper()
	copied := p.T.TempDir()
	if err := os.CopyFS(copied, os.DirFS(folder)); err != nil {
		p.T.Fatal(err)
	}
	return copied
}

// Until lets time pass until something is so, for a minute at most.
func (p *Player) Until(what string, done func() bool) {
	p.T.Helper()
	for range 2000 {
		if done() {
			return
		}
		p.App.Pass(30 * time.Millisecond)
	}
	p.T.Fatalf("a minute passed without %s; the screen says %q", what, p.Words())
}

// Want fails the test unless a value is as expected.
func Want[T comparable](p *Player, what string, got, expected T) {
	p.T.Helper()
	if got != expected {
		p.T.Errorf("%s = %v, want %v", what, got, expected)
	}
}
