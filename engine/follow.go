package engine

import (
	"cmp"
	"errors"
)

// Food is what chance decided in one step, in order. For a plain apple or a
// star, the number counts, from 0 and in row order, the free and reachable
// cells before the one chosen. Twists add numbers for their own choices.
//
// It lets one party [Lead] a game and others [Follow] it without the seed, and
// so without knowing the food to come.
type Food []int

// MaxFood is the most numbers in a [Food]. Each is below MaxSide squared.
const MaxFood = 128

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
	f := foodSource{food: food, following: true}
	g, err := newWithSource(setup, &f)
	if err := cmp.Or(err, f.err()); err != nil {
		return nil, err
	}
	return g, nil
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

func (g *Game) withSource(f *foodSource, play func()) {
	g.source = f
	play()
	g.source = nil
}

// draw is the one source of chance. It returns a number from 0 to choices-1.
func (g *Game) draw(choices int) int {
	switch f := g.source; {
	case f == nil:
		return g.rng.below(choices)
	case !f.following:
		f.food = append(f.food, g.rng.below(choices))
		return f.food[len(f.food)-1]
	case len(f.food) == 0 || f.food[0] < 0 || f.food[0] >= choices:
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
