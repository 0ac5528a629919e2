// Package help is the screen that explains the game.
package help

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/version"
)

// New returns the help screen.
func New(host ui.Host, options ui.Options) ui.Screen {
	o := options.Options()
	style, keys := ui.StyleOf(o), ui.BindingsOf(o)
	steer := fmt.Sprintf("Steer with the arrows or %s, or drag the mouse. Quick turns queue up, so none is lost.", keys.KeySetName(1))
	controls := fmt.Sprintf("Space or %s pauses, %s restarts, %s mutes. Esc leaves, and your game is kept.",
		keys.KeyFor(input.Pause), keys.KeyFor(input.Restart), keys.KeyFor(input.Mute))
	if ui.HasTouch() {
		steer = "Swipe anywhere to steer. One drag can make several turns. Settings has a direction pad too."
		controls = "Pause with the button in the corner. If you leave, your game is kept."
	}

	page := ui.NewPage(host, msg.TODO("How to play"))
	page.Menu.Set(
		ui.Link(host, msg.TODO("Watch the autopilot"), route.Autopilot{}).WithDetail(msg.TODO("a perfect game")),
		tip(steer, func(p *paint.Pen) {
			p.Placed(paint.Point{}, 0, 0.42, func() { p.SampleSnake(style.Snakes[0], 3, engine.Right, style.Theme) })
		}),
		tip("Eat to grow and score. Fill the whole board to win.", func(p *paint.Pen) {
			p.Placed(paint.Point{}, 0, 0.8, func() { p.Food(style.Food, style.Theme) })
		}),
		tip("Walls and your own body are fatal. A dashed border leads to the far side.", func(p *paint.Pen) {
			p.Box(paint.Point{}, 0.7, 0.7, 0.14).Fill(style.Theme.Wall)
		}),
		tip("Arcade: "+setupform.ModeText(engine.Arcade).String()+" Catch it before its ring runs out.", func(p *paint.Pen) {
			p.Placed(paint.Point{}, 0, 0.8, func() { p.TimedStar(0.7, style.Theme) })
		}),
		tip(controls, func(p *paint.Pen) {
			p.Placed(paint.Point{}, 0, 0.6, func() { kit.PauseIcon(p) })
			p.Fill(style.Theme.Text)
		}),
		ui.Note(msg.TODO("Snake "+version.Number)))
	return page
}

func tip(text string, draw func(*paint.Pen)) fyne.CanvasObject {
	picture := kit.NewDrawing(draw)
	return kit.NewPanel(kit.Beside(picture, 56, 40, kit.NewParagraph(kit.Font{Size: 14}, msg.TODO(text))))
}
