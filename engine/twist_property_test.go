package engine_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

var gamesPerPair = flag.Int("pair-games", 2, "games to play for each pair of twists")

const twistSteps = 200

// twistedSetup draws a map and rules for the twists.
func twistedSetup(t *rapid.T, twists engine.Twists) engine.Setup {
	setup := anySetup(t, 1)
	rules := &setup.Rules
	rules.Twists, rules.Apples = twists, rapid.SampledFrom(engine.AppleCounts()).Draw(t, "more apples")
	if rapid.IntRange(0, 2).Draw(t, "match") == 1 {
		rules.Match = engine.Feast
	}
	if rules.Validate() != nil {
		rules.Snakes, rules.Match = 1, engine.LastAlive
	}
	if twists.Has(engine.Mirror) {
		setup.Map = evened(setup.Map)
	}
	_, err := engine.New(setup)
	if _, unsuited := errors.AsType[*engine.TwistError](err); unsuited {
		setup.Map = engine.OpenMap(setup.Map.Size)
	}
	return setup
}

// evened replaces the lower half of a map by the upper one, turned half a circle.
func evened(m engine.Map) engine.Map {
	upper := func(c engine.Cell) bool { return m.Size.Index(c) < m.Size.Area()/2 }
	turned := func(c engine.Cell) engine.Cell { return m.Size.Cell(m.Size.Area() - 1 - m.Size.Index(c)) }
	double := func(cells []engine.Cell) (both []engine.Cell) {
		for _, c := range cells {
			if upper(c) {
				both = append(both, c, turned(c))
			}
		}
		return both
	}
	even := engine.Map{Size: m.Size, Walls: double(m.Walls), Starts: m.Starts}
	for _, tier := range m.Tiers {
		even.Tiers = append(even.Tiers, double(tier))
	}
	for _, p := range m.Portals {
		if upper(p.A) {
			even.Portals = append(even.Portals, engine.Portal{A: p.A, B: turned(p.A)})
		}
	}
	return even
}

// trial plays one game in several ways at once, all of which must agree.
type trial struct {
	t        enginetest.T
	recorder *replay.Recorder
	// shuffled has the snakes in another order: its snake n is the game's order[n].
	shuffled         *engine.Game
	order            []int
	leader, follower *engine.Game
	before, guess    engine.Game
	met              map[engine.EventKind]bool
}

func newTrial(t enginetest.T, setup engine.Setup, random *rand.Rand, met map[engine.EventKind]bool) *trial {
	tr := &trial{t: t, order: random.Perm(setup.Rules.Snakes), met: met}
	shuffled, unseeded := setup, setup
	shuffled.Map.Starts, unseeded.Seed = nil, setup.Seed+1
	for _, n := range tr.order {
		shuffled.Map.Starts = append(shuffled.Map.Starts, setup.Map.Starts[n])
	}
	tr.shuffled = enginetest.New(t, shuffled)
	var food engine.Food
	var errs [3]error
	tr.recorder, errs[0] = replay.Record(setup, replay.Meta{})
	tr.leader, food, errs[1] = engine.Lead(setup)
	tr.follower, errs[2] = engine.Follow(unseeded, food)
	if err := errors.Join(errs[:]...); err != nil || len(food) > engine.MaxFood {
		t.Fatalf("opening with %d draws: %v", len(food), err)
	}
	return tr
}

func (tr *trial) demand(holds bool, what string) {
	if game := tr.recorder.Game(); !holds {
		tr.t.Fatalf("%s, at step %d of %+v\n%s\n%s", what, game.Tick(), game.Rules(), enginetest.Draw(&tr.before), enginetest.Draw(game))
	}
}

func (tr *trial) step(turns engine.Turns) {
	game := tr.recorder.Game()
	tr.before.CopyFrom(game)
	events := tr.recorder.Step(turns)
	for _, check := range stepChecks {
		fault := check(&tr.before, game, turns)
		tr.demand(fault == "", fault)
	}
	for _, e := range events {
		tr.met[e.Kind] = true
	}

	led, food := tr.leader.Lead(turns)
	followed, err := tr.follower.Follow(turns, food)
	hash := game.Hash()
	tr.demand(err == nil && len(food) <= engine.MaxFood && tr.follower.Hash() == hash &&
		slices.Equal(led, events) && slices.Equal(followed, events), "the follower parted from its leader")

	if len(food) == 0 && !game.Over() && !slices.ContainsFunc(events, beyondPrediction) {
		tr.guess.CopyFrom(&tr.before)
		tr.guess.Predict(turns)
		tr.demand(tr.guess.Hash() == hash, "a step without chance was not predicted")
	}
	tr.stepShuffled(turns)
}

