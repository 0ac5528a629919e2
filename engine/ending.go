package engine

// Cause says why a snake's game has ended.
type Cause uint8

// The causes after Limit come only in games of the second version.
const (
	// Playing means that it has not.
	Playing Cause = iota
	// HitWall is a crash into a wall or a solid edge.
	HitWall
	// HitSelf is a crash into the snake's own body.
	HitSelf
	// HitSnake is a crash into another snake.
	HitSnake
	// Won means that it filled the board, or beat all the other snakes or teams.
	Won
	// Quit means that the game was given up.
	Quit
	// Limit means that [MaxSteps], [MaxTurns] or [FamineSteps] ran out, or that
	// the other snake won a [Duel] on apples.
	Limit
	// HitBrick is a crash into a brick.
	HitBrick
	// HitTwin is a crash into the snake's twin.
	HitTwin
	// HitLock is a crash into a locked apple.
	HitLock
	// HitMine is a crash into a mine, or being caught in its blast.
	HitMine
	// HitStone is a crash into a stone.
	HitStone
	// HitBar is entering an apple through a bar.
	HitBar
	// HitArrow is entering an arrow against its heading.
	HitArrow
	// HitLaterApple is a crash into a numbered apple out of turn.
	HitLaterApple
	// Starved means that hunger left too little of the snake.
	Starved
	// TimeUp means that a [Feast] ended without the snake winning it.
	TimeUp
	// ReachedGoal means that it finished a level.
	ReachedGoal
)

var causeNames = []string{
	"playing", "wall", "self", "snake", "won", "quit", "limit",
	"brick", "twin", "lock", "mine", "stone", "bar", "arrow", "order", "hunger", "time", "goal",
}

// Causes returns every cause, in the order of their numbers.
func Causes() []Cause {
	all := make([]Cause, len(causeNames))
	for c := range all {
		all[c] = Cause(c)
	}
	return all
}

// ParseCause is the inverse of [Cause.String].
func ParseCause(text string) (Cause, error) { return parseName[Cause]("cause", causeNames, text) }

// String returns the cause as one word in lower case.
func (c Cause) String() string { return nameOf(causeNames, c) }

// IsCrash reports whether the cause is a way to die.
func (c Cause) IsCrash() bool {
	const survived uint32 = 1<<Playing | 1<<Won | 1<<Quit | 1<<Limit | 1<<TimeUp | 1<<ReachedGoal
	return survived>>(c%32)&1 == 0
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.over }

// Winner returns the snake that won, or the first of a team. It reports false during
// play, for a draw, and for a solo game that neither filled the board nor reached its goal.
func (g *Game) Winner() (int, bool) {
	for n := range g.participants() {
		if cause := g.players[n].cause; cause == Won || cause == ReachedGoal {
			return n, true
		}
	}
	return 0, false
}

// Quit gives the game up. It does nothing to a game that is already over.
func (g *Game) Quit() {
	if !g.over {
		g.end(Quit)
	}
}

func endAsUsual(g *Game) {
	solo, alive := g.playerCount == 1, g.Alive()
	switch {
	case alive == 0:
		g.over = true
	case solo && g.filled(), !solo && g.oneTeamLeft():
		g.end(Won)
	case !solo && g.tick-g.lastMeal >= FamineSteps:
		g.letBestWin(Playing, func(n int) int { return g.bodies[n].length })
		g.end(Limit)
	case g.tick >= MaxSteps || g.turns >= MaxTurns:
		g.end(Limit)
	}
}

// filled reports whether a lone snake, with its twin, covers all that it can reach.
func (g *Game) filled() bool {
	return g.bodies[0].length*g.bodyCount >= g.floor().count-int(g.itemCounts[BrickItem])
}

// end gives a cause to each snake that is still in the game, as all are in a [Feast].
func (g *Game) end(cause Cause) {
	everyone := g.setup.Rules.Match == Feast
	if g.over = true; everyone {
		g.crashed = 0
	}
	for n := range g.participants() {
		if p := &g.players[n]; p.cause == Playing || everyone {
			p.cause, p.comeback = cause, comeback{}
		}
	}
}
