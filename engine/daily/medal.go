package daily

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

// Medal is what a score earns in a challenge.
type Medal uint8

// The medals, from worst to best.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Targets holds the least score that earns each [Medal].
type Targets [Gold + 1]int

// Medal returns the best medal that a score earns.
func (t Targets) Medal(score int) Medal {
	medal := Gold
	for medal > NoMedal && score < t[medal] {
		medal--
	}
	return medal
}

// goldApples is what gold takes on each map in Classic, at speed 2, with solid
// edges and one apple. Like the shares below, it follows a simulated player who
// is now and then a step late; medal_test.go has one.
var goldApples = map[maps.Name]int{
	maps.Open: 48, maps.Pillars: 46, maps.Cage: 40, maps.Crossfire: 40, maps.Tunnels: 38,
	maps.Grid: 38, maps.Whirlpool: 34, maps.Fortress: 34, maps.Progressive: 32, maps.Labyrinth: 30,
}

// The shares, in percent, by which rules and lesser medals change the apples for gold.
const (
	wrapPercent, applesPercent = 125, 120
	// speedPercent is taken off for each speed above 2, and added for each below.
	speedPercent                 = 6
	arcadePercent, rushPercent   = 60, 42
	bronzePercent, silverPercent = 25, 55
)

// Targets returns the challenge's targets. They come from whole numbers and
// take no play, so that years of them cost only milliseconds.
func (c Challenge) Targets() Targets {
	name, rules, _ := c.draw()
	hundredths := 100 * goldApples[name]
	scale := func(percent int) { hundredths = hundredths * percent / 100 }
	if rules.Edges == engine.Wrap {
		scale(wrapPercent)
	}
	if rules.Apples > 1 {
		scale(applesPercent)
	}
	for _, scheduled := range scheduledTwists {
		if rules.Twists.Has(scheduled.twist) {
			scale(scheduled.percent)
		}
	}
	// A target is a round figure of its mode: a multiple of step.
	applePoints, step, pace := 1, 1, 100-speedPercent*(int(rules.Speed)-2)
	switch rules.Mode {
	case engine.Arcade:
		applePoints, step, pace = 13, 10, pace*arcadePercent/100 // with every second star
	case engine.Rush:
		applePoints, step, pace = 1000, 1000, rushPercent
	}
	scale(pace)
	target := func(percent int) int { return (hundredths*percent/100*applePoints/step + 50) / 100 * step }
	return Targets{Bronze: target(bronzePercent), Silver: target(silverPercent), Gold: target(100)}
}
