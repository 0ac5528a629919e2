// Package haptics lets the player feel the game's sound effects, on the phones
// and in the browsers that can vibrate.
package haptics

import (
	"sync"
	"time"

	"github.com/snake/snake/sounds"
)

// A pulse is a kind of vibration. They are in order of importance.
type pulse uint8

const (
	none pulse = iota
	light
	medium
	heavy
	celebration
)

// Menus and turns have no pulse: a phone that buzzes at every touch is tiring.
var pulses = map[sounds.Effect]pulse{
	sounds.Eat:     light,
	sounds.Go:      light,
	sounds.Star:    medium,
	sounds.Warning: medium,
	sounds.Crash:   heavy,
	sounds.NewBest: celebration,
	sounds.Win:     celebration,

	sounds.Morsel: light, sounds.Key: light, sounds.Push: light,
	sounds.Scissors: medium, sounds.Snail: medium, sounds.Gem: medium,
	sounds.Toadstool: medium, sounds.Break: medium, sounds.Comeback: medium,
	sounds.Blast: heavy,

	sounds.Goal: celebration, sounds.FirstStar: light, sounds.SecondStar: light, sounds.ThirdStar: medium,
}

const ms = time.Millisecond

// patterns are the times, alternately on and off, for a plain motor.
var patterns = [...][]time.Duration{
	light:       {12 * ms},
	medium:      {30 * ms},
	heavy:       {90 * ms},
	celebration: {30 * ms, 60 * ms, 30 * ms, 60 * ms, 90 * ms},
}

// gap is the rest after a pulse, without which quick apples would be one long buzz.
const gap = 100 * ms

var available = sync.OnceValue(canVibrate)

// Available reports whether this device can vibrate.
func Available() bool { return available() }

// Player turns effects into pulses. It belongs to the UI thread.
type Player struct {
	vibrate   func(pulse)
	last      pulse
	busyUntil time.Time
}

// NewPlayer returns a Player, which does nothing on a device that cannot vibrate.
func NewPlayer() *Player {
	return &Player{vibrate: func(p pulse) {
		if Available() {
			vibrate(p)
		}
	}}
}

// Play starts the effect's pulse, if it has one. Only a more important pulse
// cuts another short.
func (p *Player) Play(effect sounds.Effect) {
	next, now := pulses[effect], time.Now()
	if next == none || next <= p.last && now.Before(p.busyUntil) {
		return
	}
	p.last, p.busyUntil = next, now.Add(gap)
	for _, length := range patterns[next] {
		p.busyUntil = p.busyUntil.Add(length)
	}
	p.vibrate(next)
}
