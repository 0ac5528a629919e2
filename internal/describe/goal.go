package describe

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

var goalKinds = map[engine.GoalKind]func() msg.Text{
	engine.Eat: msg.GoalKindEat, engine.Collect: msg.GoalKindCollect, engine.Survive: msg.GoalKindSurvive,
	engine.Fill: msg.GoalKindFill, engine.Duel: msg.GoalKindDuel,
}

// GoalKind names a kind of goal in a word.
func GoalKind(kind engine.GoalKind) msg.Text { return lookUp(goalKinds, kind, kind.String()) }

// Goal says in one line what a level asks for.
func Goal(goal engine.Goal) msg.Text {
	either := func(alone, withBurrow msg.Text) msg.Text {
		if goal.Burrow != nil {
			return withBurrow
		}
		return alone
	}
	switch {
	case goal.Kind == engine.Eat && goal.Count == 0:
		return msg.JourneyBurrow()
	case goal.Kind == engine.Eat:
		return either(msg.JourneyEat(goal.Count), msg.JourneyEatAndBurrow(goal.Count))
	case goal.Kind == engine.Collect:
		return either(msg.JourneyCollect(), msg.JourneyCollectAndBurrow())
	case goal.Kind == engine.Survive:
		return either(msg.JourneySurvive(goal.Count), msg.JourneySurviveAndBurrow(goal.Count))
	case goal.Kind == engine.Fill:
		return msg.JourneyFill()
	case goal.Count > 0:
		return msg.JourneyDuelTo(goal.Count)
	default:
		return msg.JourneyDuel()
	}
}
