package engine

// GoalKind is what a player must do to finish a level.
type GoalKind uint8

// A kind's number is part of stored games, so a new one goes last.
const (
	// NoGoal is a plain game, which goes on for as long as it can.
	NoGoal GoalKind = iota
	// Eat is met by eating [Goal].Count apples.
	Eat
	// Collect is met by eating all of [Goal].Apples. No others come.
	Collect
	// Survive is met by living for [Goal].Count steps.
	Survive
	// Fill is met by covering all the floor that the snake can reach.
	Fill
	// Duel is met when snake 0 wins its match against snake 1 or, with a
	// [Goal].Count, is the first to lead with that many apples.
	Duel
)

var goalNames = []string{"none", "eat", "collect", "survive", "fill", "duel"}

// GoalKinds returns every kind but [NoGoal].
func GoalKinds() []GoalKind { return []GoalKind{Eat, Collect, Survive, Fill, Duel} }

// String returns the kind's name in lower case.
func (k GoalKind) String() string { return nameOf(goalNames, k) }

// Counts reports whether the kind has a use for [Goal].Count.
func (k GoalKind) Counts() bool { return k == Eat || k == Survive || k == Duel }

// allowsBurrow reports whether play can go on once a goal of the kind is met.
func (k GoalKind) allowsBurrow() bool { return k == Eat || k == Collect || k == Survive }

// Snakes returns how many snakes play a level of the kind.
func (k GoalKind) Snakes() int {
	if k == Duel {
		return 2
	}
	return 1
}

// The limits of a [Goal].
const (
	// MaxPlacedApples is the most that [Goal].Apples can list.
	MaxPlacedApples = 60
	// MaxGoalNumber is the highest Count, Par or Length.
	MaxGoalNumber = 9999
	// MaxRival is the highest Rival.
	MaxRival = 3
)

// Goal makes a game a level, which ends with [ReachedGoal] and earns [Stars].
// A game keeps what it points to, so that must not change afterwards.
type Goal struct {
	Kind  GoalKind
	Count int
	// Par earns a star: the most steps to finish in, or in [Survive] the fewest
	// apples to eat. With 0, finishing earns it.
	Par int
	// Length is what each snake grows to by itself, a cell a step, from
	// [StartLength]. It may be 0.
	Length int
	// Rival is the bot.Strength of snake 1 in a [Duel].
	Rival uint8
	// Apples lie on the board from the start, as the twists wish them. They are
	// numbered, and under [Warp] paired, in this order.
	Apples []Cell
	// Burrow, if any, is floor until the goal is met. Then it opens, no more
	// apples come, and entering it finishes the level.
	Burrow *Cell
	// Star is the golden star, which earns a star. Without one, finishing earns it.
	Star *Cell
}

// Level is how a [Map] is meant to be played.
type Level struct {
	Rules Rules
	Seed  uint64
	Goal  Goal
}

// LevelSetup returns the game that m's Level describes, if it has one.
func (m Map) LevelSetup() (Setup, bool) {
	level := m.Level
	if level == nil {
		return Setup{}, false
	}
	m.Level = nil
	return Setup{Rules: level.Rules, Map: m, Seed: level.Seed, Goal: level.Goal}, true
}

// IsLevel reports whether s has a goal.
func (s Setup) IsLevel() bool { return s.Goal.Kind != NoGoal }

// Stars is what a level has earned. Nothing is earned without finishing, and a
// slowed game earns no more than that.
type Stars struct{ Finished, Golden, Par bool }

// Count returns the number of stars, from 0 to 3.
func (s Stars) Count() (count int) {
	for _, earned := range [...]bool{s.Finished, s.Golden, s.Par} {
		if earned {
			count++
		}
	}
	return count
}

// Progress is how far snake 0 has come with its [Goal].
type Progress struct {
	// Done counts up to Needed, in apples, steps or cells. Both are 0 in a
	// [Duel] without a count.
	Done, Needed int
	BurrowOpen   bool
	// StarTaken is set once the golden star is off the board, or if there is none.
	StarTaken bool
	// WithinPar reports whether finishing now would earn the star for par.
	WithinPar bool
	Stars     Stars
}

// Progress returns the zero value for a game without a goal.
func (g *Game) Progress() Progress {
	if !g.setup.IsLevel() {
		return Progress{}
	}
	goal, player := &g.setup.Goal, &g.players[0]
	done, needed := tally(g)
	p := Progress{
		Done: min(done, needed), Needed: needed,
		BurrowOpen: g.itemCounts[OpenBurrowItem] > 0,
		StarTaken:  g.itemCounts[GoldenStarItem] == 0,
		WithinPar:  goal.Par == 0 || g.tick <= goal.Par,
	}
	if goal.Kind == Survive {
		p.WithinPar = player.apples >= goal.Par
	}
	if player.cause == ReachedGoal {
		p.Stars = Stars{Finished: true, Golden: p.StarTaken && !g.setup.Slowed, Par: p.WithinPar && !g.setup.Slowed}
	}
	return p
}
