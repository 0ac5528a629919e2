package rounds

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
)

// TeamOf returns a snake and its mate, if it has one, in order.
func TeamOf(rules engine.Rules, snake int) []int {
	if mate, ok := rules.Mate(snake); ok {
		return []int{min(snake, mate), max(snake, mate)}
	}
	return []int{snake}
}

// Place is where a snake, or a team, came in a match.
type Place struct {
	// Rank counts from 1. Those with as many Wins share it.
	Rank, Wins int
	Snakes     []int
}

// Places ranks the teams of a match, best first. The winner's comes first
// whatever its wins, since a match can also be won by the others leaving.
func Places(rules engine.Rules, wins []int, winner int) []Place {
	var others []Place
	for n := 0; n < rules.Snakes; n += rules.TeamSize() {
		if rules.Team(n) != rules.Team(winner) {
			others = append(others, Place{Wins: wins[n], Snakes: TeamOf(rules, n)})
		}
	}
	slices.SortStableFunc(others, func(a, b Place) int { return cmp.Compare(b.Wins, a.Wins) })
	for i := range others {
		if others[i].Rank = i + 2; i > 0 && others[i].Wins == others[i-1].Wins {
			others[i].Rank = others[i-1].Rank
		}
	}
	return append([]Place{{Rank: 1, Wins: wins[winner], Snakes: TeamOf(rules, winner)}}, others...)
}