// beyondPrediction reports whether an event can go with a change that Predict leaves out.
func beyondPrediction(e engine.Event) bool {
	return slices.Contains(events{engine.AteApple, engine.Crashed, engine.StarExpired, engine.TierAnnounced, engine.TierHardened}, e.Kind)
}

func (tr *trial) stepShuffled(turns engine.Turns) {
	var shuffled engine.Turns
	for at, n := range tr.order {
		shuffled[at] = turns[n]
	}
	tr.shuffled.Step(shuffled)
	game := tr.recorder.Game()
	for at, n := range tr.order {
		tr.demand(game.Snake(n) == tr.shuffled.Snake(at) && game.Status(n) == tr.shuffled.Status(at), "the order of the snakes mattered to one")
	}
	tr.demand(slices.Equal(slices.Collect(game.Items()), slices.Collect(tr.shuffled.Items())), "the order of the snakes mattered to an item")
}

// reload goes on with the game as it comes back from a file.
func (tr *trial) reload() {
	ended := tr.recorder.Game().Over()
	saved, err := replay.Decode(tr.recorder.Replay().Encode())
	if err == nil {
		tr.recorder, err = replay.Resume(saved)
	}
	if err != nil {
		tr.t.Fatalf("reloading: %v", err)
	}
	tr.demand(tr.recorder.Game().Hash() == tr.leader.Hash() && saved.Ended() == ended, "the save differs")
}

func runTrial(t enginetest.T, setup engine.Setup, met map[engine.EventKind]bool) {
	random := rand.New(rand.NewPCG(setup.Seed, 1))
	tr, wander := newTrial(t, setup, random, met), enginetest.Wander(setup.Seed)
	saveAt, blunders := random.IntN(twistSteps/2), []int{1000, 1000, 30}[random.IntN(3)]
	for !tr.leader.Over() && tr.leader.Tick() < twistSteps {
		if tr.leader.Tick() == saveAt {
			tr.reload()
		}
		turns := wander(tr.leader)
		if random.IntN(blunders) == 0 {
			turns[random.IntN(setup.Rules.Snakes)] = engine.Direction(random.IntN(6))
		}
		tr.step(turns)
	}
	tr.recorder.Quit()
	tr.leader.Quit()
	tr.reload()
}

func TestEveryTwistAndEveryPairKeepsTheRules(t *testing.T) {
	met := map[engine.EventKind]bool{}
	for _, first := range engine.AllTwists() {
		for _, second := range engine.AllTwists()[first:] {
			twists := engine.TwistsOf(first, second)
			if engine.ValidateTwists(twists) != nil {
				continue
			}
			setups := rapid.Custom(func(t *rapid.T) engine.Setup { return twistedSetup(t, twists) })
			for game := range *gamesPerPair {
				runTrial(t, setups.Example(game<<10|int(first)<<5|int(second)), met)
			}
		}
	}
	for kind := engine.AteApple; kind <= engine.CameBack; kind++ {
		if !met[kind] {
			t.Errorf("no game had an event of kind %d", kind)
		}
	}
}

func TestLargerMixesKeepTheRules(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		twists := enginetest.Twists(rapid.Bool().Draw(t, "solo")).Draw(t, "twists")
		runTrial(t, twistedSetup(t, twists), map[engine.EventKind]bool{})
	})
}

// On the smallest boards, food has to come as plain apples and items give way.
func TestTheSmallestBoardsNeverStall(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := enginetest.Open(rapid.IntRange(5, 6).Draw(t, "width"), 5, rapid.Uint64().Draw(t, "seed"))
		setup.Rules.Twists = enginetest.Twists(true).Draw(t, "twists")&^engine.Zen.Clashes() | engine.TwistsOf(engine.Zen)
		setup.Rules.Apples = rapid.SampledFrom(engine.AppleCounts()).Draw(t, "apples")
		runTrial(t, setup, map[engine.EventKind]bool{})
	})
}

func TestMirrorSuitsEveryBuiltInMap(t *testing.T) {
	rules := engine.DefaultRules()
	rules.Twists = engine.TwistsOf(engine.Mirror)
	for _, name := range maps.Names() {
		for _, size := range []engine.Size{{Width: 5, Height: 5}, {Width: 6, Height: 5}, {Width: 20, Height: 20}, {Width: 15, Height: 25}, {Width: 30, Height: 20}} {
			m, err := maps.Generate(name, size, 1)
			if err != nil {
				continue
			}
			if _, err := engine.New(engine.Setup{Rules: rules, Map: m}); err != nil {
				t.Errorf("%s at %v: %v", name, size, err)
			}
		}
	}
}
