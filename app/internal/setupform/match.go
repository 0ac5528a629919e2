package setupform

import (
	"cmp"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/storage"
)

// Rounds returns the control for how many rounds win a match. 0 is the default.
func Rounds(get func() int, set func(toWin int)) *kit.Choice {
	return kit.NewOptions(msg.PartyRounds(), rounds.Lengths(), msg.PartyFirstTo, func() int { return cmp.Or(get(), rounds.DefaultToWin) }, set)
}

func (f Form) teams() *kit.Switch {
	return kit.NewSwitch(msg.PartyTeams(), func() bool { return f.Get().Rules.Teams == engine.Pairs }, func(on bool) {
		f.change(func(c *storage.Choice) {
			if c.Rules.Teams = engine.NoTeams; on {
				c.Rules.Teams = engine.Pairs
			}
		})
	}).WithIcon(icons.TwoHeads)
}
