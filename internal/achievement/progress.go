// Package achievement works out what a player has achieved, from the replays
// and the records of their games.
//
// Each game gives some [Progress], and a player's is the merger of them all.
// Merging never takes anything away, and the order and repetition of its
// parts do not matter, so games can be counted again, or on two devices.
package achievement

import (
	"errors"
	"maps"
	"math/bits"
	"slices"
	"strings"
)

// Measure names a figure that achievements ask for. Its name is stored.
type Measure string

// These hold the best that one game, or one run of days, has reached.
const (
	apples       Measure = "apples"
	length       Measure = "length"
	filled       Measure = "filled"
	quickApples  Measure = "quick-apples"
	hardApples   Measure = "hard-apples"
	rushApples   Measure = "rush-apples"
	ownMapApples Measure = "own-map-apples"
	mixedApples  Measure = "mixed-apples"
	rightApples  Measure = "right-apples"
	starsInARow  Measure = "stars-in-a-row"
	lateStar     Measure = "late-star"
	portals      Measure = "portals"
	corners      Measure = "corners"
	tailSteps    Measure = "tail-steps"
	rivalsBeaten Measure = "rivals-beaten"
	cutOffs      Measure = "cut-offs"
	goldMedals   Measure = "gold-medals"
	twistMedals  Measure = "twist-medals"
	streak       Measure = "streak"
	levels       Measure = "levels"
	journeyStars Measure = "journey-stars"
)

// These are sets, with a bit for each member. Their suffix lets a version that
// does not know one merge it all the same.
const (
	setSuffix         = "-set"
	modeSet   Measure = "mode" + setSuffix
	mapSet    Measure = "map" + setSuffix
	twistSet  Measure = "twist" + setSuffix
)

func (m Measure) isSet() bool { return strings.HasSuffix(string(m), setSuffix) }

// Progress holds each measure that is above zero. One that has been handed on is never changed.
type Progress map[Measure]int

// Merged returns the best of both, which is p itself if other adds nothing.
func (p Progress) Merged(other Progress) Progress {
	var merged Progress
	for measure, value := range other {
		if p.with(measure, value) == p[measure] {
			continue
		}
		if merged == nil {
			merged = Progress{}
			maps.Copy(merged, p)
		}
		merged.note(measure, value)
	}
	if merged == nil {
		return p
	}
	return merged
}

// with returns what a measure would be after another value.
func (p Progress) with(measure Measure, value int) int {
	if measure.isSet() {
		return p[measure] | value
	}
	return max(p[measure], value)
}

func (p Progress) note(measure Measure, value int) {
	if value > 0 {
		p[measure] = p.with(measure, value)
	}
}

func (p Progress) count(measure Measure) int {
	if measure.isSet() {
		return bits.OnesCount(uint(p[measure]))
	}
	return p[measure]
}

// JourneyStars returns the stars of all levels.
func (p Progress) JourneyStars() int { return p[journeyStars] }

// Validate checks progress that has been read.
func (p Progress) Validate() error {
	const mostMeasures = 1000
	if p == nil || len(p) > mostMeasures || slices.ContainsFunc(slices.Collect(maps.Values(p)), func(value int) bool { return value < 0 }) {
		return errors.New("its figures are missing or out of range")
	}
	return nil
}
