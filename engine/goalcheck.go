package engine

import "fmt"

// GoalFault is why a [Goal] cannot be played.
type GoalFault uint8

// The last two are about one cell.
const (
	// BadGoalNumber is a kind or a number that is out of range, or has no use.
	BadGoalNumber GoalFault = iota
	// NothingToDo is a goal that is met before the first step.
	NothingToDo
	// WrongSnakes is a number of snakes, or a match, that does not suit the kind.
	WrongSnakes
	// NeedlessBurrow is a burrow in a level that ends when its goal is met.
	NeedlessBurrow
	// TooManyApples is more than [MaxPlacedApples].
	TooManyApples
	// UnpairedApple is an odd number of apples under [Warp].
	UnpairedApple
	// TooLittleFloor means that the snake would outgrow the board.
	TooLittleFloor
	// OutOfReach is a thing that is not on lasting floor that a snake can reach.
	OutOfReach
	// CellInUse is a thing under a snake, or under another thing.
	CellInUse
)

var goalFaultTexts = []string{
	BadGoalNumber:  "the goal has a value that is out of range, or of no use to its kind",
	NothingToDo:    "the goal leaves nothing to do",
	WrongSnakes:    "a duel is for two snakes, and any other goal for one, with no match",
	NeedlessBurrow: "a level to fill, or a duel, ends without a burrow",
	TooManyApples:  fmt.Sprintf("a level has at most %d placed apples", MaxPlacedApples),
	UnpairedApple:  "the twist warp needs the placed apples in pairs",
	TooLittleFloor: "the snake would outgrow the floor",
	OutOfReach:     "is not on floor that the snake can reach",
	CellInUse:      "is on a cell that is already in use",
}

// GoalError refuses a goal. For [errors.Is], it is an [ErrRules].
type GoalError struct {
	Fault GoalFault
	Cell  Cell
}

// HasCell reports whether the fault is about Cell.
func (e *GoalError) HasCell() bool { return e.Fault == OutOfReach || e.Fault == CellInUse }

// Error gives the reason in plain English.
func (e *GoalError) Error() string {
	if e.HasCell() {
		return fmt.Sprintf("the apple, star or burrow at %v %s", e.Cell, nameOf(goalFaultTexts, e.Fault))
	}
	return nameOf(goalFaultTexts, e.Fault)
}

// Unwrap returns [ErrRules].
func (e *GoalError) Unwrap() error { return ErrRules }

// clashes returns the twists that a goal of the kind cannot be played with.
func (k GoalKind) clashes() Twists {
	switch k {
	case Survive: // nothing would kill
		return TwistsOf(Zen)
	case Fill: // the tail would leave stone, never floor
		return TwistsOf(Statues)
	case Duel:
		return TwistsOf(Mirror, Zen)
	default:
		return 0
	}
}

// validateGoal checks all that does not depend on the map.
func (s *Setup) validateGoal() error {
	goal := &s.Goal
	for t := range (s.Rules.Twists & goal.Kind.clashes()).All() {
		return &TwistError{t, t, SpoilsGoal}
	}
	var fault GoalFault
	switch {
	case goal.Kind == NoGoal && !s.Slowed && goal.isEmpty():
		return nil
	case !goal.inRange():
		fault = BadGoalNumber
	case goal.metAtOnce():
		fault = NothingToDo
	case s.Rules.Snakes != goal.Kind.Snakes(), s.Rules.Match != LastAlive && goal.Kind != Duel:
		fault = WrongSnakes
	case goal.Burrow != nil && !goal.Kind.allowsBurrow():
		fault = NeedlessBurrow
	case len(goal.Apples) > MaxPlacedApples:
		fault = TooManyApples
	case len(goal.Apples)%applesPerPortion(s.Rules) != 0:
		fault = UnpairedApple
	default:
		return nil
	}
	return &GoalError{Fault: fault}
}

func (g Goal) isEmpty() bool {
	return g.Count == 0 && g.Par == 0 && g.Length == 0 && g.Rival == 0 && len(g.cells()) == 0
}

func (g Goal) inRange() bool {
	return g.Kind != NoGoal && g.Kind <= Duel &&
		min(g.Count, g.Par, g.Length) >= 0 && max(g.Count, g.Par, g.Length) <= MaxGoalNumber &&
		(g.Count == 0 || g.Kind.Counts()) &&
		(g.Rival == 0 || g.Kind == Duel && g.Rival <= MaxRival)
}

func (g Goal) metAtOnce() bool {
	switch g.Kind {
	case Eat:
		return g.Count == 0 && g.Burrow == nil
	case Collect:
		return len(g.Apples) == 0
	case Survive:
		return g.Count == 0
	default:
		return false
	}
}
