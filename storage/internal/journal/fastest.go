package journal

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
)

// Splits holds the milliseconds at each split that counts apples, or 0.
type Splits [engine.SplitFull]int64

// SplitsOf returns those that a game has passed.
func SplitsOf(game *engine.Game) (splits Splits) {
	for split := range engine.SplitFull {
		splits[split] = game.SplitMillis(split)
	}
	return splits
}

// SplitMillis returns the time at which the game passed a split, or 0.
func (g Game) SplitMillis(split engine.Split) int64 {
	switch {
	case split != engine.SplitFull:
		return g.Splits[split]
	case g.Cause == Cause(engine.Won):
		return g.Millis
	default:
		return 0
	}
}

// lacksSplits reports whether the game passed one that the first release did not store.
func (g Game) lacksSplits() bool { return g.Splits == Splits{} && g.Apples >= engine.Split25.Apples() }

// FastestTo returns the ten games of a category that passed a split soonest.
func (s *Summary) FastestTo(c Category, split engine.Split) []Game {
	return fastest(s.timed(c), split)
}

func (s *Summary) timed(c Category) []Game {
	if at := s.fastestIndex(c); at >= 0 {
		return s.Fastest[at]
	}
	return nil
}

func (s *Summary) fastestIndex(c Category) int {
	return slices.IndexFunc(s.Fastest, func(games []Game) bool { return games[0].Category == c })
}

// fastest takes the games oldest first, so that the earlier wins a tie.
func fastest(games []Game, split engine.Split) []Game {
	games = slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return g.SplitMillis(split) == 0 })
	slices.SortStableFunc(games, func(a, b Game) int { return cmp.Compare(a.SplitMillis(split), b.SplitMillis(split)) })
	return games[:min(len(games), TableLength)]
}

// addToFastest keeps each game that is among the ten fastest to any split.
func (s *Summary) addToFastest(game Game) {
	if game.Splits == (Splits{}) && game.SplitMillis(engine.SplitFull) == 0 || !game.Category.ranked() {
		return
	}
	at := s.fastestIndex(game.Category)
	if at < 0 {
		s.Fastest = append(s.Fastest, []Game{game})
		return
	}
	games := slices.Concat(s.Fastest[at], []Game{game})
	var placed []Game
	for _, split := range engine.AllSplits() {
		placed = append(placed, fastest(games, split)...)
	}
	s.Fastest[at] = slices.DeleteFunc(games, func(g Game) bool { return !slices.Contains(placed, g) })
}
