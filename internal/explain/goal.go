package explain

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

func goalError(refused *engine.GoalError) msg.Text {
	switch cell := msg.Verbatim(refused.Cell.String()); refused.Fault {
	case engine.NothingToDo:
		return msg.GoalNothingToDo()
	case engine.WrongSnakes:
		return msg.GoalWrongSnakes()
	case engine.NeedlessBurrow:
		return msg.GoalNeedlessBurrow()
	case engine.TooManyApples:
		return msg.GoalTooManyApples(engine.MaxPlacedApples)
	case engine.UnpairedApple:
		return msg.GoalUnpairedApple()
	case engine.TooLittleFloor:
		return msg.GoalTooLittleFloor()
	case engine.OutOfReach:
		return msg.GoalOutOfReach(cell)
	case engine.CellInUse:
		return msg.GoalCellInUse(cell)
	default:
		return msg.EngineBadRules()
	}
}
