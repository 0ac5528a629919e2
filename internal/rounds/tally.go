package rounds

import "github.com/snake/snake/engine"

// Tally counts the matches that each player has won. P tells players apart,
// since their snakes can change between matches. Make one with Tally[P]{}.
type Tally[P comparable] map[P]int

// Add counts a match for its winner's team. players holds each snake's.
func (t Tally[P]) Add(rules engine.Rules, winner int, players []P) {
	for _, n := range TeamOf(rules, winner) {
		t[players[n]]++
	}
}

// Of returns the matches that each of some players has won.
func (t Tally[P]) Of(players []P) []int {
	matches := make([]int, len(players))
	for n, player := range players {
		matches[n] = t[player]
	}
	return matches
}
