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

// The sums are those of the first release. A week is coprime to the ten days
// of a run, so the dates cover every place in one.
func TestTheReleasedScheduleHoldsInEveryEra(t *testing.T) {
	for _, c := range []struct {
		from        daily.Date
		days, every int
		want        string
	}{
		{daily.Date{Year: 2026, Month: 1, Day: 1}, 50 * 366, 7, "b080ec768c341c97"},
		{daily.Date{Year: 1, Month: 1, Day: 1}, 9999 * 365, 7 * 1009, "b29a850d228c252b"},
		{daily.Date{Year: -1, Month: 25, Day: -400}, 400, 7, "1211ac3e15727cc7"},
	} {
		sum := sha256.New()
		for n := 0; n < c.days; n += c.every {
			setup := daily.Setup(c.from.AddDays(n))
			r := setup.Rules
			sum.Write(fmt.Appendln(nil, setup.Seed, setup.Map.Name, setup.Map.Size, r.Mode, r.Edges, r.Speed, r.Apples, r.Snakes, setup.Version()))
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != c.want {
			t.Errorf("from %v the schedule sums to %s, not %s", c.from, got, c.want)
		}
	}
}
