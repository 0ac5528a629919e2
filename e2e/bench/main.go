//go:build linux

// Command bench measures the real game in a real window, and prints each
// figure beside that of a bare Fyne window in the same run. Arguments name
// the measures to take; with none it takes them all.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/snake/snake/e2e/internal/rig"
)

var measures = []struct {
	name, title string
	take        func()
}{
	{"frames", "CPU per frame", measureFrames},
	{"looks", "CPU per frame in each theme and on each map, watching a replay", measureLooks},
	{"drawing", "Drawing on a 100x100 map", measureDrawing},
	{"still", "Still screens", measureStill},
	{"latency", "From a key to the eyes' pixels", measureLatency},
	{"drift", "The step clock over a minute", measureDrift},
	{"start", "Start-up with 10,000 games played", measureStart},
	{"soak", "Memory over 500 games and screen changes", measureSoak},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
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
	for _, measure := range measures {
		if len(chosen) == 0 || slices.Contains(chosen, measure.name) {
			fmt.Printf("\n%s (%s)\n", measure.title, measure.name)
			measure.take()
		}
	}
	return nil
}
