package setupform_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

func TestLaterRulesAreOfferedOnlyWhereTheyCanBePlayed(t *testing.T) {
	for _, firstRulesOnly := range []bool{false, true} {
		apptest.Run(t, "", func(p *apptest.Player) {
			choice := p.Profile.Options().Versus.Choice
			page := setupform.NewPage(setupform.Form{
				Host: p.Host, Catalog: p.Catalog, Get: func() storage.Choice { return choice }, Set: func(c storage.Choice) { choice = c },
			}, msg.SetupTitle())
			page.Show(setupform.Details{
				Style: paint.DefaultStyle(), Headline: func(engine.Setup) msg.Text { return msg.Text{} }, FirstRulesOnly: firstRulesOnly,
			})
			find := func(id kit.ControlID) int {
				return slices.IndexFunc(page.Menu.Items(), func(item kit.Item) bool { return item.ID() == id })
			}
			apptest.Want(p, "twists are offered", find("setup.twists") >= 0, !firstRulesOnly)
			apptest.Want(p, "Feast is offered", find("game.feast") >= 0, !firstRulesOnly)
			for _, id := range []kit.ControlID{"setup.custom", "setup.apples", "setup.apples"} {
				page.Menu.Focus(page.Menu.Items()[find(id)])
				page.Menu.Choose()
			}
			apptest.Want(p, "two steps from three apples give ten", choice.Rules.Apples == 10, !firstRulesOnly)
		})
	}
}
