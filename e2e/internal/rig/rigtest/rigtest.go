//go:build linux

// Package rigtest ties a [rig.Game] to a test.
package rigtest

import (
	"image"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/internal/testenv"
)

// Main is the body of a TestMain. It deletes the programs that the tests built.
func Main(m *testing.M) {
	defer rig.RemoveBuilds()
	m.Run()
}

// Game is a [rig.Game] whose common actions fail the test on an error. Pass the
// errors of the others to Must.
type Game struct {
	*rig.Game
	tb testing.TB
}

// New returns a game that is ready to launch, and is closed when the test ends.
func New(tb testing.TB, options rig.Options) Game {
	tb.Helper()
	testenv.NeedPrograms(tb, rig.Programs()...)
	game, err := rig.New(options)
	g := Game{game, tb}
	g.Must(err)
	tb.Cleanup(func() {
		if err := game.Close(); err != nil {
			tb.Error(err)
		}
	})
	return g
}

// Launch is New followed by [rig.Game.Launch].
func Launch(tb testing.TB, options rig.Options, args ...string) Game {
	tb.Helper()
	g := New(tb, options)
	g.Must(g.Launch(args...))
	return g
}

// Must fails the test if there is an error.
func (g Game) Must(err error) {
	g.tb.Helper()
	if err != nil {
		g.tb.Fatal(err)
	}
}

// Wait is [rig.Game.Wait].
func (g Game) Wait(match rig.Match) rig.Event {
	g.tb.Helper()
	event, err := g.Game.Wait(match)
	g.Must(err)
	return event
}

// Events is [rig.Game.Events].
func (g Game) Events() []rig.Event {
	g.tb.Helper()
	events, err := g.Game.Events()
	g.Must(err)
	return events
}

// Press is [rig.Game.Press].
func (g Game) Press(keys ...rig.Key) {
	g.tb.Helper()
	g.Must(g.Game.Press(keys...))
}

// Click is [rig.Game.Click].
func (g Game) Click(at image.Point) {
	g.tb.Helper()
	g.Must(g.Game.Click(at))
}

// Drag is [rig.Game.Drag].
func (g Game) Drag(from, to image.Point) {
	g.tb.Helper()
	g.Must(g.Game.Drag(from, to))
}

// Size is [rig.Game.Size].
func (g Game) Size() image.Point {
	g.tb.Helper()
	size, err := g.Game.Size()
	g.Must(err)
	return size
}

// WaitPicture is [rig.Game.WaitPicture].
func (g Game) WaitPicture(match func(image.Image) bool) image.Image {
	g.tb.Helper()
	picture, err := g.Game.WaitPicture(match)
	g.Must(err)
	return picture
}
