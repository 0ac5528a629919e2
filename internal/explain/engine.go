package explain

import (
	"errors"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
)

// engineReasons lists a replay's faults first, since they can wrap the others.
var engineReasons = []struct {
	err  error
	text func() msg.Text
}{
	{replay.ErrNotReplay, msg.EngineNotReplay},
	{replay.ErrCutShort, msg.EngineReplayCutShort},
	{replay.ErrDamaged, msg.EngineReplayDamaged},
	{replay.ErrNewer, msg.EngineReplayNewer},
	{replay.ErrTooLarge, msg.EngineReplayTooLarge},
	{engine.ErrRules, msg.EngineBadRules},
	{engine.ErrSize, func() msg.Text { return msg.EngineBadSize(msg.Number(engine.MinSide), msg.Number(engine.MaxSide)) }},
	{engine.ErrMap, msg.EngineBadMap},
	{engine.ErrStart, msg.EngineBadStart},
	{bot.ErrUnsuitable, msg.EngineAutopilotUnfit},
}

// engineError words the errors of the engine, which cannot import the
// catalogue. It is empty for any other.
func engineError(err error) msg.Text {
	for _, reason := range engineReasons {
		if errors.Is(err, reason.err) {
			return reason.text()
		}
	}
	if small, ok := errors.AsType[*maps.TooSmallError](err); ok {
		return msg.EngineBoardTooSmall(sizeText(small.Size), sizeText(small.Smallest))
	}
	if crowded, ok := errors.AsType[*maps.NoRoomError](err); ok {
		return msg.EngineNoRoom(crowded.Snakes)
	}
	return msg.Text{}
}

func sizeText(size engine.Size) msg.Text {
	return msg.CommonSize(msg.Number(size.Height), msg.Number(size.Width))
}
