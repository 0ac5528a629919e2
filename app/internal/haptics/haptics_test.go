package haptics

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/sounds"
)

func TestEffectsBecomePulses(t *testing.T) {
	for name, c := range map[string]struct {
		effects []sounds.Effect
		apart   time.Duration
		want    []pulse
	}{
		"a game": {
			[]sounds.Effect{sounds.Count, sounds.Go, sounds.Turn, sounds.Eat, sounds.Star, sounds.RivalCrash, sounds.Crash, sounds.NewBest},
			time.Second, []pulse{light, light, medium, heavy, celebration},
		},
		"menus":                  {[]sounds.Effect{sounds.Move, sounds.Choose}, time.Second, nil},
		"very quick apples":      {slices.Repeat([]sounds.Effect{sounds.Eat}, 10), 30 * ms, []pulse{light, light, light}},
		"a crash after an apple": {[]sounds.Effect{sounds.Eat, sounds.Crash}, ms, []pulse{light, heavy}},
		"an apple after a best":  {[]sounds.Effect{sounds.NewBest, sounds.Eat}, 200 * ms, []pulse{celebration}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var felt []pulse
			player := Player{vibrate: func(p pulse) { felt = append(felt, p) }}
			for _, effect := range c.effects {
				player.Play(effect)
				time.Sleep(c.apart)
			}
			if !slices.Equal(felt, c.want) {
				t.Errorf("%s: felt %v, want %v", name, felt, c.want)
			}
		})
	}
}
