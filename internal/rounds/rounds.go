// Package rounds keeps the score of a match between several snakes, on one
// device and in an online room alike.
package rounds

import (
	"slices"

	"github.com/snake/snake/engine"
)

// ToWin is how many rounds win a match.
const ToWin = 3

// Series counts a match's rounds and each snake's wins. The zero value is a
// match that has yet to begin.
type Series struct {
	round int
	wins  [engine.MaxSnakes]int
}

// Next begins a round, and returns the match's setup as that round plays it.
// Every snake moves on by one start each round, in case the map favours one.
func (s *Series) Next(setup engine.Setup) engine.Setup {
	starts := setup.Map.Starts[:setup.Rules.Snakes]
	shift := s.round % len(starts)
	setup.Map.Starts = slices.Concat(starts[shift:], starts[:shift])
	s.round++
	return setup
}

// Finish scores the game of a round that is over. It reports false for a draw.
func (s *Series) Finish(game *engine.Game) (winner int, ok bool) {
	if winner, ok = game.Winner(); ok {
		s.wins[winner]++
	}
	return winner, ok
}

// Round returns the number of the latest round begun, from 1.
func (s *Series) Round() int { return s.round }

// Wins returns the rounds that each snake has won.
func (s *Series) Wins() []int { return slices.Clone(s.wins[:]) }

// Decided reports whether a snake has won the match.
func (s *Series) Decided() bool { return slices.Max(s.wins[:]) >= ToWin }

// AtStake reports whether leaving now would throw away a round that was won.
func (s *Series) AtStake() bool { return !s.Decided() && slices.Max(s.wins[:]) > 0 }
