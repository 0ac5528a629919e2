package twists

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snake/snake/engine"
)

func TestEachClipShowsItsHighlightAndNoCrash(t *testing.T) {
	for _, twist := range engine.AllTwists() {
		steps, highlight := newClip(twist).steps, scriptOf(twist).highlight
		at := slices.IndexFunc(steps, func(step clipStep) bool {
			return slices.ContainsFunc(step.events, func(e engine.Event) bool { return e.Kind == highlight })
		})
		if at < 0 || at > stepsBefore || len(steps) != at+stepsAfter+1 || steps[len(steps)-1].game.Over() {
			t.Errorf("%v: the highlight is step %d of %d", twist, at, len(steps))
		}
	}
}

func TestASurpriseIsANewMixThatCanBePlayed(t *testing.T) {
	rng, mix := rand.New(rand.NewPCG(1, 2)), engine.Twists(0)
	check := func(twists engine.Twists) error {
		rules := engine.DefaultRules()
		rules.Twists = twists
		return rules.Validate()
	}
	for range 200 {
		next := randomMix(rng, mix, check)
		if count := bits.OnesCount32(uint32(next)); count < 2 || count > 3 || next&mix != 0 || next.Has(engine.Zen) || check(next) != nil {
			t.Fatalf("after %v came %v", mix, next)
		}
		mix = next
	}
}
