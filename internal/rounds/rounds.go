// Package rounds keeps the score of a match between several snakes, on one
// device and in an online room alike.
package rounds

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
)

// DefaultToWin is how many rounds win a match unless another number is chosen.
const DefaultToWin = 3

// Lengths lists the numbers of rounds to win that can be chosen.
func Lengths() []int { return []int{1, 2, DefaultToWin, 5} }

// Series counts a match's rounds and each snake's wins. The zero value is a
// match that has yet to begin.
type Series struct {
	// ToWin is one of [Lengths], or 0 for the default.
	ToWin int

	round int
	wins  [engine.MaxSnakes]int
}

// Next begins a round, and returns the match's setup as that round plays it.
// Every team moves on to the next one's starts, in case the map favours some.
func (s *Series) Next(setup engine.Setup) engine.Setup {
	starts := setup.Map.Starts[:setup.Rules.Snakes]
	shift := s.round * setup.Rules.TeamSize() % len(starts)
	setup.Map.Starts = slices.Concat(starts[shift:], starts[:shift])
	s.round++
	return setup
}

// Finish scores the game of a round that is over. It reports false for a draw.
// The winner's mate wins the round too, even after a crash.
func (s *Series) Finish(game *engine.Game) (winner int, ok bool) {
	if winner, ok = game.Winner(); ok {
		for _, n := range TeamOf(game.Rules(), winner) {
			s.wins[n]++
		}
	}
	return winner, ok
}

// Round returns the number of the latest round begun, from 1.
func (s *Series) Round() int { return s.round }

// Wins returns the rounds that each snake has won.
func (s *Series) Wins() []int { return slices.Clone(s.wins[:]) }

// Needed returns how many rounds win this match.
func (s *Series) Needed() int { return cmp.Or(s.ToWin, DefaultToWin) }

// Decided reports whether a snake has won the match.
func (s *Series) Decided() bool { return slices.Max(s.wins[:]) >= s.Needed() }

// AtStake reports whether leaving now would throw away a round that was won.
func (s *Series) AtStake() bool { return !s.Decided() && slices.Max(s.wins[:]) > 0 }
