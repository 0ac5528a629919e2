package engine

// Cause says why a snake's game has ended.
type Cause uint8

const (
	// Playing means that it has not.
	Playing Cause = iota
	// HitWall is a crash into a wall or a solid edge.
	HitWall
	// HitSelf is a crash into the snake's own body.
	HitSelf
	// HitSnake is a crash into another snake.
	HitSnake
	// Won means that it filled the board, or beat all the other snakes.
	Won
	// Quit means that the game was given up.
	Quit
	// Limit means that [MaxSteps], [MaxTurns] or [FamineSteps] ran out.
	Limit
)

var causeNames = []string{"playing", "wall", "self", "snake", "won", "quit", "limit"}

// ParseCause is the inverse of [Cause.String].
func ParseCause(text string) (Cause, error) { return parseName[Cause]("cause", causeNames, text) }

// String returns the cause as one word in lower case.
func (c Cause) String() string { return nameOf(causeNames, c) }

// isCrash reports whether the snake ran into something.
func (c Cause) isCrash() bool { return c >= HitWall && c <= HitSnake }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.over }

// Winner returns the snake that won. It reports false during play, for a
// draw, and for a solo game that did not fill the board.
func (g *Game) Winner() (int, bool) {
	for n := range g.participants() {
		if g.snakes[n].cause == Won {
			return n, true
		}
	}
	return 0, false
}

// Quit gives the game up. It does nothing to a game that is already over.
func (g *Game) Quit() { g.end(Quit) }

func (g *Game) checkEnding() {
	solo, alive := len(g.participants()) == 1, g.Alive()
	switch {
	case alive == 0:
		g.over = true
	case solo && g.snakes[0].length() >= g.floor().count, !solo && alive == 1:
		g.end(Won)
	case !solo && g.tick-g.lastMeal >= FamineSteps:
		g.letLongestWin()
		g.end(Limit)
	case g.tick >= MaxSteps || g.turns >= MaxTurns:
		g.end(Limit)
	}
}

// letLongestWin leaves a tie for the longest as a draw.
func (g *Game) letLongestWin() {
	var longest *snake
	tied := false
	for n := range g.participants() {
		switch s := &g.snakes[n]; {
		case s.cause != Playing:
		case longest == nil || s.length() > longest.length():
			longest, tied = s, false
		case s.length() == longest.length():
			tied = true
		}
	}
	if !tied {
		longest.cause = Won
	}
}

func (g *Game) end(cause Cause) {
	g.over = true
	for n := range g.participants() {
		if s := &g.snakes[n]; s.cause == Playing {
			s.cause = cause
		}
	}
}
