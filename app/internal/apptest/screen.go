package apptest

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

// WindowSizes are those that every screen must fit.
var WindowSizes = []fyne.Size{{Width: 320, Height: 568}, {Width: 568, Height: 320}, {Width: 640, Height: 720}, {Width: 844, Height: 390}, {Width: 1920, Height: 1080}}

// Root returns all that the window shows.
func (p *Player) Root() fyne.CanvasObject { return p.Window.Content() }

// Words returns each line of text on show.
func (p *Player) Words() (words []string) {
	for _, text := range kittest.Find[*canvas.Text](p.Root()) {
		words = append(words, text.Object.Text)
	}
	return words
}

// Sees reports whether a phrase is on show.
func (p *Player) Sees(phrase string) bool {
	return strings.Contains(strings.Join(p.Words(), " "), phrase)
}

// MustSee ends the test unless every phrase is on show.
func (p *Player) MustSee(phrases ...string) {
	p.T.Helper()
	for _, phrase := range phrases {
		if !p.Sees(phrase) {
			p.T.Fatalf("%q is not among %q", phrase, p.Words())
		}
	}
}

// Await lets time pass until a phrase is on show.
func (p *Player) Await(phrase string) {
	p.T.Helper()
	p.Until("the words "+phrase, func() bool { return p.Sees(phrase) })
}

// CheckFit looks for controls that are too small or stick out, and for labels cut short.
func (p *Player) CheckFit(what string) {
	p.T.Helper()
	size := p.Window.Canvas().Size()
	for _, item := range kittest.Find[kit.Item](p.Root()) {
		if box := item.Box; min(box.W, box.H) < 43.99 || box.X < 0 || box.X+box.W > size.Width {
			p.T.Errorf("%s at %v: %q lies at %+v", what, size, item.Object.Label().String(), box)
		}
	}
	for _, panel := range kittest.Find[*kit.Menu](p.Root()) {
		if box := panel.Box; box.Y < 0 || box.Y+box.H > size.Height+0.01 {
			p.T.Errorf("%s at %v: a menu lies at %+v", what, size, box)
		}
	}
	for _, line := range kittest.Find[*kit.Line](p.Root()) {
		if line.Object.Clipped() {
			p.T.Errorf("%s at %v: %q is cut short", what, size, line.Object)
		}
	}
}

// Screenshot writes the window to NAME.png in the folder that SNAKE_TEST_SCREENSHOTS names, if it is set.
func (p *Player) Screenshot(name string) {
	p.T.Helper()
	folder := os.Getenv("SNAKE_TEST_SCREENSHOTS")
	if folder == "" {
		return
	}
	p.App.Pass(2 * kit.FadeTime)
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, p.Window.Canvas().Capture()), os.WriteFile(filepath.Join(folder, name+".png"), file.Bytes(), 0o644)); err != nil {
		p.T.Fatal(err)
	}
}
