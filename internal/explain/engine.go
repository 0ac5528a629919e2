package explain

import (
	"errors"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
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

var clashReasons = map[engine.Refusal]func(other, twist msg.Text) msg.Text{
	engine.BothServeApples:  msg.TwistBothServeApples,
	engine.SuddenBars:       msg.TwistSuddenBars,
	engine.ArrowsStopCrates: msg.TwistArrowsStopCrates,
	engine.TwinCannotWarp:   msg.TwistTwinCannotWarp,
	engine.WaitsOnFuse:      msg.TwistWaitsOnFuse,
	engine.NothingKills:     msg.TwistNothingKills,
}

var twistReasons = map[engine.Refusal]func(twist msg.Text) msg.Text{
	engine.SoloOnly:      msg.TwistSoloOnly,
	engine.UnevenMap:     msg.TwistUnevenMap,
	engine.NoRoomForTwin: msg.TwistNoRoomForTwin,
	engine.SpoilsGoal:    msg.GoalSpoiled,
}

// engineError words the errors of the engine, which cannot import the
// catalogue. It is empty for any other.
func engineError(err error) msg.Text {
	if refused, ok := errors.AsType[*engine.TwistError](err); ok && !errors.Is(err, replay.ErrDamaged) {
		if text, ok := clashReasons[refused.Reason]; ok {
			return text(describe.Twist(refused.Other), describe.Twist(refused.Twist))
		}
		if text, ok := twistReasons[refused.Reason]; ok {
			return text(describe.Twist(refused.Twist))
		}
	}
	if refused, ok := errors.AsType[*engine.GoalError](err); ok && !errors.Is(err, replay.ErrDamaged) {
		return goalError(refused)
	}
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
