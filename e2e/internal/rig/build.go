//go:build linux

package rig

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"sync"
)

const (
	gamePackage = "github.com/snake/snake"
	appID       = "io.github.snake.snake"
)

// PinSeeds is the linker flag that gives ranked games the same seeds in every launch.
const PinSeeds = "-X " + gamePackage + "/app.pinnedSeeds=1"

// Driver is the Fyne driver that a program is built with.
type Driver uint8

// The drivers. Mobile takes the mouse as a finger, gets no keys and does not
// notice the focus.
const (
	Desktop Driver = iota
	Mobile
)

// PhoneDensity is how many pixels the Mobile driver draws to a unit.
const PhoneDensity = 1.4

// PhonePixels returns the Mobile driver's window for a screen of so many units.
func PhonePixels(width, height float64) image.Point {
	return image.Pt(int(math.Ceil(width*PhoneDensity)), int(math.Ceil(height*PhoneDensity)))
}

var drivers = [...]struct{ tags, variable string }{
	Desktop: {"", "SNAKE_E2E_BINARY"},
	Mobile:  {"mobile", "SNAKE_E2E_MOBILE_BINARY"},
}

type target struct {
	importPath string
	driver     Driver
	// overlay is for go build, and may be empty.
	overlay string
}

var builds struct {
	sync.Mutex
	paths map[target]string
}

// GameBinary returns the program that SNAKE_E2E_BINARY or
// SNAKE_E2E_MOBILE_BINARY names, or else builds the game with [PinSeeds].
func GameBinary(driver Driver) (string, error) {
	if path := os.Getenv(drivers[driver].variable); path != "" {
		return filepath.Abs(path)
	}
	return Build(gamePackage, driver)
}

// Build builds a main package, once in a process, and returns the program's
// path. Call [RemoveBuilds] before exiting.
func Build(importPath string, driver Driver) (string, error) {
	return build(target{importPath: importPath, driver: driver})
}

func build(t target) (string, error) {
	return buildOnce(t, func(path string) error {
		return runInCheckout(nil, "go", "build", "-tags", drivers[t.driver].tags, "-overlay", t.overlay, "-ldflags", PinSeeds, "-o", path, t.importPath)
	})
}

// buildOnce has create write to a path in a new folder, unless it has before.
func buildOnce(key target, create func(path string) error) (string, error) {
	builds.Lock()
	defer builds.Unlock()
	if path, ok := builds.paths[key]; ok {
		return path, nil
	}

	dir, err := os.MkdirTemp("", "snake-build-")
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, filepath.Base(key.importPath))
	if err := create(path); err != nil {
		_ = os.RemoveAll(dir)
		return "", err
	}
	if builds.paths == nil {
		builds.paths = map[target]string{}
	}
	builds.paths[key] = path
	return path, nil
}

// RemoveBuilds deletes the programs that [Build] made.
func RemoveBuilds() {
	builds.Lock()
	defer builds.Unlock()
	for _, path := range builds.paths {
		_ = os.RemoveAll(filepath.Dir(path)) // a leftover temporary folder is harmless
	}
	clear(builds.paths)
}
