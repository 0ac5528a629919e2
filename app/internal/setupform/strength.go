package setupform

import (
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Strength returns the control for how well rivals play.
func Strength(get func() bot.Strength, set func(bot.Strength)) *kit.Choice {
	return kit.NewOptions(msg.SetupStrength(), bot.Strengths(), StrengthName, get, set)
}

// StrengthName names a strength of rivals.
func StrengthName(strength bot.Strength) msg.Text {
	switch strength {
	case bot.Gentle:
		return msg.SetupGentle()
	case bot.Ruthless:
		return msg.SetupRuthless()
	case bot.Master:
		return msg.SetupMaster()
	default:
		return msg.SetupSharp()
	}
}
