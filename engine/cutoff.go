package engine

// CutOffs returns how often snake victim has crashed into snake n, or lost a
// head-on meeting with it. Only in a [Feast] can that be more than once.
func (g *Game) CutOffs(n, victim int) int { return int(g.cutOffs[n][victim]) }

// countCutOffs runs between planning a step and changing the board.
func (g *Game) countCutOffs() {
	for victim := range g.playerCount {
		if g.moves[victim].crash == HitSnake && !g.predicting {
			g.cutOffs[g.obstacleOf(victim)][victim]++
		}
	}
}

// obstacleOf returns the other snake whose body is in the way of a move, or
// else the longest of those that aim at the same cell.
func (g *Game) obstacleOf(victim int) int {
	m := &g.moves[victim]
	if s := g.segments[m.to]; s.exists() {
		owner := int(s.body - 1)
		leaves := m.to == g.bodies[owner].tail && g.moves[owner].survives() && !g.moves[owner].grows
		if owner != victim && !leaves {
			return owner
		}
	}
	longest := victim
	for n := range g.playerCount {
		r := &g.moves[n]
		meets := n != victim && r.active && (r.to == m.to || r.entered == m.to)
		if meets && (longest == victim || g.bodies[n].length > g.bodies[longest].length) {
			longest = n
		}
	}
	return longest
}
