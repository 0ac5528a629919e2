package setupform

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/kit"
)

// Strength returns the control for how well rivals play.
func Strength(get func() bot.Strength, set func(bot.Strength)) *kit.Choice {
	return kit.NewOptions("Strength", []bot.Strength{bot.Gentle, bot.Sharp, bot.Ruthless}, ui.Named, get, set)
}
