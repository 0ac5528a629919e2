package engine

// placeGoal lays out a level, or says why it cannot be played on this board.
func placeGoal(g *Game) error {
	goal := &g.setup.Goal
	if err := reserveGoalCells(g); err != nil {
		return err
	}
	if goal.Kind == Eat && max(goal.Length, StartLength)+goal.Count > g.floor().count || goal.Length >= g.floor().count {
		return &GoalError{Fault: TooLittleFloor}
	}
	for n := range g.participants() {
		g.players[n].stretch = int16(max(goal.Length-StartLength, 0))
	}
	if goal.Star != nil {
		g.put(g.layout.index(*goal.Star), item{kind: GoldenStarItem})
	}
	if goal.Burrow != nil {
		g.put(g.layout.index(*goal.Burrow), item{kind: BurrowItem})
	}
	for n := range placedPortions(g) {
		size := applesPerPortion(g.setup.Rules)
		placePortion(g, uint8(n+1), goal.Apples[n*size:][:size])
	}
	openBurrow(g)
	return nil
}

// reserveGoalCells keeps keys and marks off the cells of the apples to come.
func reserveGoalCells(g *Game) error {
	lasting, used := g.layout.floors[g.layout.tiers].cells, newBitset(g.Size().Area())
	for _, c := range g.setup.Goal.cells() {
		if !g.Size().Contains(c) || !lasting.has(g.layout.index(c)) {
			return &GoalError{Fault: OutOfReach, Cell: c}
		}
		at := g.layout.index(c)
		if g.segments[at].exists() || used.has(at) {
			return &GoalError{Fault: CellInUse, Cell: c}
		}
		used.add(at)
		g.take(at)
	}
	return nil
}

// cells lists the cells that g puts something on: the apples', the burrow's and the star's.
func (g Goal) cells() []Cell {
	cells := append([]Cell(nil), g.Apples...)
	for _, c := range [...]*Cell{g.Burrow, g.Star} {
		if c != nil {
			cells = append(cells, *c)
		}
	}
	return cells
}

func applesPerPortion(rules Rules) int {
	if rules.Twists.Has(Warp) {
		return 2
	}
	return 1
}

func placedPortions(g *Game) int { return len(g.setup.Goal.Apples) / applesPerPortion(g.setup.Rules) }

// placePortion lays apples as the twists wish them, or failing that without a
// lock, a crate or bars.
func placePortion(g *Game, number uint8, cells []Cell) {
	wished := apple{kind: AppleItem, number: number}
	for _, wish := range g.stages.wish {
		wished = wish(wished)
	}
	lay := func(a apple) bool {
		g.portions++
		for _, c := range cells {
			if a.at = g.layout.index(c); !g.complete(g.addApple(a)) {
				return false
			}
		}
		return true
	}
	if !lay(wished) {
		g.removePortion(number)
		lay(apple{kind: AppleItem, number: number, paired: wished.paired, later: wished.later})
	}
}
