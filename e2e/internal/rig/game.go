//go:build linux

package rig

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/snake/snake/e2e/internal/netns"
	"github.com/snake/snake/internal/testenv/soundcard"
)

// Options says how to run a game. The zero value is the desktop build, with no
// sound card, on a screen of 1280x1200.
type Options struct {
	Driver  Driver
	Binary  string        // a program to run in place of the game; it is passed --log and --listen too
	Screen  image.Point   // the size of the screen in pixels
	Env     []string      // further NAME=value entries, such as FYNE_SCALE=2
	Sound   bool          // whether there is a sound card, which is then Game.Sound
	Timeout time.Duration // for each wait; DefaultTimeout if zero
	// Network is a private one, on which the game may announce, look and listen.
	// Without it the game is held to loopback.
	Network *netns.Machine
}

// A Game is one player's machine and the game on it. It is for one goroutine at a time.
type Game struct {
	// Home holds all that the game stores. It lasts from New to Close.
	Home string
	// Sound is the sound card, if Options asked for one.
	Sound *soundcard.Card

	options  Options
	display  display
	launches int
	process  *process
	window   string
	log      eventLog
	// otherLayout is set while the keyboard is not a US one.
	otherLayout bool
	// distraction is the window that has taken the focus from the game.
	distraction *process
}

// New builds the game and starts its display. Files can be put in Home before
// Launch. The caller must Close the Game.
func New(options Options) (*Game, error) {
	options.Screen = cmp.Or(options.Screen, image.Pt(1280, 1200))
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	if options.Binary == "" {
		var err error
		if options.Binary, err = GameBinary(options.Driver); err != nil {
			return nil, err
		}
	}
	dir, err := os.MkdirTemp("", "snake-rig-")
	if err != nil {
		return nil, err
	}
	g := &Game{Home: filepath.Join(dir, "home"), options: options, display: display{dir: dir}}
	if err := g.prepare(); err != nil {
		return nil, errors.Join(err, g.Close())
	}
	return g, nil
}

func (g *Game) prepare() error {
	if err := errors.Join(os.MkdirAll(g.ConfigDir(), 0o700), os.MkdirAll(g.TempDir(), 0o700)); err != nil {
		return err
	}
	if g.options.Sound {
		var err error
		if g.Sound, err = soundcard.Open(g.display.dir); err != nil {
			return err
		}
	}
	return g.display.start(g.options.Screen)
}

// ConfigDir is the game's XDG_CONFIG_HOME, under which the desktop build keeps its data.
func (g *Game) ConfigDir() string { return filepath.Join(g.Home, ".config") }

// TempDir is the game's TMPDIR, under which the mobile build keeps its data.
func (g *Game) TempDir() string { return filepath.Join(g.Home, "tmp") }

// DataDir is the folder of the game's Preferences and all else that it stores.
func (g *Game) DataDir() string {
	if g.options.Driver == Mobile {
		return filepath.Join(g.TempDir(), "fyne-test", appID)
	}
	return filepath.Join(g.ConfigDir(), "fyne", appID)
}

// Launch starts the game and waits until its window has the focus. Once the
// game has ended it can be launched again, with the same data and a new log.
func (g *Game) Launch(args ...string) error {
	if g.options.Network == nil {
		// This turns discovery off too, and unlike --no-discovery the release knows it.
		args = append([]string{"--listen", "127.0.0.1:0"}, args...)
	}
	path := filepath.Join(g.display.dir, fmt.Sprint("launch-", g.launches+1, ".log"))
	if err := g.start(append([]string{"--log", path}, args...)); err != nil {
		return err
	}
	g.log = eventLog{path: path}
	if err := g.poll("the window", func() bool {
		g.window = g.display.activeWindow()
		return g.window != ""
	}); err != nil {
		return err
	}
	// The mobile driver does not start until its window has been moved or resized.
	return g.explain(errors.Join(g.MoveWindow(image.Pt(1, 1)), g.MoveWindow(image.Point{})))
}

func (g *Game) start(args []string) (err error) {
	if g.Running() {
		return errors.New("launch: the game is already running")
	}
	if err := g.clearDisplay(); err != nil {
		return err
	}
	g.launches++
	cmd := g.options.Network.Command(g.options.Binary, args...)
	cmd.Dir, cmd.Env = g.Home, g.env()
	g.process, err = startProcess(cmd, filepath.Join(g.display.dir, fmt.Sprint("launch-", g.launches, ".out")))
	return err
}

// clearDisplay waits out any earlier window, which could pass for the next one.
func (g *Game) clearDisplay() error {
	if err := g.distraction.stop(); err != nil {
		return err
	}
	return g.display.manager.poll(DefaultTimeout, "an empty screen", func() bool { return g.display.activeWindow() == "" })
}

func (g *Game) env() []string {
	sound := soundcard.None()
	if g.Sound != nil {
		sound = g.Sound.Env()
	}
	own := []string{"HOME=" + g.Home, "XDG_CONFIG_HOME=" + g.ConfigDir(), "TMPDIR=" + g.TempDir(), sound}
	return slices.Concat(g.display.env(), own, g.options.Env)
}

// Running reports whether the game's process is alive.
func (g *Game) Running() bool { return g.process != nil && g.process.running() }

// Kill ends the game as kill -9 does.
func (g *Game) Kill() error { return g.process.signal(syscall.SIGKILL, g.options.Timeout) }

// Terminate sends SIGTERM and waits for the game to exit.
func (g *Game) Terminate() error {
	return g.explain(g.process.signal(syscall.SIGTERM, g.options.Timeout))
}

// AtOnce stops the game while input is sent, so that the game gets all of it
// together however busy the machine is.
func (g *Game) AtOnce(send func() error) error {
	if err := g.process.cmd.Process.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	return errors.Join(send(), g.process.cmd.Process.Signal(syscall.SIGCONT))
}

// WaitExit waits for the game to exit and returns its status, or -1 if a signal ended it.
func (g *Game) WaitExit() (int, error) {
	if err := g.process.wait(g.options.Timeout); err != nil {
		return 0, g.explain(err)
	}
	return g.process.cmd.ProcessState.ExitCode(), nil
}

// Output returns what the latest launch has printed, on stdout and stderr.
func (g *Game) Output() string { return g.process.output() }

// Close ends every process that the Game started and deletes its files.
func (g *Game) Close() error {
	var err error
	if g.Running() {
		err = g.Kill()
	}
	if g.Sound != nil {
		err = errors.Join(err, g.Sound.Close())
		g.Sound = nil
	}
	return errors.Join(err, g.distraction.stop(), g.display.close(), os.RemoveAll(g.display.dir))
}

// Until waits for something that the log does not tell, such as a file.
func (g *Game) Until(what string, done func() bool) error { return g.poll(what, done) }

func (g *Game) poll(what string, done func() bool) error {
	return g.explain(g.process.poll(g.options.Timeout, what, done))
}

// explain adds what the game last said to an error.
func (g *Game) explain(err error) error {
	if err == nil {
		return nil
	}
	log, _ := os.ReadFile(g.log.path) // it may not exist yet
	return fmt.Errorf("%w\n--- end of the log ---\n%s--- end of the output ---\n%s", err, tail(brief(string(log)), 20), tail(g.Output(), 60))
}
