//go:build linux

package e2e

import (
	"image"
	"testing"
	"time"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/storage"
)

// stroke is the length of a swipe, in pixels.
const stroke = 120

var strokes = map[string]image.Point{"up": {Y: -stroke}, "down": {Y: stroke}, "left": {X: -stroke}, "right": {X: stroke}}

func TestOneDragMakesSeveralTurnsBeforeItEnds(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]rig.Options{"finger": phone, "mouse": desktop} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, options, profile.Profile{})
			p.play(endless...)
			course := []string{"right", "down", "left", "up"}
			at := p.Size().Div(3)
			p.Must(p.MouseDown(at))
			for _, dir := range course {
				to := at.Add(strokes[dir])
				p.Must(p.MouseMove(at, to))
				p.Wait(heading(dir))
				at = to
			}
			p.Must(p.MouseUp())
			p.expectCourse(course...)
		})
	}
}

// The mobile driver lets a flick coast for half a second after the finger lifts.
func TestSwipesInQuickSuccessionLeaveNoPhantomTurn(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, phone, profile.Profile{})
	p.play(endless...)
	size := p.Size()
	swipe := func(from image.Point, dir string, length int) { p.Drag(from, from.Add(strokes[dir].Mul(length))) }
	swipe(size.Div(4), "right", 3)
	swipe(image.Pt(size.X/4, 30), "down", 1) // from the score
	p.expectCourse("right", "down")
	swipe(size.Sub(image.Pt(10, 10)), "left", 3) // from below the board
	swipe(size.Div(2), "up", 1)
	p.expectCourse("right", "down", "left", "up")
}

func TestThePadSteersOnTouchDown(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, phone, profile.Profile{Options: func(o *storage.Options) { o.Pad = true }})
	p.play(endless...)
	course := []string{"left", "down", "right", "up"}
	for _, dir := range course {
		p.Must(p.MouseDown(p.Control("Pad " + dir).Center()))
		p.Wait(heading(dir))
		p.Must(p.MouseUp())
	}
	p.expectCourse(course...)
}

// The mobile driver reports a press of 300 ms as a secondary tap.
func TestASlowPressWorksEveryKindOfControl(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, phone, profile.Profile{})
	p.Must(p.Launch())
	for _, label := range []string{"Settings", "setup.wrap-switch", "Show the whole board", "Turns", "Back"} {
		control, err := p.ScrollTo(label)
		p.Must(err)
		p.Must(p.Hold(control.Target(), 400*time.Millisecond))
		if chosen := p.Wait(rig.Msg("choose")); chosen.Label != label && chosen.ID != label {
			t.Errorf("a press on %s chose %s", label, chosen.Label)
		}
	}
}
