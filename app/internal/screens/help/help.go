// Package help is the screen that explains the game.
package help

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/version"
)

// tipWidth is the least that a tip needs, before zoom.
const tipWidth = 290

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
}

// New returns the help screen.
func New(host ui.Host, options ui.Options) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.HelpTitle()), host: host, options: options}
	s.Widen()
	return s
}

// Update implements [ui.Updater].
func (s *screen) Update() {
	style, keys, device := ui.StyleOf(s.options.Options()), ui.BindingsOf(s.options.Options()), s.host.Devices.Last()
	steer := device.Hint(msg.HelpSteerByKeys(keys.KeySetName(1)), msg.HelpSteerByTouch(), msg.GamepadHelpSteer())
	pause := msg.HelpPauseByKeys(keys.KeyFor(input.Mute).Cap(), keys.KeyFor(input.Pause).Cap(), keys.KeyFor(input.Restart).Cap())
	pause = device.Hint(pause, msg.HelpPauseByTouch(), msg.GamepadHelpPause())
	s.Menu.Set(
		kit.NewCard(msg.HelpAutopilot(), icons.Robot, func() { s.host.Open(route.Autopilot{}) }).WithNote(msg.HelpAutopilotText()).Primary(),
		kit.Grid(tipWidth,
			tip(msg.HelpSteer(), steer, icons.Head(style.Snakes[0])),
			tip(msg.HelpEat(), msg.HelpEatText(), icons.Food(style.Food)),
			tip(msg.HelpCrash(), msg.HelpCrashText(), icons.Brick),
			tip(msg.HelpStar(), msg.HelpStarText(), func(p *paint.Pen) { p.TimedStar(0.7, style.Theme) }),
			tip(msg.HelpPortal(), msg.HelpPortalText(), icons.Portal),
			tip(msg.HelpPause(), pause, kit.PauseIcon)),
		ui.Section(msg.HelpTwists()),
		ui.Note(msg.HelpTwistsText()),
		twists(style),
		ui.Note(msg.HelpVersion(msg.Verbatim(version.Number))))
}

func twists(style paint.Style) fyne.CanvasObject {
	var tips []fyne.CanvasObject
	for _, twist := range engine.AllTwists() {
		tips = append(tips, tip(describe.Twist(twist), describe.TwistSentence(twist), func(p *paint.Pen) { p.TwistIcon(twist, style) }))
	}
	return kit.Grid(tipWidth, tips...)
}

func tip(title, text msg.Text, icon kit.Icon) fyne.CanvasObject {
	words := kit.Lines(kit.NewLine(kit.Font{Size: 17, Bold: true}, title), kit.NewParagraph(kit.Font{Size: 14, Tone: kit.Muted}, text))
	return kit.NewPanel(kit.Beside(kit.NewIconPicture(icon, 46), 58, 46, words))
}
