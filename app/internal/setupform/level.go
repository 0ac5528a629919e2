package setupform

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// ExactRules returns a plain control for each rule but the twists and the teams.
func (f Form) ExactRules() []fyne.CanvasObject {
	rules, matches := f.Get().Rules, []engine.Match{engine.LastAlive, engine.Feast}
	return []fyne.CanvasObject{
		ui.ShownIf(rules.Snakes > 1, stepper(f, msg.EditorMatch(), matches, describe.Match, func(c *storage.Choice) *engine.Match { return &c.Rules.Match })),
		stepper(f, msg.EditorMode(), engine.Modes(), describe.Mode, func(c *storage.Choice) *engine.Mode { return &c.Rules.Mode }),
		f.speed(), f.edges(), f.apples(false),
	}
}
