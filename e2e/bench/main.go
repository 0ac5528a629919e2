//go:build linux

// Command bench measures the real game in a real window, and prints each
// figure beside that of a bare Fyne window, or of the release, in the same run. Arguments name
// the measures to take; with none it takes them all.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/snake/snake/e2e/internal/rig"
)

type measure struct {
	name, title string
	take        func()
}

var measures = []measure{
	{"frames", "CPU per frame", measureFrames},
	{"looks", "CPU per frame in each theme and on each map, watching a replay", measureLooks},
	{"drawing", "Drawing on a 100x100 map", measureDrawing},
	{"still", "Still screens", measureStill},
	{"latency", "From a key to the eyes' pixels", measureLatency},
	{"swap", "Steps drawn late when the swap waits for a 60 Hz refresh", measureSwap},
	{"drift", "The step clock over a minute", measureDrift},
	{"start", "Start-up with 10,000 games played", measureStart},
	{"soak", "Memory over 500 games and screen changes", measureSoak},
}

var releasePath = flag.String("release", "", "the first release's game, to compare with; built from history if empty")

// releaseBinary returns the path of the first release's game.
var releaseBinary = sync.OnceValue(func() string {
	if *releasePath != "" {
		return must(filepath.Abs(*releasePath))
	}
	build := exec.Command("scripts/build-release.sh")
	build.Stderr = os.Stderr
	return filepath.Join(strings.TrimSpace(string(must(build.Output()))), "snake")
})

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// failure carries an error out of a measure, through the deferred calls that
// stop its processes.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func run(chosen []string) (err error) {
	for _, name := range chosen {
		if !slices.ContainsFunc(measures, func(m measure) bool { return m.name == name }) {
			return fmt.Errorf("there is no measure called %q", name)
		}
	}
	defer rig.RemoveBuilds()
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	for _, m := range measures {
		if len(chosen) == 0 || slices.Contains(chosen, m.name) {
			fmt.Printf("\n%s (%s)\n", m.title, m.name)
			m.take()
		}
	}
	return nil
}
