//go:build linux

package e2e

import (
	"slices"
	"strconv"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
)

func TestQuickTurnsQueue(t *testing.T) {
	t.Parallel()
	// The first key takes its step at once, and the rest come within the next.
	for name, c := range map[string]struct {
		keys []rig.Key
		want []string
	}{
		"a U-turn is no reversal": {[]rig.Key{"Right", "Up", "Left"}, []string{"right", "up", "left", "left"}},
		"a reversal is dropped":   {[]rig.Key{"Right", "Left", "Down"}, []string{"right", "down", "down"}},
		"three turns at most": {
			[]rig.Key{"Right", "Up", "Right", "Up", "Right", "Up", "Right", "Up", "Right", "Up", "Right"},
			[]string{"right", "up", "right", "up", "up", "up"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, desktop, profile.Profile{})
			p.play(endless...)
			p.burst(c.keys...)
			if got := headings(p.steps(len(c.want))); !slices.Equal(got, c.want) {
				t.Errorf("the snake went %v, want %v", got, c.want)
			}
		})
	}
}

// On AZERTY, the position of A bears a Q, which would otherwise leave the game.
func TestWASDGoesByPosition(t *testing.T) {
	t.Parallel()
	for _, layout := range []string{"us", "fr", "ru"} {
		t.Run(layout, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, desktop, profile.Profile{})
			p.Must(p.SetLayout(layout))
			p.play(endless...)
			p.Press(rig.PositionA, rig.PositionS, rig.PositionD, rig.PositionW)
			p.expectCourse("left", "down", "right", "up")
		})
	}
}

// A Russian layout has no P or R.
func TestShortcutsGoByPositionWhereTheirLettersAreMissing(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	p.Must(p.SetLayout("ru"))
	p.play(endless...)
	p.Press(rig.PositionR)
	p.Wait(rig.Msg("start"))
	p.Press("Up", rig.PositionP)
	p.Wait(rig.Msg("pause"))
}

func TestAReboundKeySteersAfterARelaunch(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	p.Must(p.Launch())
	p.Choose("Settings", "Keys")
	p.Press("Return") // the first action is Up
	p.Press("p")
	p.Wait(rig.Notice("the key for Pause"))
	p.Press("e")
	p.Wait(rig.Sound("menu"))
	p.quit()

	p.play(endless...)
	p.Press("d", "w", "s", "a", "e")
	p.expectCourse("right", "down", "left", "up")

	p.Press("Escape")
	p.Choose("Settings", "Keys", "Back to the defaults")
	p.quit()
	p.play(endless...)
	p.Press("d", "e", "s", "a", "w")
	p.expectCourse("right", "down", "left", "up")
}

func TestATypedNameIsTextAndIsRemembered(t *testing.T) {
	t.Parallel()
	// The first is all shortcuts and steering keys.
	for layout, name := range map[string]string{"us": "Mr Q wasp", "ru": "женя"} {
		t.Run(layout, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
			p.Must(p.SetLayout(layout))
			p.Must(p.Launch())
			p.Choose("Play")
			over := p.eatAndCrash(p.Wait(rig.Msg("start")))
			p.Choose("Player 1")
			p.Answer(name)
			p.Control(name)
			if notices := p.logged(rig.Msg("notice")); len(notices) > 0 {
				t.Errorf("a letter acted as a shortcut: %v", notices)
			}
			p.quit()

			p.Must(p.Launch())
			p.Choose("menu.records")
			p.WaitValue("1.  "+name, strconv.Itoa(over.Score))
		})
	}
}
