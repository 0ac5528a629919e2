package autoplay

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

// maxWhim is the most by which a solver's whim makes a target seem dearer.
const maxWhim = 12

// Solution is a game that finishes a level with its golden star.
type Solution struct {
	Replay *replay.Replay
	// End is its last position.
	End *engine.Game
}

// Solve plays a level so many times without a slip, each time with other whims
// and another moment for the golden star. It returns the games that succeed,
// the best first: the shortest, or in a level to survive, the best fed.
func Solve(setup engine.Setup, tries int) ([]Solution, error) {
	start, err := engine.New(setup)
	if err != nil {
		return nil, err
	}
	planner := newPlanner(start)
	var solutions []Solution
	for try := range tries {
		s := newSolver(planner, start, uint64(try))
		recorder, err := attempt(setup, s.turn)
		if err != nil {
			return nil, err
		}
		// A duel that the rival lost by crashing shows a stuck player nothing.
		if p := recorder.Game().Progress(); p.Stars.Golden && p.Done == p.Needed {
			solutions = append(solutions, Solution{recorder.Replay(), recorder.Game()})
		}
	}
	if len(solutions) == 0 {
		return nil, errors.New("no try finished the level with its golden star")
	}
	slices.SortStableFunc(solutions, func(a, b Solution) int {
		return cmp.Or(a.End.Tick()-b.End.Tick(), b.End.Snake(player).Apples-a.End.Snake(player).Apples)
	})
	return solutions, nil
}

// solver follows its plans exactly, and takes no time to make them.
type solver struct {
	*planner
	ahead []engine.Direction
	// starAfter is the progress after which it goes for the golden star.
	starAfter int
}

func newSolver(p *planner, start *engine.Game, seed uint64) *solver {
	random := rand.New(rand.NewPCG(seed, 0))
	for at := range p.targets.whims {
		p.targets.whims[at] = random.IntN(maxWhim + 1)
	}
	return &solver{planner: p, starAfter: random.IntN(max(start.Progress().Needed, 1))}
}

func (s *solver) turn(game *engine.Game) engine.Direction {
	// A plan is kept while it can be: a new one at every step would dither.
	if len(s.ahead) == 0 || isRestless(game.Rules()) || game.WouldCrash(player, steer(game, s.ahead[0])) {
		progress := game.Progress()
		plan := s.next(game, !progress.StarTaken && progress.Done >= s.starAfter)
		s.ahead = plan.headings[:plan.aim]
	}
	heading := s.ahead[0]
	s.ahead = s.ahead[1:]
	return game.TurnFor(player, heading)
}

// Under returns the same game under a setup that differs only in its par.
func (s Solution) Under(setup engine.Setup) (*replay.Replay, error) {
	recorded, err := replay.NewPlayer(s.Replay)
	if err != nil {
		return nil, err
	}
	recorder, err := attempt(setup, func(*engine.Game) engine.Direction {
		defer recorded.Step()
		return recorded.NextTurns()[player]
	})
	if err != nil {
		return nil, err
	}
	return recorder.Replay(), nil
}
