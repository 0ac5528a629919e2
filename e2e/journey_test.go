//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

func TestAFinishedLevelKeepsItsStarsAndOpensTheNext(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]rig.Options{"keys": desktop, "touch": phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			touch := options.Driver == rig.Mobile
			p := newPlayer(t, options, profile.Profile{Options: func(o *storage.Options) { o.Pad = touch }})
			choose := p.Choose
			if touch {
				choose = p.Tap
			}
			p.Must(p.Launch())
			choose("Journey", "Level 1")
			over, err := p.FinishLevel(journey.Levels()[0].Setup())
			p.Must(err)
			p.Control("Next level")
			p.Must(p.Kill())

			p.Must(p.Launch())
			choose("Journey")
			p.WaitValue("Level 1", msg.JourneyStars(over.Stars).English())
			choose("Level 2")
			if start := p.Wait(rig.Msg("start")); over.Stars == 0 || !strings.Contains(start.String(), `"level":2,`) {
				t.Errorf("after %v, the next level began as %v", over, start)
			}
		})
	}
}
