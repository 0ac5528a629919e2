package daily_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

var newYear = daily.Date{Year: 2026, Month: 1, Day: 1}

func TestScheduleIsPinned(t *testing.T) {
	sum := sha256.New()
	for n := range 1000 {
		setup := daily.Setup(newYear.AddDays(n))
		r := setup.Rules
		sum.Write(fmt.Appendln(nil, setup.Seed, setup.Map.Name, setup.Map.Size, r.Mode, r.Edges, r.Speed, r.Apples, r.Snakes))
	}
	const want = "5168e6102c9f8258"
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
		t.Errorf("the schedule sums to %s, not %s: a change needs a new rules version", got, want)
	}
}

func TestEveryDayIsPlayableAndDiffersFromTheLast(t *testing.T) {
	seeds, names, modes := map[uint64]bool{}, map[maps.ID]int{}, map[engine.Mode]int{}
	var yesterday maps.ID
	const days = 1000
	for n := range days {
		setup := daily.Setup(newYear.AddDays(n))
		game := enginetest.New(t, setup)
		id := maps.Identify(setup.Map)
		if _, builtIn := id.BuiltIn(); !builtIn || id == yesterday || seeds[setup.Seed] || game.StepMillis() < 110 {
			t.Errorf("%v: map %s after %s, seed %d, %d ms a step", newYear.AddDays(n), id, yesterday, setup.Seed, game.StepMillis())
		}
		yesterday, seeds[setup.Seed] = id, true
		names[id]++
		modes[setup.Rules.Mode]++
	}
	for _, name := range maps.Names() {
		if got := names[maps.ID(name)]; got < days/10-1 || got > days/10+1 {
			t.Errorf("%s came on %d days of %d", name, got, days)
		}
	}
	if min(modes[engine.Classic], modes[engine.Arcade], modes[engine.Rush]) < days/7 {
		t.Errorf("a mode is rare: %v", modes)
	}
}

func TestEvenOddDatesHaveAGame(t *testing.T) {
	for _, date := range []daily.Date{{}, {Year: 9999, Month: 12, Day: 31}, {Year: -5, Month: 99, Day: -99}} {
		enginetest.New(t, daily.Setup(date))
	}
}

func ExampleSetup() {
	date, err := daily.ParseDate("2026-12-25")
	if err != nil {
		panic(err)
	}
	setup := daily.Setup(date)
	fmt.Println(setup.Map.Name, setup.Rules.Mode, setup.Rules.Edges)
	// Output: whirlpool classic solid
}
