//go:build linux

package rig

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"strconv"
)

// Size returns the size of the window in pixels.
func (g *Game) Size() (image.Point, error) {
	output, err := g.display.run("xdotool", "getwindowgeometry", g.window)
	if err != nil {
		return image.Point{}, err
	}
	var size image.Point
	_, geometry, _ := bytes.Cut(output, []byte("Geometry:"))
	if _, err := fmt.Sscanf(string(geometry), "%dx%d", &size.X, &size.Y); err != nil {
		return image.Point{}, fmt.Errorf("read the window's size from %q: %w", output, err)
	}
	return size, nil
}

// WaitBounds waits until the window has a place and size on the screen.
func (g *Game) WaitBounds(want image.Rectangle) error {
	position, size := fmt.Appendf(nil, "Position: %d,%d ", want.Min.X, want.Min.Y), fmt.Appendf(nil, "Geometry: %dx%d\n", want.Dx(), want.Dy())
	return g.poll(fmt.Sprint("a window at ", want), func() bool {
		output, _ := g.display.run("xdotool", "getwindowgeometry", g.window)
		return bytes.Contains(output, position) && bytes.Contains(output, size)
	})
}

// Resize gives the window a size, and fails if the window will not take it.
// The game redraws a little later: see [Game.WaitPicture].
func (g *Game) Resize(size image.Point) error {
	// The request is repeated because a window that is still opening sets its own size.
	return g.poll(fmt.Sprint("a window of ", size), func() bool {
		if g.display.xdotool("windowsize", g.window, strconv.Itoa(size.X), strconv.Itoa(size.Y)) != nil {
			return false
		}
		got, err := g.Size()
		return err == nil && got == size
	})
}

// MoveWindow returns once the window is there, so that two moves are never merged.
func (g *Game) MoveWindow(to image.Point) error {
	want := fmt.Appendf(nil, "Position: %d,%d ", to.X, to.Y)
	return g.process.poll(g.options.Timeout, fmt.Sprint("a window at ", to), func() bool {
		output, _ := g.display.run("xdotool", "windowmove", g.window, strconv.Itoa(to.X), strconv.Itoa(to.Y),
			"getwindowgeometry", g.window)
		return bytes.Contains(output, want)
	})
}

// Blur gives the focus to another window, which covers one pixel of the game.
func (g *Game) Blur() error {
	if err := g.distraction.stop(); err != nil {
		return err
	}
	var err error
	if g.distraction, err = g.display.spawn(exec.Command("xev", "-geometry", "1x1", "-bw", "0")); err != nil {
		return err
	}
	return g.poll("the focus to leave", func() bool {
		active := g.display.activeWindow()
		return active != "" && active != g.window
	})
}

// Focus undoes Blur.
func (g *Game) Focus() error {
	// If the other window went first, the focus would flicker on its way back.
	if err := g.poll("the focus to return", func() bool {
		return g.display.xdotool("windowactivate", g.window) == nil && g.display.activeWindow() == g.window
	}); err != nil {
		return err
	}
	return g.distraction.stop()
}

// CloseWindow asks the window to close, as its close button would.
func (g *Game) CloseWindow() error { return g.Press(closeKey) }

// closeKey is the one binding in openbox.xml.
const closeKey Key = "super+F4"

// ScreenshotPNG returns the part of the window that is on the screen.
func (g *Game) ScreenshotPNG() ([]byte, error) {
	return g.display.run("import", "-silent", "-window", g.window, "-strip", "png24:-")
}

// Screenshot is ScreenshotPNG, decoded.
func (g *Game) Screenshot() (image.Image, error) {
	data, err := g.ScreenshotPNG()
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

// WaitPicture takes screenshots until one matches, and returns the last one taken.
func (g *Game) WaitPicture(match func(image.Image) bool) (image.Image, error) {
	var picture image.Image
	var shotErr error
	if err := g.poll("a matching picture", func() bool {
		picture, shotErr = g.Screenshot()
		return shotErr != nil || match(picture)
	}); err != nil {
		return picture, err
	}
	return picture, g.explain(shotErr)
}
