package setupform

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Strength returns the control for how well rivals play.
func Strength(get func() bot.Strength, set func(bot.Strength)) *kit.Choice {
	return kit.NewOptions(msg.TODO("Strength"), []bot.Strength{bot.Gentle, bot.Sharp, bot.Ruthless}, msg.TODOName(ui.Named[bot.Strength]), get, set)
}
