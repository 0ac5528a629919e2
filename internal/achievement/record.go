package achievement

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/scoring"
)

// The figures that the achievements' texts also state.
const (
	// mealApples is how many it takes for a mode, a map or a twist to have been tried.
	mealApples  = 10
	quickMillis = 30_000
	mixedTwists = 3
)

// countedMaps is a list of its own, since a map's place in it is its stored bit.
var countedMaps = []maps.Name{
	maps.Open, maps.Progressive, maps.Cage, maps.Crossfire, maps.Pillars,
	maps.Tunnels, maps.Whirlpool, maps.Labyrinth, maps.Grid, maps.Fortress,
}

// Record is what is known of a game for one when its replay is gone.
type Record struct {
	Category              category.Category
	Apples, Stars, Length int
	Millis                int64
	Cause                 engine.Cause
}

// OfRecord returns as much as a record proves.
func OfRecord(r Record) Progress {
	p, rules := Progress{}, r.Category.Rules()
	if r.Apples >= mealApples {
		p.note(twistSet, int(rules.Twists))
	}
	if harmless(rules) {
		return p
	}
	p.note(apples, r.Apples)
	p.note(length, r.Length)
	if r.Cause == engine.Won {
		p.note(filled, 1)
	}
	if r.Millis <= quickMillis {
		p.note(quickApples, r.Apples)
	}
	// Every fifth apple brings a star, so with this many none was missed.
	if r.Stars >= r.Apples/5 {
		p.note(starsInARow, r.Stars)
	}
	switch hard := rules.With(engine.Hard); {
	case rules.Mode == engine.Rush:
		p.note(rushApples, r.Apples)
	case rules.Edges == hard.Edges && rules.Speed >= hard.Speed:
		p.note(hardApples, r.Apples)
	}
	if len(rules.Twists.Names()) >= mixedTwists {
		p.note(mixedApples, r.Apples)
	}
	name, builtIn := r.Category.Map.BuiltIn()
	if !builtIn {
		p.note(ownMapApples, r.Apples)
	}
	if r.Apples >= mealApples {
		p.note(modeSet, 1<<rules.Mode)
		if at := slices.Index(countedMaps, name); builtIn && at >= 0 {
			p.note(mapSet, 1<<at)
		}
	}
	return p
}

// harmless reports whether no crash ends a game, so that any figure is only a matter of time.
func harmless(rules engine.Rules) bool { return !scoring.Ranked(replay.Ranked, rules) }

// Day is the best score at a date's challenge.
type Day struct {
	Date  daily.Date
	Score int
}

// OfDays takes the daily challenges and the twists of the day that were played, oldest first.
func OfDays(plain, twisted []Day) Progress {
	p, run := Progress{}, 0
	for n, day := range plain {
		if run++; n > 0 && plain[n-1].Date.AddDays(1) != day.Date {
			run = 1
		}
		p.note(streak, run)
	}
	count := func(days []Day, isTwisted bool, least daily.Medal) (medals int) {
		for _, day := range days {
			if (daily.Challenge{Date: day.Date, Twisted: isTwisted}).Targets().Medal(day.Score) >= least {
				medals++
			}
		}
		return medals
	}
	p.note(goldMedals, count(plain, false, daily.Gold)+count(twisted, true, daily.Gold))
	p.note(twistMedals, count(twisted, true, daily.Bronze))
	return p
}

// OfJourney takes the number of levels that are finished, and their stars.
func OfJourney(finished, stars int) Progress {
	p := Progress{}
	p.note(levels, finished)
	p.note(journeyStars, stars)
	return p
}
