package engine

import "errors"

// Food is the food that appeared in one step, in order. Each number counts,
// from 0 and in row order, the free and reachable cells before the one chosen.
//
// It lets one party [Lead] a game and others [Follow] it without the seed, and
// so without knowing the food to come.
type Food []int

var errFoodMismatch = errors.New("the food does not fit the game")

// foodSource collects the food that a leader draws, or supplies it to a follower.
type foodSource struct {
	food                Food
	following, mismatch bool
}

// Lead is [New], and also returns the food that the game opens with.
func Lead(setup Setup) (*Game, Food, error) {
	var f foodSource
	g, err := newWithSource(setup, &f)
	return g, f.food, err
}

// Follow lays out the game that [Lead] did, whatever the setup's seed.
func Follow(setup Setup, food Food) (*Game, error) {
	return newWithSource(setup, &foodSource{food: food, following: true})
}

// Lead is [Game.Step], and also returns the food that appeared.
func (g *Game) Lead(turns Turns) ([]Event, Food) {
	var f foodSource
	g.withSource(&f, func() { g.Step(turns) })
	return g.events, f.food
}

// Follow takes the step that [Game.Lead] took. After an error the game is
// sound, but no longer the leader's.
func (g *Game) Follow(turns Turns, food Food) ([]Event, error) {
	f := foodSource{food: food, following: true}
	g.withSource(&f, func() { g.Step(turns) })
	return g.events, f.err()
}

// Predict guesses at a step that the leader has yet to report. Snakes move and
// eat, but no food appears, no wall changes and the game does not end. A snake
// that would crash stays where it is.
func (g *Game) Predict(turns Turns) {
	if g.over {
		return
	}
	g.events = g.events[:0]
	g.elapsedMillis += int64(g.StepMillis())
	g.tick++

	var p plan
	g.steer(turns)
	g.planMoves(Turns{}, &p)
	for n := range p {
		p[n].active = p[n].survives()
	}
	g.moveTails(&p)
	g.moveHeads(&p)
	g.ageStar()
}

// newWithSource takes back the apples that New laid, and lays them again through f.
func newWithSource(setup Setup, f *foodSource) (*Game, error) {
	g, err := New(setup)
	if err != nil {
		return nil, err
	}
	for _, apple := range g.apples[:g.appleCount] {
		g.taken.remove(apple)
	}
	g.appleCount, g.rng = 0, newRNG(setup.Seed)
	g.withSource(f, g.topUpApples)
	if err := f.err(); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) withSource(f *foodSource, play func()) {
	g.source = f
	play()
	g.source = nil
}

// drawIndex chooses one of so many free cells.
func (g *Game) drawIndex(free int) int {
	switch f := g.source; {
	case f == nil:
		return g.rng.below(free)
	case !f.following:
		f.food = append(f.food, g.rng.below(free))
		return f.food[len(f.food)-1]
	case len(f.food) == 0 || f.food[0] < 0 || f.food[0] >= free:
		f.mismatch = true
		return 0
	default:
		chosen := f.food[0]
		f.food = f.food[1:]
		return chosen
	}
}

func (f *foodSource) err() error {
	if f.mismatch || f.following && len(f.food) > 0 {
		return errFoodMismatch
	}
	return nil
}
