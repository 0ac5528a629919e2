package replay

import "github.com/snake/snake/engine"

// hasGoal is added to the number of snakes of a level, so that no other game
// pays a byte for goals.
const hasGoal = 16

func (e *encoder) goal(setup engine.Setup) {
	goal, size, slowed := setup.Goal, setup.Map.Size, 0
	if setup.Slowed {
		slowed = 1
	}
	e.numbers(int(goal.Kind), goal.Count, goal.Par, goal.Length, int(goal.Rival), slowed)
	e.cells(size, goal.Apples)
	for _, c := range [...]*engine.Cell{goal.Burrow, goal.Star} {
		if c == nil {
			e.numbers(0)
		} else {
			e.numbers(size.Index(*c) + 1)
		}
	}
}

func (d *decoder) goal(setup *engine.Setup) {
	goal, size := &setup.Goal, setup.Map.Size
	if goal.Kind = engine.GoalKind(d.number("goal", len(engine.GoalKinds()))); goal.Kind == engine.NoGoal {
		d.fail("goal")
	}
	for _, number := range [...]*int{&goal.Count, &goal.Par, &goal.Length} {
		*number = d.number("goal", engine.MaxGoalNumber)
	}
	goal.Rival = uint8(d.number("rival", engine.MaxRival))
	setup.Slowed = d.number("pace", 1) == 1
	goal.Apples = d.cells(size)
	for _, c := range [...]**engine.Cell{&goal.Burrow, &goal.Star} {
		if place := d.number("goal", size.Area()); place > 0 {
			*c = new(size.Cell(place - 1))
		}
	}
}
