package autoplay

import (
	"math/rand/v2"

	"github.com/snake/snake/engine"
)

// The simulated player, who is the same in every level. The figures are
// assumptions, and were not measured on people.
const (
	// reactionMillis pass between something unforeseen and the first turn that allows for it.
	reactionMillis = 250
	// timingMillis is the standard deviation of a key press about the middle
	// of its step. One that misses the step turns a cell early or late.
	timingMillis = 30
	// strainedMillis takes its place in the dark, and with a twin to watch.
	strainedMillis = 36
	// slipChance is how often a turn goes the wrong way, and poisonedSlipChance
	// how often it does when the keys are reversed.
	slipChance, poisonedSlipChance = 0.002, 0.25
)

// Outcome counts how the tries at a level went.
type Outcome struct {
	Tries, Finished int
	// Millis is the time played in all the tries that finished.
	Millis int64
	// Failures counts the others by their cause.
	Failures map[engine.Cause]int
}

// Percent returns the share of the tries that finished.
func (o Outcome) Percent() float64 { return 100 * float64(o.Finished) / float64(o.Tries) }

// Simulate has the simulated player try a level so many times. The player only
// wants to finish, and learns nothing from one try to the next.
func Simulate(setup engine.Setup, tries int) (Outcome, error) {
	start, err := engine.New(setup)
	if err != nil {
		return Outcome{}, err
	}
	planner, outcome := newPlanner(start), Outcome{Tries: tries, Failures: map[engine.Cause]int{}}
	for try := range tries {
		recorder, err := attempt(setup, newPerson(planner, uint64(try)).turn)
		if err != nil {
			return Outcome{}, err
		}
		if game := recorder.Game(); game.Progress().Stars.Finished {
			outcome.Finished++
			outcome.Millis += game.ElapsedMillis()
		} else {
			outcome.Failures[game.Snake(player).Cause]++
		}
	}
	return outcome, nil
}

// person plans as well as the solver does, but is slow to see that a plan is
// out of date, and does not always press the right key at the right time.
type person struct {
	*planner
	random *rand.Rand
	// ahead is what the fingers will do unless told otherwise.
	ahead []engine.Direction
	// rethinkAt is the step before which the next plan is made.
	rethinkAt int
	// late is set when the next turn has been pressed already, too late for its step.
	late bool
}

func newPerson(p *planner, seed uint64) *person {
	random := rand.New(rand.NewPCG(seed, 1))
	for at := range p.targets.whims {
		p.targets.whims[at] = random.IntN(maxWhim + 1)
	}
	return &person{planner: p, random: random}
}

func (p *person) turn(game *engine.Game) engine.Direction {
	if game.Tick() >= p.rethinkAt && !p.late {
		p.rethink(game)
	}
	if len(p.ahead) == 0 {
		return engine.Straight
	}
	heading, moved := game.Snake(player).Heading, p.ahead[0]
	switch {
	case p.late:
		p.late = false
	case moved != heading && p.mistimes(game):
		p.late = true
		p.notice(game)
		return engine.Straight
	case moved != heading && p.slips(game):
		moved = moved.Opposite()
		p.ahead = p.ahead[:1]
		p.notice(game)
	case moved == heading && len(p.ahead) > 1 && p.ahead[1] != heading && p.mistimes(game):
		p.ahead = p.ahead[1:]
		moved = p.ahead[0]
		p.notice(game)
	}
	p.ahead = p.ahead[1:]
	return game.TurnFor(player, moved)
}

func (p *person) rethink(game *engine.Game) {
	plan := p.next(game, false)
	p.ahead, p.rethinkAt = plan.headings, game.Tick()+plan.aim
	if plan.eats {
		p.rethinkAt += reactionSteps(game) // the next apple has to be found
	}
	if isRestless(game.Rules()) {
		p.rethinkAt = min(p.rethinkAt, game.Tick()+1+reactionSteps(game))
	}
}

// notice has the player see, in time, that this step did not go as planned.
func (p *person) notice(game *engine.Game) { p.rethinkAt = game.Tick() + 1 + reactionSteps(game) }

// reactionSteps returns how many steps go by unanswered after one that surprises.
func reactionSteps(game *engine.Game) int { return reactionMillis / game.StepMillis() }

// mistimes reports whether a key press misses its step on one given side.
func (p *person) mistimes(game *engine.Game) bool {
	spread := float64(timingMillis)
	if twists := game.Rules().Twists; twists.Has(engine.Dark) || twists.Has(engine.Mirror) {
		spread = strainedMillis
	}
	return p.random.NormFloat64()*spread > float64(game.StepMillis())/2
}

func (p *person) slips(game *engine.Game) bool {
	if game.Status(player).Poisoned > 0 {
		return p.random.Float64() < poisonedSlipChance
	}
	return p.random.Float64() < slipChance
}
