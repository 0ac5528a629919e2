package daily_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/enginetest"
)

var surveyDays = flag.Int("days", 0, "how many days of each challenge the bots play, with a report")

func TestTheTwistsAndTargetsArePinned(t *testing.T) {
	sum := sha256.New()
	for n := range 1000 {
		plain, twisted := daily.Challenge{Date: newYear.AddDays(n)}, daily.Challenge{Date: newYear.AddDays(n), Twisted: true}
		sum.Write(fmt.Appendln(nil, plain.Targets(), twisted.Targets()))
		if n%7 == 0 {
			setup := twisted.Setup()
			r := setup.Rules
			sum.Write(fmt.Appendln(nil, setup.Seed, setup.Map.Name, setup.Map.Size, r.Mode, r.Edges, r.Speed, r.Apples, r.Snakes, r.Twists))
		}
	}
	const want = "3f81c47e40c93634"
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
		t.Errorf("they sum to %s, not %s: a change would take medals from players", got, want)
	}
}

func TestEveryTwistButZenHasItsDayInEachRun(t *testing.T) {
	const run = 17
	days := map[engine.Twists]int{}
	var yesterday engine.Twists
	for n := range 20 * run {
		challenge := daily.Challenge{Date: newYear.AddDays(n), Twisted: true}
		rules := enginetest.New(t, challenge.Setup()).Rules()
		if rules.Twists == yesterday || daily.ChallengeOf(challenge.Date, rules) != challenge {
			t.Errorf("%v has %v after %v", challenge.Date, rules.Twists, yesterday)
		}
		yesterday = rules.Twists
		days[rules.Twists]++
	}
	for twists, count := range days {
		if len(days) != run || count < 19 || count > 21 || twists.Has(engine.Zen) {
			t.Errorf("%v is one of %d twists, and came %d times in 20 runs", twists, len(days), count)
		}
	}
}

func TestAMedalBeginsAtItsTarget(t *testing.T) {
	for n := range 400 {
		targets := daily.Challenge{Date: newYear.AddDays(n), Twisted: n%2 == 0}.Targets()
		for medal := daily.Bronze; medal <= daily.Gold; medal++ {
			if targets.Medal(targets[medal]) != medal || targets.Medal(targets[medal]-1) != medal-1 {
				t.Fatalf("%v: medal %d does not begin at its target", targets, medal)
			}
		}
	}
}

// bestMedal gives the sharp rival some tries. With slips, it misses a step's
// turn the more often the faster the game is: 3% of them at speed 2.
func bestMedal(t *testing.T, challenge daily.Challenge, tries int, slips bool) (best daily.Medal) {
	setup, targets := challenge.Setup(), challenge.Targets()
	for try := 0; try < tries && best < daily.Gold; try++ {
		game, rival, random := enginetest.New(t, setup), bot.NewRival(bot.Sharp, uint64(try)), rand.New(rand.NewPCG(setup.Seed, uint64(try)))
		for !game.Over() && game.Snake(0).Score < targets[daily.Gold] && game.Tick() < 10_000 {
			turn := rival.Turn(game, 0)
			if millis := game.StepMillis(); slips && random.IntN(millis*millis) < 600 {
				turn = engine.Straight
			}
			game.Step(engine.Turns{turn})
		}
		best = max(best, targets.Medal(game.Snake(0).Score))
	}
	return best
}

func TestABotWinsGoldOnNearlyEveryDay(t *testing.T) {
	var days [daily.Gold + 1]int
	for n := range 16 {
		challenge := daily.Challenge{Date: newYear.AddDays(n), Twisted: n%2 == 1}
		days[bestMedal(t, challenge, 1, false)]++
	}
	if days[daily.Gold] < 14 || days[daily.NoMedal] > 0 {
		t.Errorf("days by medal, from none to gold: %v", days)
	}
}

func TestSurveyOfMedals(t *testing.T) {
	if *surveyDays == 0 {
		t.Skip("it needs -days")
	}
	for _, twisted := range []bool{false, true} {
		var flawless, slipping, practised [daily.Gold + 1]int
		for n := range *surveyDays {
			challenge := daily.Challenge{Date: newYear.AddDays(n), Twisted: twisted}
			flawless[bestMedal(t, challenge, 1, false)]++
			slipping[bestMedal(t, challenge, 1, true)]++
			practised[bestMedal(t, challenge, 5, true)]++
		}
		t.Logf("twisted %t, days by medal from none to gold: the bot %v; with slips %v, and its best of five %v", twisted, flawless, slipping, practised)
		if flawless[daily.Gold] < *surveyDays*9/10 {
			t.Error("gold is out of reach too often")
		}
	}
}
