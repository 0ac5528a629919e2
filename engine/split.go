package engine

// Split is a point in a game at which its time is taken.
type Split uint8

// The splits. A small board is full before it has given 100 apples.
const (
	Split25 Split = iota
	Split50
	Split100
	SplitFull
)

// AllSplits returns every split, in order.
func AllSplits() []Split { return []Split{Split25, Split50, Split100, SplitFull} }

// Apples returns how many apples a split takes, or 0 for [SplitFull].
func (s Split) Apples() int { return [...]int{25, 50, 100, 0}[s] }

// SplitMillis returns what [Game.ElapsedMillis] was after the step that passed
// a split, or 0 if none has. Only a game for one that is no Feast has splits.
func (g *Game) SplitMillis(s Split) int64 {
	switch {
	case g.playerCount > 1 || g.setup.Rules.Match != LastAlive:
		return 0
	case s != SplitFull:
		return g.splitMillis[s]
	case g.players[0].cause == Won:
		return g.elapsedMillis
	default:
		return 0
	}
}

// takeSplit is called as each apple is eaten.
func (g *Game) takeSplit() {
	for s := range SplitFull {
		if g.splitMillis[s] == 0 && g.players[0].apples >= s.Apples() {
			g.splitMillis[s] = g.elapsedMillis
		}
	}
}
